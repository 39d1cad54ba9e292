//! Why the report on people leaves a match out.

use serde::{Deserialize, Serialize};

/// Why a stored match of the same game, seats and variant is not among people's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    /// A stand-in made most of some seat's moves.
    StandIns,
    /// A bot had a seat.
    WithBots,
    /// It has no result.
    Abandoned,
    /// It went on after somebody resigned.
    PlayedOn,
    /// It began from a position of another match.
    FromPosition,
    /// A turn was taken back in it.
    WithTakebacks,
    /// It was played under another version of the rules.
    OtherVersion,
    /// It can't be read, or does not replay.
    Unreadable,
    /// It is older than the most that are read.
    TooOld,
}

impl LeftOut {
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::StandIns => "in which a stand-in bot made most of a player's moves",
            Self::WithBots => "with a bot at the table",
            Self::Abandoned => "abandoned without a result",
            Self::PlayedOn => "that went on after a resignation",
            Self::FromPosition => "that began from a position of another match",
            Self::WithTakebacks => "in which a turn was taken back",
            Self::OtherVersion => "under another version of the rules",
            Self::Unreadable => "that can't be replayed",
            Self::TooOld => "that are too old, since only the newest are read",
        }
    }
}
