//! Passes a call on to the service that owns its method.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::Response;
use http::header::AUTHORIZATION;
use http::{HeaderMap, HeaderName};
use parlour_api::rpc::answer_grpc;
use parlour_platform::auth::Bearer;
use tonic::Status;
use tonic::body::Body;

use super::streams;
use crate::address::Address;
use crate::{Gateway, limits, upstream};

/// The only metadata that a caller can give a service, so that nobody can forge what they trust.
const FORWARDED: [HeaderName; 3] = [
    AUTHORIZATION,
    HeaderName::from_static("grpc-encoding"),
    HeaderName::from_static("grpc-timeout"),
];

/// The handler of every method that is not the gateway's own.
pub async fn forward(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    request: Request,
) -> Response {
    let answer = upstream::within(gateway.settings.call_timeout, call(&gateway, address, request));
    answer.await.unwrap_or_else(Status::into_http)
}

async fn call(
    gateway: &Arc<Gateway>,
    address: Address,
    request: Request,
) -> Result<Response, Status> {
    let (head, body) = request.into_parts();
    let method = gateway.contracts.method(head.uri.path())?;
    let forwarded = |name: HeaderName| Some((name.clone(), head.headers.get(name)?.clone()));
    let headers: HeaderMap = FORWARDED.into_iter().filter_map(forwarded).collect();
    let slots = if method.streams {
        let bearer = Bearer::in_headers(&headers);
        // Boxed, so that a unary call does not carry the space for this.
        Some(Box::pin(streams::admit(gateway, address, bearer)).await?)
    } else {
        None
    };

    let mut request = http::Request::new(Body::new(body));
    *request.uri_mut() = method.path.clone().into();
    *request.headers_mut() = headers;
    let channel = gateway.public_channel(address, method.owner);
    let response = answer_grpc(channel, request, limits::REQUEST_BYTES).await;
    let response = response.map(axum::body::Body::new);
    Ok(match slots {
        Some(slots) => response.map(|body| streams::holding(slots, body)),
        None => response,
    })
}
