//! Answering a call that arrives as gRPC's HTTP.

use bytes::Bytes;
use http::header::CONTENT_TYPE;
use http::{HeaderMap, Request, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tonic::Status;
use tonic::body::Body;
use tonic::codec::EncodeBody;
use tonic::metadata::{GRPC_CONTENT_TYPE, MetadataMap};

use super::{Call, Handler, RawCodec};
use crate::{Code, Refused};

/// Reads a request of at most `most_bytes`, and frames what `handler` makes of it.
pub async fn answer_grpc(
    handler: impl Handler,
    request: Request<Body>,
    most_bytes: usize,
) -> Response<Body> {
    let reply = match read(request, most_bytes).await {
        Ok(call) => handler.answer(call).await,
        Err(refusal) => Err(refusal),
    };
    reply.map_or_else(Status::into_http, |reply| {
        let messages = reply.into_stream();
        let body = EncodeBody::new_server(RawCodec, messages, None, Default::default(), None);
        let mut response = Response::new(Body::new(body));
        response.headers_mut().insert(CONTENT_TYPE, GRPC_CONTENT_TYPE);
        response
    })
}

/// The refusal of a request that is past its limit.
pub fn too_large(most_bytes: usize) -> Status {
    let message = format!("a request may have at most {most_bytes} bytes");
    Refused::new(Code::ResourceExhausted, "REQUEST_TOO_LARGE", message).into()
}

/// tonic's own reader would answer a broken frame with `INTERNAL`, as if it were the server's fault.
async fn read(request: Request<Body>, most_bytes: usize) -> Result<Call, Status> {
    let (head, body) = request.into_parts();
    let frame = match Limited::new(body, most_bytes).collect().await {
        Ok(collected) => collected.to_bytes(),
        Err(error) if error.is::<LengthLimitError>() => return Err(too_large(most_bytes)),
        Err(_) => return Err(malformed()),
    };
    refuse_compression(&head.headers)?;
    let message = unframe(frame).ok_or_else(malformed)?;
    let path = head.uri.into_parts().path_and_query.ok_or_else(malformed)?;
    let metadata = MetadataMap::from_headers(head.headers);
    Ok(Call { path, request: tonic::Request::from_parts(metadata, head.extensions, message) })
}

fn refuse_compression(headers: &HeaderMap) -> Result<(), Status> {
    if headers.get("grpc-encoding").is_none_or(|name| name == "identity") {
        return Ok(());
    }
    let mut refusal = Status::unimplemented("a request can't be compressed");
    let identity = tonic::metadata::MetadataValue::from_static("identity");
    refusal.metadata_mut().insert("grpc-accept-encoding", identity);
    Err(refusal)
}

fn unframe(frame: Bytes) -> Option<Bytes> {
    let (&[is_compressed, length @ ..], message) = frame.split_first_chunk::<5>()?;
    let is_whole = is_compressed == 0 && u32::from_be_bytes(length) as usize == message.len();
    is_whole.then(|| frame.slice_ref(message))
}

fn malformed() -> Status {
    let message = "the request is not one whole gRPC message";
    Refused::new(Code::InvalidArgument, "BAD_REQUEST", message).into()
}

/// Lets generated clients take a [`Handler`] as their transport. It is always ready, and never fails
/// but with a call's status.
#[macro_export]
macro_rules! transport {
    ($handler:ty) => {
        impl tonic::codegen::Service<http::Request<tonic::body::Body>> for $handler {
            type Response = http::Response<tonic::body::Body>;
            type Error = std::convert::Infallible;
            type Future = tonic::codegen::BoxFuture<Self::Response, Self::Error>;

            fn poll_ready(
                &mut self,
                _: &mut std::task::Context<'_>,
            ) -> std::task::Poll<Result<(), Self::Error>> {
                std::task::Poll::Ready(Ok(()))
            }

            fn call(&mut self, request: http::Request<tonic::body::Body>) -> Self::Future {
                let response = $crate::rpc::answer_grpc(self.clone(), request, usize::MAX);
                Box::pin(async { Ok(response.await) })
            }
        }
    };
}
