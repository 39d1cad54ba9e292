//! Native gRPC and gRPC-Web: the services' public methods, reflection and health.

mod forward;
mod health;
mod streams;

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::middleware::{from_fn_with_state, map_request, map_response_with_state};
use axum::response::Response;
use bytes::Bytes;
use futures_util::stream;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use tonic::Status;
use tonic::service::Routes;
use tonic_health::pb::health_server::HealthServer;
use tonic_reflection::server::Builder;
use tonic_web::GrpcWebLayer;

use crate::{Gateway, limits, upstream};

/// Whether a request is a gRPC call, and not one for a page or REST.
pub fn is_grpc(headers: &HeaderMap) -> bool {
    let content_type = headers.get(CONTENT_TYPE).map(|value| value.as_bytes());
    let essence = content_type.map(|name| name.strip_suffix(b"+proto").unwrap_or(name));
    matches!(
        essence,
        Some(b"application/grpc" | b"application/grpc-web" | b"application/grpc-web-text")
    )
}

/// Answers every gRPC call.
pub fn router(gateway: &Arc<Gateway>) -> anyhow::Result<Router> {
    let reflection = || {
        Builder::configure()
            .register_file_descriptor_set(gateway.contracts.descriptors.clone())
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            // No contract imports the details of a refusal, but tools need them to print one.
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
    };
    let limit = limits::REQUEST_BYTES;
    let health = HealthServer::new(health::Health(gateway.clone()));
    Ok(Routes::new(health.max_decoding_message_size(limit))
        .add_service(reflection().build_v1()?.max_decoding_message_size(limit))
        .add_service(reflection().build_v1alpha()?.max_decoding_message_size(limit))
        .into_axum_router()
        .route_layer(from_fn_with_state(gateway.clone(), streams::count_own))
        .fallback_service(forward::forward.with_state(gateway.clone()))
        .layer(map_response_with_state(gateway.clone(), end_cleanly))
        .layer(GrpcWebLayer::new())
        .layer(map_request(default_accept_to_content_type)))
}

/// gRPC-Web's layer picks the reply's form by `Accept`, which not every client sets.
async fn default_accept_to_content_type(mut request: Request) -> Request {
    let names_a_form = |accept: &HeaderValue| accept.as_bytes().starts_with(b"application/grpc");
    if !request.headers().get(ACCEPT).is_some_and(names_a_form)
        && let Some(form) = request.headers().get(CONTENT_TYPE).cloned()
    {
        request.headers_mut().insert(ACCEPT, form);
    }
    request
}

/// Ends a stream with `UNAVAILABLE` at shutdown or when its service is lost. Otherwise the client
/// would see a reset, which does not tell it to try again.
async fn end_cleanly(State(gateway): State<Arc<Gateway>>, response: Response) -> Response {
    if response.headers().contains_key(Status::GRPC_STATUS) {
        return response;
    }
    response.map(|body| {
        let frames = stream::unfold(Some((gateway, body)), |open| async {
            let (gateway, mut body) = open?;
            let frame = tokio::select! {
                biased;
                frame = body.frame() => {
                    frame?.unwrap_or_else(|error| trailers(&Status::from_error(error.into())))
                }
                () = gateway.context.shutdown.begun() => trailers(&upstream::stopping()),
            };
            let open = frame.is_data().then_some((gateway, body));
            Some((Ok::<_, Infallible>(frame), open))
        });
        Body::new(StreamBody::new(frames))
    })
}

fn trailers(status: &Status) -> Frame<Bytes> {
    let mut trailers = HeaderMap::new();
    if let Err(error) = status.add_header(&mut trailers) {
        tracing::error!(%error, "a status does not fit into trailers");
    }
    Frame::trailers(trailers)
}
