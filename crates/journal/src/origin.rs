//! The position of one match that another begins from.

use std::fmt;

use parlour_catalog::{Match, Rules};
use parlour_engine::Invalid;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Where a match was played on from.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin {
    /// The other match.
    pub match_id: Uuid,
    /// The position in it.
    pub position: u32,
    /// How many moves stood there. They count towards the move limit.
    pub moves: u32,
    /// The state, as JSON. In a header it has been dealt afresh, and is secret until the match ends.
    pub snapshot: String,
}

/// Why no match can begin from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OriginError {
    /// No seat has a move.
    #[error("the game is over at that position; choose an earlier one")]
    Over,
    /// The game has secrets, and no way to deal them again.
    #[error("this game can't deal what is hidden afresh, so it can't be played on from a position")]
    CannotRedeal,
}

impl Origin {
    /// The `position` of an ended match, as it was.
    pub fn of(match_id: Uuid, position: &Match) -> Result<Self, OriginError> {
        position.to_move().ok_or(OriginError::Over)?;
        position.dealt_afresh(0).ok_or(OriginError::CannotRedeal)?;
        Ok(Self {
            match_id,
            position: position.position(),
            moves: position.moves_made(),
            snapshot: position.snapshot_json(),
        })
    }

    /// The same, with all that a spectator could not see dealt afresh. Even a seat's own hand
    /// changes, since anyone can look it up in the ended match.
    pub fn redealt(&self, rules: &Rules, seed: u64) -> Result<Self, Invalid> {
        let dealt = self.start(rules)?.dealt_afresh(seed);
        let dealt = dealt.ok_or_else(|| Invalid(OriginError::CannotRedeal.to_string()))?;
        Ok(Self { snapshot: dealt.snapshot_json(), ..*self })
    }

    /// The match that begins here, at its position 0.
    pub fn start(&self, rules: &Rules) -> Result<Match, Invalid> {
        Ok(rules.restore(&self.snapshot, self.moves)?.at_position(0))
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Origin")
            .field("match_id", &self.match_id)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
