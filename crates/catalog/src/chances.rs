//! Estimates of how a match will end. No seat's secrets or luck to come go into another's.

use std::sync::Arc;

use parlour_bots::Model;
use parlour_engine::Seat;

use crate::{Chances, Continuation, DecideError, Match, continuation::scores};

impl Match {
    /// Each seat's score, if the match has ended.
    pub fn final_chances(&self) -> Option<Chances> {
        self.outcome().map(scores)
    }

    /// What a model that [fits](crate::Rules::check_model) the rules expects, at a glance.
    pub fn forecast(&self, model: &Arc<Model>) -> Chances {
        self.final_chances().unwrap_or_else(|| self.state().forecast(model))
    }

    /// The best move that a search by a model finds, and the chance of the seat to move. It is for
    /// games with no secrets.
    pub fn search(
        &self,
        model: &Arc<Model>,
        iterations: u32,
        seed: u64,
    ) -> Result<(String, f32), DecideError> {
        self.state().search(self.to_move().ok_or(DecideError::Over)?, model, iterations, seed)
    }

    /// Whether others choose their moves at the same time as `seat`, or have just done so.
    pub fn is_simultaneous_for(&self, seat: Seat) -> bool {
        self.state().is_simultaneous_for(seat)
    }

    /// How one continuation of an unfinished match comes out.
    pub fn play_on(&self, continuation: &Continuation<'_>) -> Result<Chances, DecideError> {
        self.rules().check_table(continuation.bots)?;
        self.state().play_on(self.moves_made(), continuation)
    }
}
