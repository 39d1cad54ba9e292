//! What a room runs on in this service: Postgres, Tokio's clock and pools of threads.

use std::sync::Arc;

use parlour_api::rooms as api;
use parlour_journal::Fence;
use parlour_rooms_core::{Runtime, StoreError};
use parlour_table::{BotJob, Clearance, ComputedMove, Lineup, MoveJob, Room, Time, Write};
use tokio::time::Instant;

use super::jobs::RunningBot;
use super::streams::Watcher;
use super::{LeaseTerm, Shared};
use crate::store::WriteError;

pub(super) struct TaskRuntime {
    pub(super) shared: Arc<Shared>,
    pub(super) term: Arc<LeaseTerm>,
    /// The table's [`Time`] counts from here.
    pub(super) origin: Instant,
    pub(super) bot: Option<RunningBot>,
    fence: Fence,
    is_listed: bool,
}

impl TaskRuntime {
    pub(super) fn new(
        shared: Arc<Shared>,
        term: Arc<LeaseTerm>,
        fence: Fence,
        room: &Room,
    ) -> Self {
        Self { shared, term, origin: Instant::now(), bot: None, fence, is_listed: room.is_listed() }
    }
}

impl Runtime for TaskRuntime {
    type Watcher = Watcher;

    fn now(&self) -> Time {
        self.origin.elapsed()
    }

    fn owns_room(&self) -> bool {
        !self.term.has_lapsed()
    }

    async fn store(&mut self, write: Write) -> Result<(), StoreError> {
        let is_listed = matches!(&write, Write::Room(write) if write.room.is_listed());
        self.shared.store.write(self.fence, write).await.map_err(|error| match error {
            WriteError::Fenced => StoreError::Fenced,
            WriteError::Conflict => StoreError::Conflict,
            WriteError::Failed(error) => {
                tracing::warn!(room = %self.fence.id, %error, "a write failed; the room is paused");
                StoreError::Failed
            }
        })?;
        if std::mem::replace(&mut self.is_listed, is_listed) || is_listed {
            self.shared.open.announce_change().await;
        }
        Ok(())
    }

    async fn check(&mut self, lineup: Lineup) -> Clearance {
        self.shared.lineups.check(lineup).await
    }

    fn start_bot(&mut self, job: BotJob) {
        self.bot = Some(self.shared.jobs.start_bot(job));
    }

    async fn compute(&mut self, job: MoveJob) -> Option<ComputedMove> {
        self.shared.jobs.compute(job).await
    }

    fn send(&mut self, watcher: &Watcher, view: api::Room) -> bool {
        watcher.try_send(Box::new(view)).is_ok()
    }
}
