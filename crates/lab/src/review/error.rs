//! What a review can fail with.

use parlour_catalog::{CatalogError, DecideError, MoveError};
use parlour_engine::Invalid;

/// Why a match can't be reviewed.
#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    /// Its rules, or the bots that a review needs, don't exist.
    #[error(transparent)]
    Rules(#[from] CatalogError),
    /// Its start can't be read.
    #[error(transparent)]
    Start(#[from] Invalid),
    /// One of its moves can't be played again.
    #[error("the match does not replay: {0}")]
    Move(#[from] MoveError),
    /// A bot gave up.
    #[error(transparent)]
    Bot(#[from] DecideError),
}
