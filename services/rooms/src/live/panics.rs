//! Keeping a panic in a game's code to its own room.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use parlour_engine::Panic;
use uuid::Uuid;

use crate::error::Error;

/// Turns a panic in `work` into [`Error::GameFailed`], after which the table is not used again.
pub(super) fn catch_game_panic<T>(
    room: Uuid,
    work: impl Future<Output = Result<T, Error>>,
) -> impl Future<Output = Result<T, Error>> {
    AssertUnwindSafe(work).catch_unwind().map(move |done| {
        done.unwrap_or_else(|payload| {
            let cause = Panic::from(payload);
            tracing::error!(%room, %cause, "a game panicked");
            Err(Error::GameFailed(cause.reported()))
        })
    })
}
