use std::convert::Infallible;
use std::fmt::Debug;
use std::sync::{Arc, PoisonError, RwLock};
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::future::BoxFuture;
use http::{Request, Response, Uri};
use http_body_util::BodyExt;
use tonic::body::Body;
use tonic::service::Routes;
use tonic::transport::Endpoint;
use tonic::{Code, Status};
use tower::ServiceExt;

use crate::grpc::{PING_INTERVAL, PING_TIMEOUT};
use crate::{Credential, Service, status};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// Calls to a peer that drops packets queue up, each for its own attempt to connect. This bounds
/// the wait for a reply to begin; a stream may then last for ever.
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);

/// The way to one service, which generated clients accept as their transport.
///
/// It is always ready and never fails as a tower service: when the peer is down, or goes down in
/// mid-stream, the call ends with `UNAVAILABLE`, and a later call connects again.
#[derive(Clone, Debug)]
pub struct Channel {
    service: Service,
    target: Arc<RwLock<Target>>,
    credential: Option<Credential>,
}

#[derive(Clone, Debug)]
enum Target {
    Absent,
    InProcess(Routes),
    Remote(tonic::transport::Channel),
}

impl Channel {
    pub(crate) fn new(service: Service) -> Self {
        Self { service, target: Arc::new(RwLock::new(Target::Absent)), credential: None }
    }

    pub(crate) fn with_credential(self, credential: Credential) -> Self {
        Self { credential: Some(credential), ..self }
    }

    pub(crate) fn attach(&self, routes: Routes) {
        self.aim_at(Target::InProcess(routes.prepare()));
    }

    pub(crate) fn detach(&self) {
        self.aim_at(Target::Absent);
    }

    pub(crate) fn dial(&self, url: Uri) {
        let endpoint = Endpoint::from(url)
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(PING_INTERVAL)
            .keep_alive_timeout(PING_TIMEOUT)
            .keep_alive_while_idle(true)
            // Every player's stream shares this connection, and a slow one must not use up the
            // window of the others: the whole is the most that HTTP/2 allows.
            .initial_stream_window_size(64 * 1024)
            .initial_connection_window_size(i32::MAX.unsigned_abs());
        self.aim_at(Target::Remote(endpoint.connect_lazy()));
    }

    fn aim_at(&self, target: Target) {
        *self.target.write().unwrap_or_else(PoisonError::into_inner) = target;
    }
}

impl tower::Service<Request<Body>> for Channel {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response<Body>, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, mut request: Request<Body>) -> Self::Future {
        if let Some(credential) = &self.credential {
            credential.add_to(request.headers_mut());
        }
        let service = self.service;
        let target = self.target.read().unwrap_or_else(PoisonError::into_inner).clone();
        Box::pin(async move {
            match target {
                Target::Absent => Ok(unreachable(service, "not started").into_http()),
                Target::InProcess(routes) => routes.oneshot(request).await,
                Target::Remote(channel) => Ok(call_remote(service, channel, request).await),
            }
        })
    }
}

async fn call_remote(
    service: Service,
    channel: tonic::transport::Channel,
    request: Request<Body>,
) -> Response<Body> {
    match tokio::time::timeout(REPLY_TIMEOUT, channel.oneshot(request)).await {
        // A peer's own refusal travels in trailers, so an error in the body is the transport's.
        Ok(Ok(response)) => {
            response.map(|body| Body::new(body.map_err(move |cause| unreachable(service, cause))))
        }
        Ok(Err(cause)) => unreachable(service, cause).into_http(),
        Err(elapsed) => unreachable(service, elapsed).into_http(),
    }
}

/// The cause may name internal addresses, so it goes to the log and not to the caller.
fn unreachable(service: Service, cause: impl Debug) -> Status {
    tracing::debug!(%service, ?cause, "a call did not get through");
    let message = format!("the {service} service can't be reached; try again");
    status::refusal(Code::Unavailable, "SERVICE_UNAVAILABLE", message)
}
