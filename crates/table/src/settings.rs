//! What the host of a room and the operator of a site may choose.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Refusal;

const MOVE_SECONDS: RangeInclusive<u32> = 5..=3600;
const DROP_SECONDS: RangeInclusive<u32> = 1..=600;

/// The host's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether the room is listed while it has an empty seat.
    pub public: bool,
    /// The time for each move, if there is a clock.
    pub move_seconds: Option<u32>,
    /// How long the table waits for a person who has dropped.
    pub drop_seconds: u32,
    /// Whether the match starts by itself when the last seat is taken.
    pub auto_start: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { public: false, move_seconds: None, drop_seconds: 10, auto_start: false }
    }
}

impl Settings {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        let within = |setting, what, seconds, range: RangeInclusive<u32>| {
            if range.contains(&seconds) {
                Ok(())
            } else {
                Err(Refusal::OutOfRange { setting, what, seconds, range })
            }
        };
        if let Some(seconds) = self.move_seconds {
            within("move_seconds", "the time for each move", seconds, MOVE_SECONDS)?;
        }
        within("drop_seconds", "the wait for a dropped player", self.drop_seconds, DROP_SECONDS)?;
        Ok(self)
    }

    /// The seconds for each move, or 0 for no clock.
    pub fn clock_seconds(self) -> u32 {
        self.move_seconds.unwrap_or(0)
    }

    pub(crate) fn move_time(self) -> Option<Duration> {
        self.move_seconds.map(|seconds| Duration::from_secs(seconds.into()))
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
    /// How long a match waits with no player connected before it is abandoned.
    pub abandon_after: Duration,
    /// How long a match stays paused by failing writes before it is abandoned.
    pub pause_limit: Duration,
    /// How long a room with no running match and no player connected stays open.
    pub idle_after: Duration,
    /// How many may watch a room without a seat.
    pub spectators: u16,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            bot_pause: Duration::from_millis(500),
            abandon_after: Duration::from_hours(24),
            pause_limit: Duration::from_mins(10),
            idle_after: Duration::from_hours(1),
            spectators: 200,
        }
    }
}
