//! The bot that doesn't think.

use parlour_engine::{Bot, BotError, Decision, Game, Pcg32, Turn};

/// Picks uniformly among the legal moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Bot<G> for Random {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        Ok(Decision::plain(Pcg32::seeded(turn.seed).pick(turn.moves)))
    }
}
