//! The transactional outbox: work for another service or a mail server is stored in the transaction
//! of its cause, and delivered from there at least once.
//!
//! Each service keeps its own table and its own delays between tries. This is the loop around them.

use std::sync::Arc;

use futures_util::future::join_all;
use uuid::Uuid;

use crate::Shutdown;
use crate::schedule::{Backlog, Schedule};

/// A table of items to deliver, which any number of replicas empty together.
pub trait Outbox: Send + Sync + 'static {
    /// One row.
    type Item: Send + Sync;

    /// What the log calls an item.
    fn id(item: &Self::Item) -> Uuid;

    /// Takes as many due items as may be delivered at once. It must put off their due time, so that
    /// no other replica takes them now, and one does if this process dies.
    fn claim(&self) -> impl Future<Output = sqlx::Result<Vec<Self::Item>>> + Send;

    /// Delivers an item, which may have been delivered before.
    fn deliver(&self, item: &Self::Item) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Notes that an item is never due again.
    fn finish(&self, item: &Self::Item) -> impl Future<Output = sqlx::Result<()>> + Send;

    /// Notes a failure. By default a final one finishes the item, and any other leaves it due when
    /// its claim runs out.
    fn fail(
        &self,
        item: &Self::Item,
        failure: &Failure,
    ) -> impl Future<Output = sqlx::Result<()>> + Send {
        async move { if failure.is_final { self.finish(item).await } else { Ok(()) } }
    }
}

/// Why an item was not delivered.
#[derive(Debug)]
pub struct Failure {
    /// In words.
    pub cause: String,
    /// Whether trying again is no use.
    pub is_final: bool,
}

/// Empties `outbox` whenever `schedule` is due, until the shutdown.
pub fn spawn(outbox: impl Outbox, schedule: Schedule, shutdown: &Shutdown) {
    let (outbox, action) = (Arc::new(outbox), schedule.action);
    schedule.spawn_loop(shutdown, move || deliver_batch(Arc::clone(&outbox), action));
}

async fn deliver_batch<O: Outbox>(outbox: Arc<O>, action: &str) -> sqlx::Result<Backlog> {
    let items = outbox.claim().await?;
    deliver_all(&*outbox, &items, action).await?;
    Ok(if items.is_empty() { Backlog::Empty } else { Backlog::More })
}

/// Tries each of these claimed items once. A failure is logged as "can't `action`".
pub async fn deliver_all<O: Outbox>(
    outbox: &O,
    items: &[O::Item],
    action: &str,
) -> sqlx::Result<()> {
    // Not `try_join_all`, which would cut the other deliveries short.
    join_all(items.iter().map(|item| deliver(outbox, item, action))).await.into_iter().collect()
}

async fn deliver<O: Outbox>(outbox: &O, item: &O::Item, action: &str) -> sqlx::Result<()> {
    match outbox.deliver(item).await {
        Ok(()) => outbox.finish(item).await,
        Err(failure) => {
            let Failure { cause, is_final } = &failure;
            tracing::warn!(id = %O::id(item), cause, is_final, "can't {action}");
            outbox.fail(item, &failure).await
        }
    }
}
