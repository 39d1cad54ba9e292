//! What statistics need of many ended matches, which is little enough to read at once.

use parlour_engine::Seat;
use time::OffsetDateTime;

use crate::{Ending, Mover, StoredHeader};

/// An ended match without its moves' texts, hashes and snapshots.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Its header.
    pub header: StoredHeader,
    /// One for each move that stands, in order.
    pub steps: Vec<Step>,
    /// When its ending was stored.
    pub ended_at: OffsetDateTime,
    /// How it ended.
    pub ending: Ending,
}

/// Who moved, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The position that it led to.
    pub number: u32,
    /// The seat that the move was made for.
    pub seat: Seat,
    /// Who really made it.
    pub by: Mover,
    /// When it was stored.
    pub at: OffsetDateTime,
    /// Whether some were told only its public form.
    pub is_private: bool,
}
