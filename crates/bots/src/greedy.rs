//! One move of look-ahead.

use parlour_engine::{Bot, BotError, Decision, Game, Pcg32, Turn};

use crate::scorer::scorer;

/// Makes the move after which it stands best against its strongest rival.
///
/// In a game without an evaluator it takes a win, avoids ending the match with a loss, and
/// otherwise picks at random.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy {
    profile: usize,
}

impl Greedy {
    /// A bot with the game's default profile.
    pub fn new() -> Self {
        Self::default()
    }

    /// Judges by this index in [`Game::PROFILES`].
    pub fn with_profile(self, profile: usize) -> Self {
        Self { profile }
    }
}

impl<G: Game> Bot<G> for Greedy {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        let mut rng = Pcg32::seeded(turn.seed);
        let state = turn.determinize(rng.next_u64())?;
        let scorer = scorer(turn.game, self.profile);
        Ok(Decision::plain(scorer.best_move(&state, turn.seat, turn.moves, &mut rng)))
    }
}
