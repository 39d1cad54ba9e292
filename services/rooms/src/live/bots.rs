//! Where bots think: off the async threads, and at most one for each core.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use parlour_table::{Thought, ThoughtId};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio_util::task::AbortOnDropHandle;

/// A bot's move, or `None` if the bot failed.
pub(super) type Conclusion = (ThoughtId, Option<String>);

/// Its queue is bounded by the number of rooms, each of which has one thought at most.
pub(super) struct BotPool {
    cores: Arc<Semaphore>,
}

impl BotPool {
    pub(super) fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { cores: Arc::new(Semaphore::new(cores)) }
    }

    /// Dropping the handle takes a thought out of the queue.
    pub(super) fn think(&self, thought: Thought) -> AbortOnDropHandle<Conclusion> {
        let cores = self.cores.clone();
        AbortOnDropHandle::new(tokio::spawn(async move {
            let (id, core) = (thought.id, cores.acquire_owned().await);
            let result = spawn_blocking(move || {
                let _core = core;
                thought.run()
            });
            let choice = result.await.unwrap_or_else(|panic| Err(panic.to_string()));
            (id, choice.inspect_err(|cause| tracing::error!(cause, "a bot failed")).ok())
        }))
    }
}
