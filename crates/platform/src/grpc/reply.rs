use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use axum::body::Body;
use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http::HeaderValue;
use http_body::Frame;
use tokio_util::sync::WaitForCancellationFutureOwned;
use tonic::{Code, Status};

use crate::status;

/// A response body that ends with a status when its stream panics, the caller's token is revoked
/// or the service stops.
pub(super) struct Reply {
    body: Body,
    context: Arc<crate::Context>,
    authorization: Option<HeaderValue>,
    has_sent_data: bool,
    /// Made when the body first waits or sends a second piece, which a unary reply never does.
    revoked: Option<BoxFuture<'static, Status>>,
    /// Made when the body first waits.
    stopping: Option<Pin<Box<WaitForCancellationFutureOwned>>>,
}

impl Reply {
    pub(super) fn new(
        body: Body,
        context: Arc<crate::Context>,
        authorization: Option<HeaderValue>,
    ) -> Self {
        Self { body, context, authorization, has_sent_data: false, revoked: None, stopping: None }
    }

    fn watch_token(&mut self) {
        if let Some(header) = self.authorization.take() {
            let context = Arc::clone(&self.context);
            self.revoked = Some(async move { context.auth.revoked(&header).await }.boxed());
        }
    }

    fn poll_revoked(&mut self, cx: &mut Context<'_>) -> Poll<Status> {
        self.revoked.as_mut().map_or(Poll::Pending, |revoked| revoked.poll_unpin(cx))
    }

    fn poll_stopping(&mut self, cx: &mut Context<'_>) -> Poll<Status> {
        let watch = || Box::pin(self.context.shutdown.token().cancelled_owned());
        ready!(self.stopping.get_or_insert_with(watch).as_mut().poll(cx));
        let message = "the server is stopping; try again";
        Poll::Ready(status::refusal(Code::Unavailable, "STOPPING", message))
    }

    /// The body's next frame, or the status that cuts it short.
    fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Result<NextFrame, Status>> {
        if let Poll::Ready(status) = self.poll_revoked(cx) {
            return Poll::Ready(Err(status));
        }
        let body = Pin::new(&mut self.body);
        match catch_unwind(AssertUnwindSafe(|| http_body::Body::poll_frame(body, cx))) {
            Ok(Poll::Ready(frame)) => {
                if !matches!(&frame, Some(Ok(frame)) if frame.is_data()) {
                    (self.authorization, self.revoked) = (None, None);
                } else if std::mem::replace(&mut self.has_sent_data, true) {
                    self.watch_token();
                }
                Poll::Ready(Ok(frame))
            }
            Ok(Poll::Pending) if self.authorization.is_some() => {
                self.watch_token();
                self.poll_next(cx)
            }
            Ok(Poll::Pending) => self.poll_stopping(cx).map(Err),
            Err(panic) => Poll::Ready(Err(panicked(&*panic))),
        }
    }
}

type NextFrame = Option<Result<Frame<Bytes>, axum::Error>>;

impl http_body::Body for Reply {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<NextFrame> {
        let ending = match ready!(self.poll_next(cx)) {
            Ok(frame) => return Poll::Ready(frame),
            Err(status) => status,
        };
        (self.authorization, self.revoked) = (None, None);
        self.body = Body::empty();
        let mut trailers = http::HeaderMap::new();
        let written = ending.add_header(&mut trailers).map_err(axum::Error::new);
        Poll::Ready(Some(written.map(|()| Frame::trailers(trailers))))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}

/// Logs a panic and gives the status that its call ends with.
pub(super) fn panicked(panic: &(dyn Any + Send)) -> Status {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
    tracing::error!(cause, "a call panicked");
    status::internal()
}
