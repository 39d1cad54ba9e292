//! A bot that has taught itself a game. `docs/internals/learning.md` explains the method.

mod file;
mod judge;
mod model;
mod network;
mod search;
mod training;
mod tree;

use std::sync::Arc;

use parlour_engine::{Bot, BotError, Decision, Game, MoveStats, Pcg32, Turn};

pub use self::{
    file::ModelError,
    model::Model,
    training::{SelfPlay, Trainer, Workers},
};
use self::{judge::Judge, search::Search};
use crate::{Budget, scorer::pick_best};

/// Plays by a [`Model`] of the game: with one move of look-ahead, or with a search.
pub struct Learned<G: Game> {
    judge: Judge<G>,
    search: Option<(Budget, Search<G::Move>)>,
}

impl<G: Game> Learned<G> {
    /// A bot that searches within a budget, or else looks one move ahead. The model must
    /// [fit](SelfPlay::check) the rules.
    pub fn new(model: Arc<Model>, budget: Option<Budget>) -> Self {
        Self { judge: Judge::new(model), search: budget.map(|budget| (budget, Search::default())) }
    }
}

impl<G: Game> Bot<G> for Learned<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        if let [only] = *turn.moves {
            return Ok(Decision::plain(only));
        }
        if let Some((budget, search)) = &mut self.search {
            return search.decide(turn, &mut self.judge, budget.start(turn.stopwatch)?);
        }
        let rng = &mut Pcg32::seeded(turn.seed);
        let values = self.judge.look_ahead(turn, rng)?;
        let best = pick_best(0..values.len(), |nth| values[nth].mean, rng).unwrap_or_default();
        let stats = |(&choice, value): (_, &judge::Estimate)| MoveStats {
            choice,
            visits: value.samples,
            mean_score: value.mean.into(),
            proven: None,
        };
        let stats = turn.moves.iter().zip(values).map(stats).collect();
        Ok(Decision { best: turn.moves[best], stats })
    }
}
