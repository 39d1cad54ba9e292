//! Batching, time limits and sessions for Postgres, which the journal and the platform both need.

mod batcher;
mod link;
mod session;

use std::io;
use std::time::Duration;

pub use batcher::{Batcher, Batches, Reply};
pub use link::{Link, is_refusal};
pub use session::prepare_session;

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
