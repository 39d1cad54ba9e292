//! What can go wrong. No error's words give away a seed, a hash or a hidden card.

use parlour_catalog::{CatalogError, Rules};
use uuid::Uuid;

use crate::Fault;

/// Why a match could not be opened or read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No match has this id.
    #[error("there is no match {0}")]
    NotFound(Uuid),
    /// Another match was opened with this id.
    #[error("match {0} is already stored with another header")]
    IdTaken(Uuid),
    /// The match has not come that far.
    #[error("there is no position {asked}: this match has positions 0 to {moves}")]
    PastTheEnd {
        /// The position that was asked for.
        asked: u32,
        /// The last position.
        moves: u32,
    },
    /// The rules of this game have changed since the match, so it can be listed but not replayed.
    #[error("the match is outdated: the rules of {0} have changed since it was played")]
    Outdated(&'static str),
    /// The match was played by a newer program, whose rules this one lacks.
    #[error("the match is under version {stored} of {game}'s rules, and this is version {current}")]
    RulesVersion {
        /// The game's name.
        game: &'static str,
        /// The match's version.
        stored: u32,
        /// The catalog's version.
        current: u32,
    },
    /// The catalog has no such game, number of seats or variant.
    #[error("the match's rules are not on offer: {0}")]
    Rules(#[from] CatalogError),
    /// This program can't load the script game that was stored with the match.
    #[error("the game's stored files can't be loaded: {0}")]
    StoredGame(String),
    /// The stored rows are not what the rules produce.
    #[error("the journal is damaged: {0}")]
    Damaged(#[from] Fault),
    /// The game's code panicked.
    #[error("the game's code failed while the match was replayed")]
    GameFailed,
    /// The process is shutting down.
    #[error("the replay stopped unexpectedly")]
    ReplayStopped,
    /// The caller has too many reads waiting.
    #[error("you have too many replays waiting on this server; try again shortly")]
    Busy,
    /// Postgres failed.
    #[cfg(feature = "postgres")]
    #[error("the journal's database failed: {0}")]
    Database(#[from] sqlx::Error),
}

impl Error {
    /// A prototype's version misses a change that random standard play never meets, so there the
    /// rules are far likelier to have changed than the rows.
    pub(crate) fn explain(fault: Fault, rules: &Rules) -> Self {
        if rules.listing().may_have_changed() {
            Self::Outdated(rules.info().name)
        } else {
            fault.into()
        }
    }
}
