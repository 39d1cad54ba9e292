//! What the calls about rooms and runs need from the program that answers them.

use parlour_api::Refused;
use parlour_api::rooms::{self as api, Refusal};
use parlour_catalog::{Catalog, Match, Rules};
use parlour_engine::Seats;
use parlour_journal::{LastTurn, MadeAction, PlayerId, Resumed, StoredHeader};
use parlour_table::{BotJob, Room, RoomCode, Run, StudioVersion};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Day, RoomRequest};

/// The storage, the clock and the way to each room.
pub trait Backend {
    /// What a call fails with.
    type Error: From<Refused>;

    /// The reason and the message of an error that is one of the contract's refusals.
    fn refusal(error: &Self::Error) -> Option<(Refusal, &str)>;

    /// The games.
    fn catalog(&self) -> &Catalog;
    /// The time of day.
    fn now(&self) -> OffsetDateTime;
    /// An unpredictable number.
    fn random(&self) -> u64;

    /// The rules that a request names. A script has to run to make them, which may take a while.
    async fn rules(&self, game: &str, seats: u32, variant: &str) -> Answer<Self, Rules> {
        Ok(parlour_wire::rules(self.catalog(), game, seats, variant)?)
    }

    /// The rules of a room that `host` asks for, and for a studio game their version.
    async fn rules_for_room(
        &self,
        _host: PlayerId,
        request: &api::CreateRoomRequest,
    ) -> Answer<Self, (Rules, Option<StudioVersion>)> {
        Ok((self.rules(&request.game, request.seats, &request.variant).await?, None))
    }

    /// Lets a bot choose a move for the caller, who waits for it.
    async fn think(&self, job: BotJob) -> Answer<Self, String>;

    /// Whether a room's game is private to somebody other than `player`.
    async fn is_hidden_from(&self, _room: &Room, _player: PlayerId) -> Answer<Self, bool> {
        Ok(false)
    }

    /// Takes a request to a room, which is loaded if need be.
    async fn send(&self, room: Uuid, request: RoomRequest) -> Answer<Self, Option<api::Room>>;
    /// Refuses if there is a block between `player` and any of the `others`.
    async fn refuse_if_blocked(&self, player: PlayerId, others: Vec<PlayerId>) -> Answer<Self, ()>;
    /// `name`, with a number if `player` could be taken for a member or the site's staff by it.
    async fn free_name(&self, player: PlayerId, name: &str) -> Answer<Self, String>;

    /// Stores a new room, and says whether it did: not if its id or its code's slot is in use. It
    /// counts towards the unfinished rooms that `host` may have.
    async fn insert_room(&self, room: &Room, host: Option<PlayerId>) -> Answer<Self, bool>;
    /// About how many rooms are open. It only saves trying codes that are too short.
    fn open_rooms(&self) -> usize;
    /// Whether an open room has this id.
    async fn has_room(&self, id: Uuid) -> Answer<Self, bool>;
    /// The record of the open room with this code.
    async fn room_with_code(&self, code: &RoomCode) -> Answer<Self, Option<Room>>;

    /// Stores a run with its match's header and gives its id. A repeated request, or a second
    /// attempt on one day, stores nothing and gives the id of the first.
    async fn insert_run(&self, run: NewRun<'_>) -> Answer<Self, Uuid>;
    /// The run with this id, if it is this player's.
    async fn run(&self, id: Uuid, player: PlayerId) -> Answer<Self, Option<StoredRun>>;
    /// The player's unfinished runs apart from daily ones, the newest first.
    async fn open_runs(&self, player: PlayerId) -> Answer<Self, Vec<Uuid>>;

    /// A match's header.
    async fn header(&self, id: Uuid) -> Answer<Self, StoredHeader>;
    /// The latest state of a match.
    async fn resume(&self, id: Uuid) -> Answer<Self, Resumed>;
    /// A match at a position.
    async fn position(&self, id: Uuid, number: u32) -> Answer<Self, Match>;
    /// The same, if the match has ended and `reader` may see it.
    async fn finished_position(
        &self,
        id: Uuid,
        number: u32,
        reader: PlayerId,
    ) -> Answer<Self, Match>;
    /// The last turn in a match that was one of these seats', if any stands.
    async fn last_turn(&self, id: Uuid, seats: Seats) -> Answer<Self, Option<LastTurn>>;
    /// The moves and takebacks that led from position `after` of a match to position `to`.
    async fn moves(&self, id: Uuid, after: u32, to: u32) -> Answer<Self, Vec<MadeAction>>;
    /// Whether a match's ending is stored, which makes its secrets anyone's.
    async fn has_ended(&self, id: Uuid) -> Answer<Self, bool>;
}

pub(crate) type Answer<B, T> = Result<T, <B as Backend>::Error>;

/// A run that is to be stored.
pub struct NewRun<'a> {
    /// Also the id of its room and its match.
    pub id: Uuid,
    /// Whose it is.
    pub player: PlayerId,
    /// What it is played by.
    pub rules: &'a Rules,
    /// Its kind and opening.
    pub run: &'a Run,
    /// The day of a daily run.
    pub day: Option<Day>,
    /// Its seed, unless its day has one already.
    pub seed: u64,
}

/// A run as it is read back.
pub struct StoredRun {
    /// Its kind and opening.
    pub run: Run,
    /// The day of a daily run.
    pub day: Option<Day>,
    /// From the first move to the ending, or to now.
    pub elapsed_ms: u64,
    /// Whether its result is stored.
    pub room_has_closed: bool,
}
