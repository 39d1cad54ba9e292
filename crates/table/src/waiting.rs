//! What a room's record says about whom and what the room waits for. It is enough to list the room,
//! to remind its players and to load it again in time, so the room need not stay loaded.

use std::time::Duration;

use parlour_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::{Person, PlayerId, Room, Stage, UnixTime};

/// How long before [`Waiting::closes_at`] a match's players are to be warned.
pub const CLOSING_WARNING: Duration = Duration::from_hours(7 * 24);

/// Whom a room waits for, and for how long. While people play with each other there is nothing in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    /// The position that the turns belong to, if there are any.
    pub position: u32,
    /// The turns of people who may have to be told of them.
    pub turns: Vec<WaitingTurn>,
    /// When the match is abandoned or the room closed, unless a player comes back.
    pub closes_at: Option<UnixTime>,
}

/// A person's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingTurn {
    /// Their seat.
    pub seat: Seat,
    /// When it began. That stays the same through a turn of several moves.
    pub since: UnixTime,
    /// When the days for this move run out.
    pub deadline: Option<UnixTime>,
    /// Whether they are connected.
    pub is_present: bool,
}

impl Waiting {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Room {
    /// The turns that the match waits for, each with its person.
    pub fn turns(&self) -> impl Iterator<Item = (&Person, &WaitingTurn)> {
        let turns = self.waiting.turns.iter().filter(|_| self.stage == Stage::Playing);
        turns
            .filter_map(|turn| Some((self.seats[turn.seat].person()?, turn)))
            .filter(|(person, _)| !person.resigned)
    }

    /// Whether the match waits for a player's move, or for their answer to a takeback.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.turns().any(|(person, _)| person.player == player) || self.awaits_answer(player)
    }

    /// When a room that is not loaded has to be loaded again.
    pub fn due_at(&self) -> Option<UnixTime> {
        let expiry = self.takebacks.open.as_ref().map(|open| open.expires_at);
        let deadlines = self.turns().map(|(_, turn)| turn.deadline);
        deadlines.chain([self.waiting.closes_at, expiry]).flatten().min()
    }
}
