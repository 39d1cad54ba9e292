use std::convert::Infallible;
use std::fmt::Debug;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use http::{Request, Response, Uri};
use http_body_util::BodyExt;
use parlour_api::rpc::{self, Answer, Call, Handler, RawCodec, Reply, Routes};
use parlour_api::uploads::TRANSFER_TIMEOUT;
use tonic::body::Body;
use tonic::client::Grpc;
use tonic::{Code, Status};
use tower::service_fn;

use crate::remote::Remote;
use crate::telemetry::Span;
use crate::{Credential, Service, status};

/// Calls to a peer that drops packets queue up, each for its own attempt to connect. This bounds
/// the wait for a reply to begin, over all tries; a stream may then last for ever.
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);

/// These encode all of an archive's pictures again before they reply.
const SLOW_CALLS: [&str; 2] =
    ["/parlour.studio.v1.StudioService/CreateGame", "/parlour.studio.v1.StudioService/SaveArchive"];

/// Far larger headers make an HTTP/2 server close the connection, which other callers share.
const MAX_METADATA_BYTES: usize = 8 * 1024;

/// The way to one service, which generated clients accept as their transport.
///
/// Calls take turns among the service's healthy replicas. One that gets no answer goes to another
/// replica if it was never sent, or if its contract gives it an `idempotency_level`.
///
/// When no replica answers, or one goes down in mid-stream, the call ends with `UNAVAILABLE`, and a
/// later call connects again.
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
    Remote(Arc<Remote>),
}

impl Channel {
    pub(crate) fn new(service: Service) -> Self {
        Self { service, target: Arc::new(RwLock::new(Target::Absent)), credential: None }
    }

    pub(crate) fn with_credential(self, credential: Credential) -> Self {
        Self { credential: Some(credential), ..self }
    }

    pub(crate) fn attach(&self, routes: Routes) {
        self.aim_at(Target::InProcess(routes));
    }

    pub(crate) fn detach(&self) {
        self.aim_at(Target::Absent);
    }

    pub(crate) fn dial(&self, urls: Vec<Uri>) {
        self.aim_at(Target::Remote(Arc::new(Remote::new(urls))));
    }

    fn aim_at(&self, target: Target) {
        *self.target.write().unwrap_or_else(PoisonError::into_inner) = target;
    }
}

impl Handler for Channel {
    fn answer(&self, mut call: Call) -> Answer {
        let headers = call.request.metadata_mut().as_mut();
        if headers.values().map(|value| value.len()).sum::<usize>() > MAX_METADATA_BYTES {
            let message =
                format!("a call's token and metadata may have {MAX_METADATA_BYTES} bytes at most");
            let refusal = status::refusal(Code::ResourceExhausted, "REQUEST_TOO_LARGE", message);
            return rpc::refuse(refusal);
        }
        if let Some(credential) = &self.credential {
            credential.add_to(headers);
        }
        let span = Span::sending(call.path.path(), headers);
        let target = self.target.read().unwrap_or_else(PoisonError::into_inner).clone();
        span.until_answered(|| match target {
            Target::Absent => rpc::refuse(unreachable(self.service, "not started")),
            Target::InProcess(routes) => routes.answer(call),
            Target::Remote(remote) => call_remote(self.service, remote, call).boxed(),
        })
    }
}

parlour_api::transport!(Channel);

async fn call_remote(service: Service, remote: Arc<Remote>, call: Call) -> Result<Reply, Status> {
    let transport = service_fn(|request| send(service, &remote, request).map(Ok::<_, Infallible>));
    // Whoever reads the messages has a limit of its own.
    let mut client = Grpc::new(transport).max_decoding_message_size(usize::MAX);
    let messages = client.server_streaming(call.request, call.path, RawCodec).await?;
    Ok(Reply::Many(messages.into_inner().boxed()))
}

async fn send(service: Service, remote: &Remote, request: Request<Body>) -> Response<Body> {
    let is_slow = SLOW_CALLS.contains(&request.uri().path());
    let limit = if is_slow { TRANSFER_TIMEOUT } else { REPLY_TIMEOUT };
    match tokio::time::timeout(limit, remote.call(request)).await {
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
