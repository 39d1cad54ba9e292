//! Waiting for what a service needs, since a cluster starts its parts in any order.

use std::time::Duration;

use parlour_platform::bus::BusError;
use parlour_platform::database::DatabaseError;

const TRY_EVERY: Duration = Duration::from_millis(500);
/// A cause that stays the same is logged once in this many tries.
const TRIES_PER_REMINDER: u64 = 60;

/// Repeats `attempt` until it succeeds, or fails in a way that no wait can mend.
pub(crate) async fn wait_for<T>(attempt: impl AsyncFn() -> anyhow::Result<T>) -> anyhow::Result<T> {
    let (mut logged, mut tries) = (String::new(), 0);
    loop {
        let cause = match attempt().await {
            Err(error) if may_pass(&error) => error.to_string(),
            settled => return settled,
        };
        if cause != logged || tries % TRIES_PER_REMINDER == 0 {
            tracing::warn!(cause, "waiting to start");
            logged = cause;
        }
        tries += 1;
        tokio::time::sleep(TRY_EVERY).await;
    }
}

/// A refused log-in may pass too: the role may be made together with the schema.
fn may_pass(error: &anyhow::Error) -> bool {
    use DatabaseError::{Behind, Connect, History};
    matches!(error.downcast_ref(), Some(BusError::Connect { .. }))
        || matches!(error.downcast_ref(), Some(Connect { .. } | History(_) | Behind(_)))
}
