//! Where the tables' own costly work is done: off the async threads.

use std::future::pending;

use parlour_table::{BotJob, ComputedMove, MoveJob, PositionId};
use tokio_util::task::AbortOnDropHandle;

use crate::pool::Pool;

/// A bot's move, or `None` if the bot failed.
type BotAnswer = (PositionId, Option<ComputedMove>);
/// Dropping it takes the job out of the queue.
pub(super) type RunningBot = AbortOnDropHandle<BotAnswer>;

/// Its queues are bounded by the number of rooms, each of which has one job at most.
pub(super) struct JobPools {
    bots: Pool,
    /// Apart from the bots, so that no click waits for an expert to think.
    moves: Pool,
}

impl JobPools {
    pub(super) fn new() -> Self {
        Self { bots: Pool::for_cores(usize::MAX), moves: Pool::for_cores(usize::MAX) }
    }

    pub(super) fn start_bot(&self, job: BotJob) -> RunningBot {
        let pool = self.bots.clone();
        AbortOnDropHandle::new(tokio::spawn(async move {
            let id = job.id;
            let result = pool.run(move || job.run()).await;
            let choice = result.unwrap_or_else(|failure| Err(failure.to_string()));
            (id, choice.inspect_err(|cause| tracing::error!(cause, "a bot failed")).ok())
        }))
    }

    pub(super) async fn compute(&self, job: MoveJob) -> Option<ComputedMove> {
        self.moves.run(|| job.run()).await.ok().flatten()
    }
}

/// Waits for the bot, and for ever if there is none.
pub(super) async fn bot_answer(bot: &mut Option<RunningBot>) -> BotAnswer {
    let Some(task) = bot else { return pending().await };
    let result = task.await;
    *bot = None;
    match result {
        Ok(answer) => answer,
        // Only the runtime's own shutdown cancels the task while its handle is held.
        Err(_) => pending().await,
    }
}
