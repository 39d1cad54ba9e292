//! Passes a call on to the service that owns its method.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Method, Version};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use parlour_platform::status::refusal;
use tonic::{Code, Status};
use tower::ServiceExt;

use super::streams;
use crate::address::Address;
use crate::{Gateway, limits, upstream};

/// The only metadata that a caller can give a service, so that nobody can forge what they trust.
const FORWARDED: [&str; 5] =
    ["authorization", "content-type", "grpc-accept-encoding", "grpc-encoding", "grpc-timeout"];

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
    let message = read(body, &head.headers).await?;
    let slots = if method.streams {
        // Boxed, so that a unary call does not carry the space for this.
        Some(Box::pin(streams::admit(gateway, address, &head.headers)).await?)
    } else {
        None
    };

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

    let Ok(response) = gateway.public_channel(address, method.owner).oneshot(request).await;
    let response = response.map(Body::new);
    Ok(match slots {
        Some(slots) => response.map(|body| streams::holding(slots, body)),
        None => response,
    })
}

/// A call's one message, still framed. tonic would answer a broken frame with `INTERNAL`.
async fn read(body: Body, headers: &HeaderMap) -> Result<Bytes, Status> {
    let malformed = || {
        refusal(Code::InvalidArgument, "BAD_REQUEST", "the request is not one whole gRPC message")
    };
    let frame = match Limited::new(body, limits::REQUEST_BYTES).collect().await {
        Ok(collected) => collected.to_bytes(),
        Err(error) if error.is::<LengthLimitError>() => {
            let message = format!("a request may have at most {} bytes", limits::REQUEST_BYTES);
            return Err(refusal(Code::ResourceExhausted, "REQUEST_TOO_LARGE", message));
        }
        Err(_) => return Err(malformed()),
    };
    let (&[flag, length @ ..], message) = frame.split_first_chunk::<5>().ok_or_else(malformed)?;
    let names_a_coding = || headers.get("grpc-encoding").is_some_and(|name| name != "identity");
    let is_whole = u32::from_be_bytes(length) as usize == message.len();
    if is_whole && (flag == 0 || flag == 1 && names_a_coding()) {
        Ok(frame)
    } else {
        Err(malformed())
    }
}
