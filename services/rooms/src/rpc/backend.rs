//! The storage, clock and routing behind the calls about rooms and runs.

use parlour_api::is_studio_game;
use parlour_api::rooms::{self as api, CreateRoomRequest, Refusal};
use parlour_catalog::{Catalog, Match, Rules};
use parlour_cpu::Payer;
use parlour_engine::Seats;
use parlour_journal::{LastTurn, MadeAction, Resumed, StoredHeader};
use parlour_platform::{secret, status};
use parlour_rooms_core::{Backend, NewRun, RoomRequest, StoredRun};
use parlour_table::{BotJob, PlayerId, Room, RoomCode, StudioVersion};
use parlour_wire as wire;
use time::OffsetDateTime;
use tonic::Status;
use uuid::Uuid;

use super::{Rooms, compute_if_scripted};
use crate::error::Error;
use crate::live::jobs;
use crate::store::Quota;

impl Backend for Rooms {
    type Error = Status;

    fn refusal(error: &Status) -> Option<(Refusal, &str)> {
        Some((wire::reason_named(&status::reason(error)?)?, error.message()))
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn now(&self) -> OffsetDateTime {
        self.clock.now()
    }

    fn random(&self) -> u64 {
        secret::random_u64()
    }

    async fn rules(&self, game: &str, seats: u32, variant: &str) -> Result<Rules, Status> {
        let listing = self.catalog.game(game).map_err(Error::from)?;
        let (game, variant) = (listing.clone(), variant.to_owned());
        compute_if_scripted(Some(&listing), move || wire::rules_of(&game, seats, &variant)).await
    }

    async fn rules_for_room(
        &self,
        host: PlayerId,
        request: &CreateRoomRequest,
    ) -> Result<(Rules, Option<StudioVersion>), Status> {
        if is_studio_game(&request.game) {
            let (rules, version) = self.studio_rules(host, request).await?;
            return Ok((rules, Some(version)));
        }
        Ok((self.rules(&request.game, request.seats, &request.variant).await?, None))
    }

    async fn think(&self, job: BotJob) -> Result<String, Status> {
        Ok(jobs::hint(job).await?)
    }

    async fn is_hidden_from(&self, room: &Room, player: PlayerId) -> Result<bool, Status> {
        if room.studio.is_none() {
            return Ok(false);
        }
        let is_hidden = self.is_hidden(&room.game, room.players().collect(), Some(player));
        is_hidden.await.map_err(status::from_database)
    }

    async fn send(&self, room: Uuid, request: RoomRequest) -> Result<Option<api::Room>, Status> {
        self.router.send(room, request).await
    }

    async fn refuse_if_blocked(
        &self,
        player: PlayerId,
        others: Vec<PlayerId>,
    ) -> Result<(), Status> {
        self.players.refuse_if_blocked(player, others).await
    }

    async fn free_name(&self, player: PlayerId, name: &str) -> Result<String, Status> {
        self.players.free_name(player, name).await
    }

    async fn insert_room(&self, room: &Room, host: Option<PlayerId>) -> Result<bool, Status> {
        if host.is_some() {
            self.router.here().quota().check(Payer::current())?;
        }
        let quota = host.map(|host| Quota { host, rooms: self.rooms_per_player });
        let is_stored = self.store.insert(room, quota).await?;
        if is_stored && room.is_listed() {
            self.open.announce_change().await;
        }
        Ok(is_stored)
    }

    fn open_rooms(&self) -> usize {
        self.router.here().count()
    }

    async fn has_room(&self, id: Uuid) -> Result<bool, Status> {
        match self.store.get(id).await {
            Err(Error::RoomNotFound) => Ok(false),
            stored => Ok(stored.map(|_| true)?),
        }
    }

    async fn room_with_code(&self, code: &RoomCode) -> Result<Option<Room>, Status> {
        self.store.with_code(code).await.map_err(status::from_database)
    }

    async fn insert_run(&self, run: NewRun<'_>) -> Result<Uuid, Status> {
        self.router.here().quota().check(Payer::current())?;
        Ok(self.runs.insert(run).await?)
    }

    async fn run(&self, id: Uuid, player: PlayerId) -> Result<Option<StoredRun>, Status> {
        self.runs.get(id, player).await.map_err(status::from_database)
    }

    async fn open_runs(&self, player: PlayerId) -> Result<Vec<Uuid>, Status> {
        self.runs.unfinished(player).await.map_err(status::from_database)
    }

    async fn header(&self, id: Uuid) -> Result<StoredHeader, Status> {
        Ok(self.journal.header(id).await.map_err(Error::from)?)
    }

    async fn resume(&self, id: Uuid) -> Result<Resumed, Status> {
        Ok(self.journal.resume(id).await.map_err(Error::from)?)
    }

    async fn position(&self, id: Uuid, number: u32) -> Result<Match, Status> {
        Ok(self.journal.position(id, number).await.map_err(Error::from)?)
    }

    async fn finished_position(
        &self,
        id: Uuid,
        number: u32,
        reader: PlayerId,
    ) -> Result<Match, Status> {
        Ok(Rooms::finished_position(self, id, number, Some(reader)).await?)
    }

    async fn last_turn(&self, id: Uuid, seats: Seats) -> Result<Option<LastTurn>, Status> {
        self.router.here().quota().check(Payer::current())?;
        Ok(self.journal.last_turn(id, seats).await.map_err(Error::from)?)
    }

    async fn moves(&self, id: Uuid, after: u32, to: u32) -> Result<Vec<MadeAction>, Status> {
        Ok(self.journal.played(id, after, to).await.map_err(Error::from)?)
    }

    async fn has_ended(&self, id: Uuid) -> Result<bool, Status> {
        Ok(self.journal.has_ended(id).await.map_err(Error::from)?)
    }
}
