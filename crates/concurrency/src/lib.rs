//! Batching, time limits and the core count, which the journal and the platform both need.

mod batcher;

use std::num::NonZero;
use std::time::Duration;
use std::{io, thread};

pub use batcher::{Batcher, Batches, Reply};

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Gives up on `work` after `limit`. Postgres enforces `statement_timeout` itself and sqlx sets no
/// TCP keep-alive, so a query to a server that has vanished would wait for ever.
pub async fn within<T, E: From<sqlx::Error>>(
    limit: Duration,
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    tokio::time::timeout(limit, work)
        .await
        .map_err(|late| sqlx::Error::Io(io::Error::from(late)))?
}
