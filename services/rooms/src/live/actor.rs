//! One room's task: it feeds the room calls, bots' answers and time.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use parlour_api::rooms::Room;
use parlour_cpu::Payer;
use parlour_journal::Fence;
use parlour_platform::{players, secret};
use parlour_rooms_core::{LiveRoom, RoomRequest, Runtime, StoreError};
use parlour_table::{Deal, PlayerId, Table, Time};
use time::OffsetDateTime;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::jobs::bot_answer;
use super::panics::catch_game_panic;
use super::runtime::TaskRuntime;
use super::streams::{Streams, Watcher};
use super::{Call, LeaseTerm, Shared, answer};
use crate::error::Error;
use crate::store::Loaded;

/// How long a room that only waits stays loaded after a call, since calls come in bursts.
const LINGER: Duration = Duration::from_secs(1);

/// A room has nothing to do before `until`, unless somebody calls.
pub(super) struct Wait {
    pub(super) fence: Fence,
    pub(super) until: OffsetDateTime,
}

pub(super) struct Actor {
    id: Uuid,
    room: LiveRoom<Watcher>,
    runtime: TaskRuntime,
    streams: Streams,
    /// Those who were last announced as playing.
    playing: Vec<PlayerId>,
    /// Whether the room has never been loaded before.
    is_new: bool,
}

impl Actor {
    pub(super) fn new(
        shared: Arc<Shared>,
        term: Arc<LeaseTerm>,
        loaded: Loaded,
    ) -> Result<Self, Error> {
        let Loaded { fence, loads, room, stored_match, studio_game: _held } = loaded;
        let (catalog, policy) = (&shared.catalog, shared.policy);
        let dealer =
            Box::new(|| Deal { match_id: secret::random_id(), seed: secret::random_u64() });
        let table = Table::load(
            catalog,
            room,
            stored_match,
            loads,
            policy,
            dealer,
            Time::ZERO,
            shared.clock.now(),
        )?;
        let runtime = TaskRuntime::new(shared, term, fence, table.room());
        let (room, streams) = (LiveRoom::new(table), Streams::default());
        Ok(Self { id: fence.id, room, runtime, streams, playing: Vec::new(), is_new: loads == 1 })
    }

    /// Runs until the room only waits, or is no longer this task's. The error is for the calls that
    /// remain.
    pub(super) async fn serve(
        &mut self,
        calls: &mut mpsc::Receiver<Box<Call>>,
    ) -> Result<Wait, Error> {
        if self.is_new {
            let concerned = self.room.table().room().concerned().collect();
            Box::pin(self.runtime.announce_to_players(concerned)).await;
        }
        let ended = catch_game_panic(self.id, self.take_calls(calls)).await;
        self.announce_playing(Vec::new()).await;
        if let Err(Error::GameFailed(reported)) = &ended {
            self.streams.note_game_failure(reported.clone());
        }
        if let Some(refusal) = self.room.refused_write() {
            tracing::warn!(room = %self.id, ?refusal, "a write was refused; letting go of the room");
            if refusal == StoreError::Conflict {
                // The room is still this replica's, so no other will load it.
                self.runtime.shared.note_unloaded();
            }
        }
        ended
    }

    async fn take_calls(&mut self, calls: &mut mpsc::Receiver<Box<Call>>) -> Result<Wait, Error> {
        let stop = self.runtime.term.over.child_token();
        let mut last_call = Time::ZERO;
        loop {
            self.room.work(&mut self.runtime).await;
            if self.room.table().is_closed() {
                return Err(Error::RoomNotFound);
            }
            if self.room.is_stale(&self.runtime) || stop.is_cancelled() {
                return Err(Error::Moved);
            }
            if !self.room.table().members_playing().eq(self.playing.iter().copied()) {
                Box::pin(self.announce_playing(self.room.table().members_playing().collect()))
                    .await;
            }
            let (wait, unload_at) = (self.wait(), last_call + LINGER);
            let wake_at = match wait {
                Some(wait) if unload_at <= self.runtime.now() => return Ok(wait),
                Some(_) => {
                    Some(self.room.table().wake_at().map_or(unload_at, |at| at.min(unload_at)))
                }
                None => self.room.table().wake_at(),
            };
            let wake_at = wake_at.map(|time| self.runtime.origin + time);
            tokio::select! {
                Some(call) = calls.recv() => {
                    last_call = self.runtime.now();
                    self.take(*call).await?;
                }
                () = self.streams.dropped() => self.room.unwatch(Watcher::is_closed, self.runtime.now()),
                (id, choice) = bot_answer(&mut self.runtime.bot) => {
                    self.room.bot_answered(id, choice, self.runtime.now());
                }
                () = until(wake_at) => {}
                () = stop.cancelled() => {}
            }
        }
    }

    fn wait(&self) -> Option<Wait> {
        let table = self.room.table();
        let until = table.may_unload().then(|| table.room().due_at())??;
        Some(Wait { fence: self.runtime.fence, until: until.into() })
    }

    async fn take(&mut self, call: Call) -> Result<(), Error> {
        let id = self.id;
        match call {
            call if self.room.is_stale(&self.runtime) => call.refuse(Error::Moved.into()),
            Call::Handle(request, span, payer, reply) => {
                self.runtime.reply = Some(reply);
                let handle = span.child("room").around(self.handle(request, payer));
                let handled = catch_game_panic(id, handle).await;
                let failure = match &handled {
                    Err(Error::GameFailed(reported)) => Err(Error::GameFailed(reported.clone())),
                    _ => Ok(()),
                };
                if let Some(reply) = self.runtime.reply.take() {
                    answer(reply, handled);
                }
                failure?;
            }
            Call::Watch(by, reply) => {
                let (watcher, stream) = self.streams.open();
                answer(reply, self.room.watch(by, watcher, self.runtime.now()).map(|()| stream));
            }
        }
        Ok(())
    }

    async fn handle(&mut self, request: RoomRequest, payer: Payer) -> Result<Option<Room>, Error> {
        if request.asks_for_a_match() {
            self.runtime.shared.quota.check(payer)?;
        }
        let before = self.runtime.payer;
        if payer.player.is_some() {
            self.runtime.payer = payer;
        }
        let handled = self.room.handle(&mut self.runtime, request).await;
        // Somebody with no seat must not move the table's bots into their own crowded share.
        Ok(handled.inspect_err(|_| self.runtime.payer = before)?)
    }

    /// Tells friends' lists of those who have begun or ceased to play here.
    async fn announce_playing(&mut self, playing: Vec<PlayerId>) {
        let before = std::mem::replace(&mut self.playing, playing);
        let changed = |id: &&PlayerId| before.contains(id) != self.playing.contains(id);
        for player in before.iter().chain(&self.playing).filter(changed).collect::<Vec<_>>() {
            self.runtime.shared.bus.publish(players::CHANGES, player.to_string()).await;
        }
    }
}

async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => pending().await,
    }
}
