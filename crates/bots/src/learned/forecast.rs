//! Who is going to win, by a model.

use std::sync::Arc;

use parlour_engine::{BotError, Game, MAX_SEATS, Seat, Turn, sides};

use super::{Model, judge::Judge, search::Search};
use crate::Budget;

/// Tells each seat's expected score as a match goes on.
pub struct Forecast<G: Game>(Judge<G>);

impl<G: Game> Forecast<G> {
    /// The model must [fit](super::SelfPlay::check) the rules.
    pub fn new(model: Arc<Model>) -> Self {
        Self(Judge::of_results(model))
    }

    /// The best move that a search finds in a game without secrets, and its seat's chance with it.
    pub fn search(
        &mut self,
        turn: &Turn<'_, G>,
        budget: Budget,
    ) -> Result<(G::Move, f32), BotError> {
        let mut search = Search::default();
        let best = search.decide(turn, &mut self.0, budget.start(turn.stopwatch)?)?.best;
        Ok((best, search.value_of(best).expect("a search chooses among its root's moves")))
    }

    /// Each seat's chance in an unfinished position. Each seat is asked about its own, from what it
    /// sees. Partners then get their mean, and rivals' chances are scaled to add up to 1.
    pub fn chances(&mut self, game: &G, state: &G::State) -> [f32; MAX_SEATS] {
        let mut own = |seat: Seat| {
            self.0.facts(game, state, seat);
            self.0.outputs(seat)[0]
        };
        let (sides, mut chances, mut total) = (sides(game, state), [0.0; MAX_SEATS], 0.0);
        for &side in &sides {
            let chance = side.into_iter().map(&mut own).sum::<f32>() / side.len() as f32;
            side.into_iter().for_each(|seat| chances[seat] = chance);
            total += chance;
        }
        if sides.len() > 1 { chances.map(|it| it / total.max(f32::EPSILON)) } else { chances }
    }
}
