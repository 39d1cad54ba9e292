use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::body::Body;
use bytes::Bytes;
use http_body::Frame;
use tokio_util::sync::WaitForCancellationFutureOwned;
use tonic::{Code, Status};

use crate::{Shutdown, status};

/// A response body that ends with a status when its stream panics or the service stops.
pub(super) struct Reply {
    body: Body,
    shutdown: Shutdown,
    /// Made when the body first waits, which a unary reply never does.
    stopping: Option<Pin<Box<WaitForCancellationFutureOwned>>>,
}

impl Reply {
    pub(super) fn new(body: Body, shutdown: Shutdown) -> Self {
        Self { body, shutdown, stopping: None }
    }

    fn poll_stopping(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        let watch = || Box::pin(self.shutdown.token().cancelled_owned());
        self.stopping.get_or_insert_with(watch).as_mut().poll(cx)
    }
}

impl http_body::Body for Reply {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let ending = match catch_unwind(AssertUnwindSafe(|| {
            Pin::new(&mut self.body).poll_frame(cx)
        })) {
            Ok(Poll::Ready(frame)) => return Poll::Ready(frame),
            Ok(Poll::Pending) => {
                ready!(self.poll_stopping(cx));
                status::refusal(Code::Unavailable, "STOPPING", "the server is stopping; try again")
            }
            Err(panic) => panicked(&*panic),
        };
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
