//! What can go wrong. No error's words give away a seed, a hash or a hidden card.

use std::sync::Arc;

use parlour_catalog::CatalogError;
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
        /// The number of moves stored.
        moves: u32,
    },
    /// The game's rules have changed since the match, so it can be listed but not replayed.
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
    /// The stored rows are not what the rules produce.
    #[error("the journal is damaged: {0}")]
    Damaged(#[from] Fault),
    /// The game's code panicked, or the process is shutting down.
    #[error("the replay stopped unexpectedly")]
    ReplayStopped,
    /// Postgres failed.
    #[error("the journal's database failed: {0}")]
    Database(#[from] sqlx::Error),
}

/// Why entries were not confirmed as stored.
#[derive(Clone, Debug, thiserror::Error)]
pub enum AppendError {
    /// They don't fit the journal: something else is stored in their place, or they would leave a
    /// gap, follow an ending or be malformed. Sending them again won't help.
    #[error("the entries do not fit what the journal holds")]
    Conflict,
    /// The fence has been raised or removed, so this writer may store nothing more.
    #[error("another writer has taken over")]
    Fenced,
    /// They may or may not be stored. Send them again, under the same fence.
    #[error("the journal is unavailable: {0}")]
    Unavailable(#[source] Arc<sqlx::Error>),
}

impl From<sqlx::Error> for AppendError {
    fn from(source: sqlx::Error) -> Self {
        Self::Unavailable(Arc::new(source))
    }
}
