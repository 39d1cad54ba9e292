//! Information-set Monte Carlo tree search.

mod search;
mod tree;

use parlour_engine::{Bot, BotError, Decision, Evaluator, Game, Pcg32, Seat, Seats, Turn};

pub(crate) use self::search::{Guide, Search};
use crate::{
    Budget,
    budget::LIST_ROOM,
    playout::Playouts,
    reward::{self, Rewards},
    scorer::scorer,
};

/// Grows one tree over many redealt states, a fresh one for each iteration.
///
/// Each seat walks the tree by what it is told, so none can answer a move that it would not know.
/// While all are told the same, they stay at one node.
///
/// A move is explored by how often it was available. One that hasn't been tried yet starts from
/// what the evaluator thinks of it, so that a few hundred iterations go to the plausible moves. In
/// a simultaneous step any fixed choice could be exploited, so there the seats learn a mix.
pub struct Ismcts<G: Game> {
    budget: Budget,
    profile: usize,
    search: Search<G::Move>,
    moves: Vec<G::Move>,
}

impl<G: Game> Ismcts<G> {
    /// A bot with the game's default profile.
    pub fn new(budget: Budget) -> Self {
        Self { budget, profile: 0, search: Search::new(), moves: Vec::with_capacity(LIST_ROOM) }
    }

    /// Judges by this index in [`Game::PROFILES`].
    pub fn with_profile(self, profile: usize) -> Self {
        Self { profile, ..self }
    }
}

impl<G: Game> Bot<G> for Ismcts<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        let meter = self.budget.start(turn.stopwatch)?;
        if let [only] = *turn.moves {
            return Ok(Decision::plain(only));
        }
        let (scorer, rng) = (scorer(turn.game, self.profile), Pcg32::seeded(turn.seed));
        let mut playouts = Playouts { scorer, rng, seat: turn.seat, moves: &mut self.moves };
        self.search.decide(turn, &mut playouts, meter)
    }
}

impl<G: Game, E: Evaluator<G>> Guide<G> for Playouts<'_, G, E> {
    #[inline]
    fn rng(&mut self) -> &mut Pcg32 {
        &mut self.rng
    }

    #[inline]
    fn exploration(&self) -> f32 {
        Playouts::exploration(self)
    }

    #[inline]
    fn prior(&mut self, state: &G::State, mover: Seat, choice: G::Move) -> u32 {
        let lead = self.scorer.value(&self.scorer.after_move_of(state, mover, choice), mover);
        reward::of_lead(lead, self.scorer.clear_lead())
    }

    #[inline]
    fn rewards(&mut self, state: &mut G::State, last_mover: Seat, _: Seats) -> Rewards {
        self.run(state, last_mover)
    }
}
