//! What the site must be asked about the players before a match: blocks, and whether it is rated.

use parlour_journal::PlayerId;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Why a match is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CasualReason {
    /// A seat is empty, and all else would do.
    EmptySeat,
    /// It is played under a variant.
    Variant,
    /// A seat holds a guest or a bot, or one player holds several.
    Players,
    /// Two of its players have had enough rated matches with each other for one day.
    DailyLimit,
    /// Its players win or lose together.
    Cooperative,
    /// It is a match of a studio game.
    StudioGame,
    /// It plays on from a position of another match.
    PlayedOn,
}

/// The players of a coming match: two or more, or any number at a studio game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// Each of them once, in the order of their ids.
    pub players: Vec<PlayerId>,
    /// Whether nothing that the table knows keeps their match from being rated.
    pub may_be_rated: bool,
    /// The match, if it begins once they are cleared. With none, the table only wants to say
    /// beforehand whether it would be rated.
    pub match_id: Option<Uuid>,
    /// The game's id, if it is a studio's, which may have been withdrawn.
    pub studio_game: Option<String>,
}

/// The site's answer about a [`Lineup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearance {
    /// The site has nothing against it.
    Clear,
    /// They may play, but not for ratings.
    Casual(CasualReason),
    /// One of them has blocked another.
    Blocked,
    /// Their game has been taken down, deleted or made private.
    Withdrawn,
    /// The site can't say at the moment.
    Unknown,
}
