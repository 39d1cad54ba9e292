//! What a room runs on in this service: Postgres, Tokio's clock and a share of the cores.

use std::sync::Arc;

use futures_util::future::OptionFuture;
use parlour_api::{Refused, rooms as api};
use parlour_cpu::Payer;
use parlour_journal::Fence;
use parlour_rooms_core::{EncodedView, Runtime, StoreError};
use parlour_table::{
    BotJob, Clearance, ComputedMove, Lineup, MoveJob, PlayerId, Room, Time, Write,
};
use parlour_wire as wire;
use time::OffsetDateTime;
use tokio::time::Instant;

use super::jobs::{self, RunningBot};
use super::streams::Watcher;
use super::{LeaseTerm, Reply, Shared, topic_of_player};
use crate::store::WriteError;

pub(super) struct TaskRuntime {
    pub(super) shared: Arc<Shared>,
    pub(super) term: Arc<LeaseTerm>,
    /// The table's [`Time`] counts from here.
    pub(super) origin: Instant,
    pub(super) bot: Option<RunningBot>,
    /// Whoever last changed the room, and so brought on its bots' moves.
    pub(super) payer: Payer,
    /// The way back to the caller whose request is being carried out.
    pub(super) reply: Option<Reply<Option<api::Room>>>,
    pub(super) fence: Fence,
    is_listed: bool,
    /// Those who have the stored room in their own lists.
    concerned: Vec<PlayerId>,
}

impl TaskRuntime {
    pub(super) fn new(
        shared: Arc<Shared>,
        term: Arc<LeaseTerm>,
        fence: Fence,
        room: &Room,
    ) -> Self {
        Self {
            shared,
            term,
            origin: Instant::now(),
            bot: None,
            payer: Payer { player: room.players().next(), ..Payer::default() },
            reply: None,
            fence,
            is_listed: room.is_listed(),
            concerned: room.concerned().collect(),
        }
    }

    /// Tells those who have the room in their lists, or had it until now, to read them again.
    pub(super) async fn announce_to_players(&mut self, concerned: Vec<PlayerId>) {
        let mut gone = std::mem::replace(&mut self.concerned, concerned);
        gone.retain(|player| !self.concerned.contains(player));
        for &player in gone.iter().chain(&self.concerned) {
            self.shared.bus.publish(&topic_of_player(player), "").await;
        }
    }
}

impl Runtime for TaskRuntime {
    type Watcher = Watcher;

    fn now(&self) -> Time {
        self.origin.elapsed()
    }

    fn time_of_day(&self) -> OffsetDateTime {
        self.shared.clock.now()
    }

    fn owns_room(&self) -> bool {
        !self.term.has_lapsed()
    }

    async fn store(&mut self, write: Write) -> Result<(), StoreError> {
        let is_listed = matches!(&write, Write::Room(write) if write.room.is_listed());
        let concerned = match &write {
            Write::Room(write) => Some(write.room.concerned().collect()),
            Write::Entries(entries) => {
                self.shared.quota.charge(self.payer, entries);
                None
            }
        };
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
        if let Some(concerned) = concerned {
            Box::pin(self.announce_to_players(concerned)).await;
        }
        Ok(())
    }

    async fn check(&mut self, lineup: Lineup) -> Clearance {
        self.shared.lineups.check(lineup).await
    }

    fn start_bot(&mut self, job: BotJob) {
        self.bot = Some(jobs::start_bot(self.payer, job));
    }

    async fn compute(&mut self, job: MoveJob) -> Result<Option<ComputedMove>, Refused> {
        // A game for one keeps nobody else waiting, and may be the longest of all.
        self.shared.quota.check(self.payer)?;
        let caller_gone = OptionFuture::from(self.reply.as_mut().map(Reply::closed));
        tokio::select! {
            computed = jobs::compute(self.payer, job) => computed,
            Some(()) = caller_gone => Err(wire::reloading()),
        }
    }

    fn send(&mut self, watcher: &Watcher, view: EncodedView) -> bool {
        watcher.try_send(Box::new(view)).is_ok()
    }
}
