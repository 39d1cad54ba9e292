//! What may cut a service's stream short.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::task::{Poll, ready};

use futures_util::future::pending;
use futures_util::{FutureExt, StreamExt, stream};
use parlour_api::rpc::Reply;
use tonic::Code;

use super::panicked;
use crate::auth::Bearer;
use crate::{Context, status};

/// Makes a stream end with a status when it panics, its token is revoked or the service stops.
pub(super) fn guard(reply: Reply, context: Arc<Context>, bearer: Option<Bearer>) -> Reply {
    let Reply::Many(messages) = reply else { return reply };
    let mut stopping = Box::pin(context.shutdown.token().cancelled_owned());
    let mut revoked = Box::pin(async move {
        match bearer {
            Some(bearer) => context.auth.revoked(&bearer).await,
            None => pending().await,
        }
    });
    let mut messages = AssertUnwindSafe(messages).catch_unwind();
    let mut has_failed = false;
    let guarded = stream::poll_fn(move |cx| {
        if has_failed {
            return Poll::Ready(None);
        }
        let next = if let Poll::Ready(refusal) = revoked.poll_unpin(cx) {
            Some(Err(refusal))
        } else if let Poll::Ready(next) = messages.poll_next_unpin(cx) {
            next.map(|next| next.unwrap_or_else(|panic| Err(panicked(&*panic))))
        } else {
            ready!(stopping.poll_unpin(cx));
            let message = "the server is stopping; try again";
            Some(Err(status::refusal(Code::Unavailable, "STOPPING", message)))
        };
        has_failed = matches!(next, Some(Err(_)));
        Poll::Ready(next)
    });
    Reply::Many(guarded.boxed())
}
