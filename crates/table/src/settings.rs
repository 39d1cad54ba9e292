//! What the host of a room and the operator of a site may choose.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::{Pace, Refusal};

const DROP_SECONDS: RangeInclusive<u32> = 1..=600;

/// The host's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether the room is listed while it has an empty seat.
    pub public: bool,
    /// How much time the players have.
    #[serde(rename = "move_seconds", serialize_with = "crate::pace::null_for_no_clock")]
    pub pace: Pace,
    /// How long the table waits for a person who has dropped.
    pub drop_seconds: u32,
    /// Whether the match starts by itself when the last seat is taken.
    pub auto_start: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { public: false, pace: Pace::NoClock, drop_seconds: 10, auto_start: false }
    }
}

impl Settings {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        self.pace.checked()?;
        within("drop_seconds", "the wait for a dropped player", self.drop_seconds, DROP_SECONDS)?;
        Ok(self)
    }

    pub(crate) fn drop_time(self) -> Duration {
        Duration::from_secs(self.drop_seconds.into())
    }
}

/// The operator's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// How long a bot waits before it thinks, so that people can follow its moves.
    pub bot_pause: Duration,
    /// How long a run or a match at a live pace waits with no player connected before it is abandoned.
    pub abandon_after: Duration,
    /// The same for a match with no clock, and how long a result waits for a player who missed it.
    pub unclocked_wait: Duration,
    /// How long a match stays paused by failing writes before it is abandoned.
    pub pause_limit: Duration,
    /// How long a room with no running match and no player connected stays open.
    pub idle_after: Duration,
    /// The same at a slow pace, before the match and, with days for a move, after it.
    pub slow_idle_after: Duration,
    /// How many may watch a room without a seat.
    pub spectators: u16,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            bot_pause: Duration::from_millis(500),
            abandon_after: Duration::from_hours(24),
            unclocked_wait: Duration::from_hours(90 * 24),
            pause_limit: Duration::from_mins(10),
            idle_after: Duration::from_hours(1),
            slow_idle_after: Duration::from_hours(14 * 24),
            spectators: 200,
        }
    }
}
