//! What every gRPC service has in common.

mod health;
mod stream;

use std::any::Any;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use parlour_api::rpc::{self, Routes};
use sqlx::PgPool;
use tokio::net::TcpListener;
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Code, Request, Status};
use tower::service_fn;

use crate::auth::Bearer;
use crate::keep_alive::{PING_INTERVAL, PING_TIMEOUT};
use crate::{Context, Shutdown, status};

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
/// - a panic ends its own call, with `INTERNAL`;
/// - when the caller's token is revoked, its open streams end with `UNAUTHENTICATED`;
/// - when the shutdown begins, open streams end with `UNAVAILABLE`;
/// - the standard health service says `SERVING` until the process is leaving.
pub fn stack(routes: Routes, context: &Context) -> Routes {
    stack_with(routes, context, None)
}

/// As [`stack`], for a service whose health check fails while its `database` does not answer.
pub fn stack_with(routes: Routes, context: &Context, database: Option<PgPool>) -> Routes {
    let context = Arc::new(context.clone());
    health::add_to(routes, &context.shutdown, database).wrap(|path, route| {
        let (context, is_internal) = (context.clone(), is_internal(path));
        move |request| {
            let bearer = Bearer::of(&request);
            if let Err(refusal) = admit(&context, path, is_internal, &request, bearer.as_ref()) {
                return rpc::refuse(refusal);
            }
            let context = context.clone();
            let answer = AssertUnwindSafe(route(request)).catch_unwind().map(|answer| {
                let reply = answer.unwrap_or_else(|panic| Err(panicked(&*panic)))?;
                Ok(stream::guard(reply, context, bearer))
            });
            answer.boxed()
        }
    })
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
    let answer = service_fn(move |request: http::Request<_>| {
        let most_bytes = most_bytes(request.uri().path());
        rpc::answer_grpc(routes.clone(), request, most_bytes).map(Ok::<_, Infallible>)
    });
    let server = Server::builder()
        .http2_keepalive_interval(Some(PING_INTERVAL))
        .http2_keepalive_timeout(Some(PING_TIMEOUT))
        // One connection carries all of a gateway's players, who may come or go at the same time.
        .max_concurrent_streams(100_000)
        .http2_max_pending_accept_reset_streams(Some(100_000))
        // h2 closes a connection whose unread small frames, at 256 bytes each, fill half its window.
        .initial_connection_window_size(Some(i32::MAX.unsigned_abs()))
        .serve_with_incoming_shutdown(answer, incoming, shutdown.begun());
    tokio::select! {
        result = server => result,
        () = shutdown.begun().then(|()| tokio::time::sleep(GRACE)) => {
            tracing::warn!("some calls did not end in time");
            Ok(())
        }
    }
}

fn admit(
    context: &Context,
    path: &str,
    is_internal: bool,
    request: &Request<Bytes>,
    bearer: Option<&Bearer>,
) -> Result<(), Status> {
    if is_internal && !context.peers.credential().is_in(request.metadata().as_ref()) {
        let message = "this call needs the secret that Parlour's services share";
        return Err(status::refusal(Code::PermissionDenied, "INTERNAL_ONLY", message));
    }
    if request.get_ref().len() > most_bytes(path) {
        return Err(rpc::too_large(most_bytes(path)));
    }
    bearer.map_or(Ok(()), |bearer| bearer.check_scope(path))
}

fn most_bytes(path: &str) -> usize {
    if path.starts_with(UPLOADS) { MAX_UPLOAD_BYTES } else { MAX_REQUEST_BYTES }
}

/// Logs a panic and gives the status that its call ends with.
fn panicked(panic: &(dyn Any + Send)) -> Status {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
    tracing::error!(cause, "a call panicked");
    status::internal()
}
