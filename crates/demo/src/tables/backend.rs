//! The storage, clock and routing behind the calls about rooms and runs.

use std::cell::RefCell;

use parlour_api::Refused;
use parlour_api::rooms::{self as api, Refusal};
use parlour_catalog::{Catalog, Match};
use parlour_engine::Seats;
use parlour_journal::{LastTurn, MadeAction, Resumed, StoredHeader};
use parlour_rooms_core::{Backend, NewRun, RoomRequest, StoredRun};
use parlour_table::{self as table, BotJob, PlayerId, Room, RoomCode};
use parlour_wire::{self as wire, refuse};
use time::OffsetDateTime;
use uuid::Uuid;

use super::live::LiveRooms;
use super::{journal, rooms, runs};
use crate::environment::{Environment, datetime};

const MOST_UNFINISHED: usize = 100;

/// Lasts for one call. There is only one player, so every room and run is theirs.
pub(super) struct WorkerBackend<'a> {
    catalog: Catalog,
    env: RefCell<&'a mut Environment>,
    live: RefCell<&'a mut LiveRooms>,
}

impl<'a> WorkerBackend<'a> {
    pub(super) fn new(env: &'a mut Environment, live: &'a mut LiveRooms) -> Self {
        Self { catalog: env.catalog.clone(), env: env.into(), live: live.into() }
    }
}

impl Backend for WorkerBackend<'_> {
    type Error = Refused;

    fn refusal(error: &Refused) -> Option<(Refusal, &str)> {
        Some((wire::reason_named(error.reason)?, &error.message))
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn now(&self) -> OffsetDateTime {
        datetime(self.env.borrow().now_ms())
    }

    fn random(&self) -> u64 {
        self.env.borrow_mut().random.number()
    }

    async fn think(&self, job: BotJob) -> Result<String, Refused> {
        job.choose().map_err(|cause| wire::game_failed(cause.reported().as_deref()))
    }

    async fn send(&self, room: Uuid, request: RoomRequest) -> Result<Option<api::Room>, Refused> {
        self.live.borrow_mut().send(&mut self.env.borrow_mut(), room, request)
    }

    async fn refuse_if_blocked(&self, _: PlayerId, _: Vec<PlayerId>) -> Result<(), Refused> {
        Ok(())
    }

    async fn free_name(&self, _: PlayerId, name: &str) -> Result<String, Refused> {
        Ok(name.to_owned())
    }

    async fn insert_room(&self, room: &Room, host: Option<PlayerId>) -> Result<bool, Refused> {
        let env = &mut self.env.borrow_mut();
        if rooms::newest_first(env)
            .any(|other| other.id == room.id || other.code.slot() == room.code.slot())
        {
            return Ok(false);
        }
        if host.is_some() && rooms::unfinished(env).count() >= MOST_UNFINISHED {
            return Err(wire::too_many_rooms(MOST_UNFINISHED));
        }
        rooms::save(env, room.clone());
        Ok(true)
    }

    fn open_rooms(&self) -> usize {
        self.live.borrow().len()
    }

    async fn has_room(&self, id: Uuid) -> Result<bool, Refused> {
        Ok(rooms::exists(&self.env.borrow(), id))
    }

    async fn room_with_code(&self, code: &RoomCode) -> Result<Option<Room>, Refused> {
        Ok(rooms::newest_first(&self.env.borrow()).find(|room| room.code == *code))
    }

    async fn insert_run(&self, run: NewRun<'_>) -> Result<Uuid, Refused> {
        runs::insert(&mut self.env.borrow_mut(), run)
    }

    async fn run(&self, id: Uuid, _: PlayerId) -> Result<Option<StoredRun>, Refused> {
        runs::get(&self.env.borrow(), id)
    }

    async fn open_runs(&self, _: PlayerId) -> Result<Vec<Uuid>, Refused> {
        let all = rooms::newest_first(&self.env.borrow());
        Ok(all.filter(|room| room.run.is_some()).map(|room| room.id).collect())
    }

    async fn header(&self, id: Uuid) -> Result<StoredHeader, Refused> {
        Ok(journal::record(&self.env.borrow(), id)?.header)
    }

    async fn resume(&self, id: Uuid) -> Result<Resumed, Refused> {
        journal::resume(&self.env.borrow(), id)
    }

    async fn position(&self, id: Uuid, number: u32) -> Result<Match, Refused> {
        let record = journal::record(&self.env.borrow(), id)?;
        Ok(record.frame(&self.catalog, number).map_err(refuse)?.position)
    }

    async fn finished_position(
        &self,
        id: Uuid,
        number: u32,
        _: PlayerId,
    ) -> Result<Match, Refused> {
        if !self.has_ended(id).await? {
            return Err(refuse(table::Refusal::NotFinished));
        }
        self.position(id, number).await
    }

    async fn last_turn(&self, id: Uuid, seats: Seats) -> Result<Option<LastTurn>, Refused> {
        journal::record(&self.env.borrow(), id)?.last_turn(&self.catalog, seats).map_err(refuse)
    }

    async fn moves(&self, id: Uuid, after: u32, to: u32) -> Result<Vec<MadeAction>, Refused> {
        journal::record(&self.env.borrow(), id)?.played(&self.catalog, after, to).map_err(refuse)
    }

    async fn has_ended(&self, id: Uuid) -> Result<bool, Refused> {
        Ok(journal::record(&self.env.borrow(), id)?.ending.is_some())
    }
}
