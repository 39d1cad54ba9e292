//! The rooms that are loaded. Each is loaded when it is first needed.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::time::Duration;

use parlour_api::Refused;
use parlour_api::rooms as api;
use parlour_rooms_core::{LiveRoom, RoomRequest};
use parlour_table::{Caller, Deal, Policy, Stage, Table};
use parlour_wire::refuse;
use uuid::Uuid;

use super::runtime::{BotAnswer, Watcher, WorkerRuntime};
use super::{journal, rooms};
use crate::call::at_once;
use crate::environment::{Environment, datetime};

/// Nobody is kept waiting here, so a match that its player has left stays as it is.
const MATCH_LIFE: Duration = Duration::from_hours(100 * 365 * 24);

pub(super) struct LiveRooms {
    epoch: u32,
    loaded: BTreeMap<Uuid, Loaded>,
}

struct Loaded {
    room: LiveRoom<Watcher>,
    bot_answer: Option<BotAnswer>,
}

impl LiveRooms {
    pub(super) fn start(env: &mut Environment, epoch: u32) -> Self {
        let mut live = Self { epoch, loaded: BTreeMap::new() };
        rooms::delete_old(env);
        // Bots play on with nobody watching. Why a room can't be loaded is told to whoever asks for it.
        for room in
            rooms::newest_first(env).filter(|it| it.stage == Stage::Playing && it.run.is_none())
        {
            let _ = live.get(env, room.id);
        }
        live
    }

    pub(super) fn len(&self) -> usize {
        self.loaded.len()
    }

    pub(super) fn send(
        &mut self,
        env: &mut Environment,
        id: Uuid,
        request: RoomRequest,
    ) -> Result<Option<api::Room>, Refused> {
        let Loaded { room, bot_answer } = self.get(env, id)?;
        at_once(room.handle(&mut WorkerRuntime { env, bot_answer }, request))
    }

    pub(super) fn watch(
        &mut self,
        env: &mut Environment,
        id: Uuid,
        by: Option<Caller>,
        watcher: Watcher,
    ) -> Result<(), Refused> {
        let loaded = self.get(env, id)?;
        loaded.room.watch(by, watcher, env.now)?;
        loaded.work(env);
        Ok(())
    }

    pub(super) fn unwatch(&mut self, env: &Environment, call_id: u32) {
        for loaded in self.loaded.values_mut() {
            loaded.room.unwatch(|watcher| watcher.call_id == call_id, env.now);
        }
    }

    /// Does what is due, and says when there is more.
    pub(super) fn advance(&mut self, env: &mut Environment) -> Option<Duration> {
        self.loaded.retain(|_, loaded| !loaded.room.table().is_closed());
        self.loaded.values_mut().filter_map(|loaded| loaded.advance(env)).min()
    }

    fn get(&mut self, env: &mut Environment, id: Uuid) -> Result<&mut Loaded, Refused> {
        match self.loaded.entry(id) {
            Entry::Occupied(loaded) => Ok(loaded.into_mut()),
            Entry::Vacant(place) => Ok(place.insert(Loaded::new(env, id, self.epoch)?)),
        }
    }
}

impl Loaded {
    fn new(env: &mut Environment, id: Uuid, epoch: u32) -> Result<Self, Refused> {
        let room = rooms::get(env, id)?;
        let stored_match = room.match_id.map(|id| journal::resume(env, id)).transpose()?;
        let policy =
            Policy { abandon_after: MATCH_LIFE, unclocked_wait: MATCH_LIFE, ..Policy::default() };
        let mut random = env.random.split();
        let dealer = Box::new(move || Deal { match_id: random.id(), seed: random.number() });
        let (now, time_of_day) = (env.now, datetime(env.now_ms()));
        let table =
            Table::load(&env.catalog, room, stored_match, epoch, policy, dealer, now, time_of_day);
        let mut loaded = Self { room: LiveRoom::new(table.map_err(refuse)?), bot_answer: None };
        loaded.work(env);
        Ok(loaded)
    }

    fn advance(&mut self, env: &mut Environment) -> Option<Duration> {
        if let Some((id, choice)) = self.bot_answer.take() {
            self.room.bot_answered(id, choice, env.now);
        }
        self.work(env);
        if self.bot_answer.is_some() { Some(env.now) } else { self.room.table().wake_at() }
    }

    fn work(&mut self, env: &mut Environment) {
        at_once(self.room.work(&mut WorkerRuntime { env, bot_answer: &mut self.bot_answer }));
    }
}
