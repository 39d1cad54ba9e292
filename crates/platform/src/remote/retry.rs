//! Says whether a call that got no answer may be made again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bytes::Bytes;
use futures_util::stream;
use http::Request;
use http::request::Parts;
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use tonic::Status;
use tonic::body::Body;

use crate::contracts;

/// A request that has been read whole. No contract has a stream of requests.
pub(super) struct Repeatable {
    head: Parts,
    message: Bytes,
}

impl Repeatable {
    pub(super) async fn read(request: Request<Body>) -> Result<Self, Status> {
        let (head, body) = request.into_parts();
        Ok(Self { head, message: body.collect().await?.to_bytes() })
    }

    pub(super) fn copy(&self) -> (Request<Body>, Delivery) {
        let (delivery, message) = (Delivery::default(), self.message.clone());
        let connection = delivery.clone();
        let frame = std::iter::once_with(move || match connection.claim() {
            true => Ok(Frame::data(message)),
            false => Err(Status::cancelled("the call has gone to another replica")),
        });
        let body = Body::new(StreamBody::new(stream::iter(frame)));
        (Request::from_parts(self.head.clone(), body), delivery)
    }

    /// After a copy has failed: whether its message never left, or may arrive twice.
    pub(super) fn may_repeat(&self, delivery: &Delivery) -> bool {
        delivery.claim() || contracts::is_idempotent(self.head.uri.path())
    }
}

/// The right to one copy's message. The connection claims it to send it, and a retry to make sure
/// that it never will be sent.
#[derive(Clone, Default)]
pub(super) struct Delivery(Arc<AtomicBool>);

impl Delivery {
    fn claim(&self) -> bool {
        !self.0.swap(true, Ordering::Relaxed)
    }
}
