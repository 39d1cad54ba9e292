//! What every gRPC service has in common.

mod health;
mod reply;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use futures_util::FutureExt;
use http::HeaderMap;
use http::header::AUTHORIZATION;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use sqlx::PgPool;
use tokio::net::TcpListener;
use tonic::service::Routes;
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Code, Status};

use self::reply::Reply;
use crate::keep_alive::{PING_INTERVAL, PING_TIMEOUT};
use crate::{Context, Shutdown, auth, status};

/// The most bytes that a caller may send in one call.
pub const MAX_REQUEST_BYTES: usize = 256 * 1024;

/// The most bytes in a call that brings a designer's files: an archive, and the call's other fields.
pub const MAX_UPLOAD_BYTES: usize = parlour_api::uploads::ARCHIVE_BYTES + MAX_REQUEST_BYTES;

/// The service whose calls may have [`MAX_UPLOAD_BYTES`].
const UPLOADS: &str = "/parlour.studio.v1.StudioService/";

/// How long [`serve`] waits for calls under way once the shutdown has begun.
const GRACE: Duration = Duration::from_secs(5);

/// Wraps a service's routes, whether they are then served or attached in process:
///
/// - an [internal](is_internal) service needs the service credential;
/// - an API token needs the scope that the method's contract states;
/// - a request has at most [`MAX_REQUEST_BYTES`], or in the studio [`MAX_UPLOAD_BYTES`];
/// - a request that is not its method's message is `INVALID_ARGUMENT`;
/// - a panic ends its own call, with `INTERNAL`;
/// - when the caller's token is revoked, its open streams end with `UNAUTHENTICATED`;
/// - when the shutdown begins, open streams end with `UNAVAILABLE`;
/// - the standard health service says `SERVING` until the process is leaving.
pub fn stack(routes: Routes, context: &Context) -> Routes {
    stack_with(routes, context, None)
}

/// As [`stack`], for a service whose health check fails while its `database` does not answer.
pub fn stack_with(routes: Routes, context: &Context, database: Option<PgPool>) -> Routes {
    let health = health::service(&context.shutdown, database);
    let state = Arc::new(context.clone());
    routes.add_service(health).into_axum_router().layer(from_fn_with_state(state, guard)).into()
}

/// Whether a service, given by its full name or a method's path, is for other services only.
pub fn is_internal(path: &str) -> bool {
    path.trim_start_matches('/').split('/').next().is_some_and(|name| name.contains("Internal"))
}

/// Serves [stacked](stack) routes until the shutdown has begun and the calls under way are done.
pub async fn serve(
    listener: TcpListener,
    routes: Routes,
    shutdown: &Shutdown,
) -> Result<(), tonic::transport::Error> {
    let incoming = TcpIncoming::from(listener).with_nodelay(Some(true));
    let server = Server::builder()
        .http2_keepalive_interval(Some(PING_INTERVAL))
        .http2_keepalive_timeout(Some(PING_TIMEOUT))
        // One connection carries all of a gateway's players, who may come or go at the same time.
        .max_concurrent_streams(100_000)
        .http2_max_pending_accept_reset_streams(Some(100_000))
        // h2 closes a connection whose unread small frames, at 256 bytes each, fill half its window.
        .initial_connection_window_size(Some(i32::MAX.unsigned_abs()))
        .add_routes(routes)
        .serve_with_incoming_shutdown(incoming, shutdown.begun());
    tokio::select! {
        result = server => result,
        () = shutdown.begun().then(|()| tokio::time::sleep(GRACE)) => {
            tracing::warn!("some calls did not end in time");
            Ok(())
        }
    }
}

async fn guard(State(context): State<Arc<Context>>, request: Request, next: Next) -> Response {
    if is_internal(request.uri().path()) && !context.peers.credential().is_in(request.headers()) {
        let message = "this call needs the secret that Parlour's services share";
        return status::refusal(Code::PermissionDenied, "INTERNAL_ONLY", message).into_http();
    }
    let authorization = request.headers().get(AUTHORIZATION).cloned();
    if let Some(header) = &authorization
        && let Err(refusal) = auth::check_scope(header, request.uri().path())
    {
        return refusal.into_http();
    }
    match AssertUnwindSafe(next.run(bounded(request))).catch_unwind().await {
        Ok(response) if let Some(refusal) = undecodable(response.headers()) => refusal.into_http(),
        Ok(response) => response.map(|body| Body::new(Reply::new(body, context, authorization))),
        Err(panic) => reply::panicked(&*panic).into_http(),
    }
}

/// tonic answers bytes that it can't decode with `INTERNAL`, as if they were the server's fault.
fn undecodable(answer: &HeaderMap) -> Option<Status> {
    let failed = Status::from_header_map(answer).filter(|it| it.code() == Code::Internal)?;
    (failed.message().starts_with("failed to decode Protobuf message"))
        .then(|| status::refusal(Code::InvalidArgument, "BAD_REQUEST", failed.message()))
}

fn bounded(request: Request) -> Request {
    let is_upload = request.uri().path().starts_with(UPLOADS);
    request.map(|body| limited(body, if is_upload { MAX_UPLOAD_BYTES } else { MAX_REQUEST_BYTES }))
}

fn limited(body: Body, most: usize) -> Body {
    Body::new(Limited::new(body, most).map_err(move |error| {
        if error.is::<LengthLimitError>() {
            let message = format!("a request has at most {most} bytes");
            status::refusal(Code::ResourceExhausted, "REQUEST_TOO_LARGE", message)
        } else {
            Status::from_error(error)
        }
    }))
}
