//! What a room's record says about whom and what the room waits for. It is enough to list the room,
//! to remind its players and to load it again in time, so the room need not stay loaded.

use std::time::Duration;

use parlour_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::UnixTime;

/// How long before [`Waiting::closes_at`] a match's players are to be warned.
pub const CLOSING_WARNING: Duration = Duration::from_hours(7 * 24);

/// Whom a room waits for, and for how long. While people play with each other there is nothing in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    /// The position that the turns belong to, if there are any.
    pub position: u32,
    /// The turns of people who may have to be told of them.
    pub turns: Vec<WaitingTurn>,
    /// The people who have long to answer a request for a takeback, each as if it were their turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<WaitingTurn>,
    /// When the match is abandoned or the room closed, unless a player comes back. A turn that is
    /// running then still has its days.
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
