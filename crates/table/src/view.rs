//! What viewers are shown of a room.

use std::time::Duration;

use parlour_catalog::Sight;
use parlour_engine::{Seat, Seats};
use parlour_journal::{Ending, MadeAction, Occupant, Takeback};

use crate::{CasualReason, Person, Room, UnixTime};

/// What a room is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Seats are being filled.
    Waiting,
    /// A match is running.
    Playing,
    /// A match is running, but its writes are failing.
    Paused,
    /// The match has ended.
    Finished,
    /// Nothing more will happen.
    Closed,
}

/// What all viewers of a room see alike.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView<'a> {
    /// The record, whose public fields everyone may see.
    pub room: &'a Room,
    /// Rises with every change.
    pub version: u64,
    /// What the room is doing.
    pub status: Status,
    /// Every seat.
    pub seats: Vec<SeatView<'a>>,
    /// How many are watching without a seat.
    pub spectators: usize,
    /// The version of the match's rules, if they are former ones.
    pub former_rules_version: Option<u32>,
    /// The number of moves and takebacks.
    pub position: u32,
    /// The seats that have a move to make, while a match is running.
    pub to_act: Seats,
    /// The first of them.
    pub to_move: Option<Seat>,
    /// The roles that seats may choose for the next match, while none is running.
    pub role_choices: &'a [&'static str],
    /// Present once the match has ended.
    pub ending: Option<Ending>,
    /// The time until a stand-in moves for the person to move or, in a rated match, until they lose.
    pub stand_in_after: Option<Duration>,
    /// The time until a claim makes the person to move lose a rated match at once.
    pub claim_after: Option<Duration>,
    /// Whether the running match is rated, or else whether the next would be.
    pub rated: bool,
    /// Why it is not.
    pub casual_reason: Option<CasualReason>,
    /// Whether the next match has just been refused because of a block.
    pub start_blocked: bool,
    /// The open request for a takeback.
    pub takeback: Option<TakebackView>,
    /// When a room at a slow pace is closed or its match abandoned, unless a player comes back.
    pub closes_at: Option<UnixTime>,
}

/// The rest of one viewer's view.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnView<'a> {
    /// The seats that the viewer holds.
    pub held: Seats,
    /// Whether the viewer is the host.
    pub is_host: bool,
    /// The moves of `view_seat`, if it is to act. They are never listed in a run.
    pub legal_moves: Vec<String>,
    /// The seat whose secrets `view_json` shows.
    pub view_seat: Option<Seat>,
    /// The game's own view, once there is a match.
    pub view_json: Option<String>,
    /// The move or takeback that led to this position, secrets and all.
    pub last_action: Option<&'a MadeAction>,
    /// How much of that the viewer may be told.
    pub sight: Sight,
    /// Each seat's role in the match, as far as the viewer may know it.
    pub roles: Vec<String>,
    /// Each seat's team, if there are teams and the viewer may know them.
    pub teams: Vec<u32>,
    /// Whether the viewer may ask for one.
    pub may_take_back: bool,
    /// Whether the viewer has been declined one, and has not moved since.
    pub takeback_declined: bool,
    /// Whether the viewer may have a hint for `view_seat`.
    pub may_hint: bool,
}

/// An open request for a takeback, which everyone sees alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakebackView {
    /// Tells it from the room's other requests.
    pub id: u32,
    /// What is asked for.
    pub takeback: Takeback,
    /// The seats whose people have yet to agree.
    pub awaited: Seats,
    /// Whether it would undo something that may have revealed a secret.
    pub reveals_secret: bool,
    /// The time until it counts as declined.
    pub expires_after: Duration,
}

/// A seat, as everyone sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView<'a> {
    /// Who sits there.
    pub occupant: &'a Occupant<Person>,
    /// Whether its person is connected.
    pub connected: bool,
    /// Whether a stand-in has been asked to play until its person returns.
    pub stand_in_requested: bool,
    /// Whether its person has been gone for the drop time, while no match is running.
    pub away: bool,
    /// Whether its person has yet to accept a changed clock.
    pub must_accept_clock: bool,
    /// The time until a stand-in moves for its person or, in a rated match, until they lose.
    pub stand_in_after: Option<Duration>,
    /// The time until a claim makes its person lose a rated match at once.
    pub claim_after: Option<Duration>,
    /// What is left of its person's time bank, while a match with banks is running.
    pub bank: Option<Duration>,
    /// The position that its person's own last move led to, or 0.
    pub last_moved_at: u32,
}
