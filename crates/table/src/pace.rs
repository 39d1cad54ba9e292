//! How much time the players have.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use crate::Refusal;
use crate::refusal::within;

const MOVE_SECONDS: RangeInclusive<u32> = 5..=3600;
const BANK_SECONDS: RangeInclusive<u32> = 30..=10_800;
const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=180;
const MOVE_DAYS: RangeInclusive<u32> = 1..=14;

/// How much time the players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPace", into = "StoredPace")]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Pace {
    /// As long as they like.
    #[default]
    NoClock,
    /// The same time for each move.
    PerMove { seconds: u32 },
    /// A time for the whole match, to which each move adds `increment` seconds.
    Bank { seconds: u32, increment: u32 },
    /// Days for each move, whether or not its player is connected.
    Days { days: u32 },
}

/// A pace as the API spells it, with 0 for what is not set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub struct PaceFields {
    pub move_seconds: u32,
    pub bank_seconds: u32,
    pub increment_seconds: u32,
    pub move_days: u32,
}

impl Pace {
    /// The same time for each move, or with 0 no clock.
    pub fn per_move(seconds: u32) -> Self {
        if seconds == 0 { Self::NoClock } else { Self::PerMove { seconds } }
    }

    /// Whether a match may wait for days: it has days for a move, or no clock.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::NoClock | Self::Days { .. })
    }

    /// Whether it gives days for a move.
    pub fn has_days(self) -> bool {
        self.days().is_some()
    }

    pub(crate) fn days(self) -> Option<Duration> {
        let Self::Days { days } = self else { return None };
        Some(Duration::from_hours(24) * days)
    }

    /// The bank that each seat starts with.
    pub(crate) fn bank(self) -> Option<Duration> {
        let Self::Bank { seconds, .. } = self else { return None };
        Some(Duration::from_secs(seconds.into()))
    }

    /// A bank after a move that left it at `left`. One that has run out gets the shortest time for
    /// a move, or else a stand-in would make all of its seat's moves at once.
    pub(crate) fn bank_after_move(self, left: Duration) -> Duration {
        let increment = PaceFields::from(self).increment_seconds;
        let least = if left.is_zero() { *MOVE_SECONDS.start() } else { 0 };
        left + Duration::from_secs(increment.max(least).into())
    }

    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        match self {
            Self::NoClock => {}
            Self::PerMove { seconds } => {
                within("move_seconds", "the time for each move", seconds, MOVE_SECONDS)?
            }
            Self::Bank { seconds, increment } => {
                within("bank_seconds", "the time bank", seconds, BANK_SECONDS)?;
                within("increment_seconds", "the increment", increment, INCREMENT_SECONDS)?
            }
            Self::Days { days } if MOVE_DAYS.contains(&days) => {}
            Self::Days { days } => return Err(Refusal::DaysOutOfRange { days, range: MOVE_DAYS }),
        }
        Ok(self)
    }
}

impl TryFrom<PaceFields> for Pace {
    type Error = Refusal;

    fn try_from(fields: PaceFields) -> Result<Self, Refusal> {
        let PaceFields { move_seconds, bank_seconds, increment_seconds, move_days } = fields;
        match (move_seconds, bank_seconds, increment_seconds, move_days) {
            (seconds, 0, 0, 0) => Self::per_move(seconds),
            (0, 0, 0, days) => Self::Days { days },
            (_, 0, 1.., _) => return Err(Refusal::IncrementWithoutBank),
            (0, seconds, increment, 0) => Self::Bank { seconds, increment },
            _ => return Err(Refusal::MixedPaces),
        }
        .checked()
    }
}

impl From<Pace> for PaceFields {
    fn from(pace: Pace) -> Self {
        let unset = Self::default();
        match pace {
            Pace::NoClock => unset,
            Pace::PerMove { seconds } => Self { move_seconds: seconds, ..unset },
            Pace::Bank { seconds, increment } => {
                Self { bank_seconds: seconds, increment_seconds: increment, ..unset }
            }
            Pace::Days { days } => Self { move_days: days, ..unset },
        }
    }
}

/// Earlier releases stored the seconds for each move, as a number or `null`. They fail to read the
/// other two forms, and so never play such a match at the wrong pace.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPace {
    Seconds(Option<u32>),
    Bank { bank: u32, increment: u32 },
    Days { days: u32 },
}

impl From<StoredPace> for Pace {
    fn from(stored: StoredPace) -> Self {
        match stored {
            StoredPace::Seconds(seconds) => Self::per_move(seconds.unwrap_or(0)),
            StoredPace::Bank { bank, increment } => Self::Bank { seconds: bank, increment },
            StoredPace::Days { days } => Self::Days { days },
        }
    }
}

impl From<Pace> for StoredPace {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::NoClock => Self::Seconds(Some(0)),
            Pace::PerMove { seconds } => Self::Seconds(Some(seconds)),
            Pace::Bank { seconds, increment } => Self::Bank { bank: seconds, increment },
            Pace::Days { days } => Self::Days { days },
        }
    }
}

/// In a room's settings no clock is stored as `null`, and everywhere else as 0.
pub(crate) fn null_for_no_clock<S: Serializer>(pace: &Pace, to: S) -> Result<S::Ok, S::Error> {
    Some(pace).filter(|&&pace| pace != Pace::NoClock).serialize(to)
}
