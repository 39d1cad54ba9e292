//! Passes a call on to the service that owns its method.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::response::Response;
use http::{HeaderValue, Method, Version};
use parlour_platform::status::refusal;
use tonic::{Code, Status};
use tower::ServiceExt;

use crate::{Gateway, limits, upstream};

/// The only metadata that a caller can give a service, so that nobody can forge what they trust.
const FORWARDED: [&str; 5] =
    ["authorization", "content-type", "grpc-accept-encoding", "grpc-encoding", "grpc-timeout"];

/// The handler of every method that is not the gateway's own.
pub async fn forward(State(gateway): State<Arc<Gateway>>, request: Request) -> Response {
    let answer = upstream::within(gateway.settings.call_timeout, call(&gateway, request));
    answer.await.unwrap_or_else(Status::into_http)
}

async fn call(gateway: &Arc<Gateway>, request: Request) -> Result<Response, Status> {
    let (head, body) = request.into_parts();
    let method = gateway.contracts.method(head.uri.path())?;
    let message = to_bytes(body, limits::REQUEST_BYTES).await.map_err(|_| {
        let message = format!("a request may have at most {} bytes", limits::REQUEST_BYTES);
        refusal(Code::ResourceExhausted, "REQUEST_TOO_LARGE", message)
    })?;

    let mut request = http::Request::new(tonic::body::Body::new(Body::from(message)));
    *request.method_mut() = Method::POST;
    *request.version_mut() = Version::HTTP_2;
    *request.uri_mut() = method.path.clone().into();
    request.headers_mut().insert("te", HeaderValue::from_static("trailers"));
    for name in FORWARDED {
        if let Some(value) = head.headers.get(name) {
            request.headers_mut().insert(name, value.clone());
        }
    }

    let Ok(response) = gateway.passage(method.owner).oneshot(request).await;
    Ok(response.map(Body::new))
}
