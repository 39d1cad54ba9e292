//! A bot that has taught itself a game. `docs/internals/learning.md` explains the method.

mod file;
mod forecast;
mod guide;
mod judge;
mod model;
mod network;
mod search;
mod training;
mod tree;
mod workload;

use std::sync::Arc;

use parlour_engine::{Bot, BotError, Decision, Game, Information, MoveStats, Pcg32, Turn};

pub use self::{
    file::ModelError,
    forecast::Forecast,
    model::Model,
    training::{SelfPlay, Trainer, Workers},
    workload::Workload,
};
use self::{guide::ModelGuide, judge::Judge, search::Search};
use crate::{Budget, ismcts};

/// Plays by a [`Model`] of the game: with one move of look-ahead, or with a search.
pub struct Learned<G: Game> {
    judge: Judge<G>,
    budget: Option<Budget>,
    search: Search<G::Move>,
    /// Made when it is first wanted.
    ismcts: Option<ismcts::Search<G::Move>>,
}

impl<G: Game> Learned<G> {
    /// A bot that searches within a budget, or else looks one move ahead. The model must
    /// [fit](SelfPlay::check) the rules.
    pub fn new(model: Arc<Model>, budget: Option<Budget>) -> Self {
        Self { judge: Judge::new(model), budget, search: Search::default(), ismcts: None }
    }
}

impl<G: Game> Bot<G> for Learned<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        if let [only] = *turn.moves {
            return Ok(Decision::plain(only));
        }
        let (judge, mut rng) = (&mut self.judge, Pcg32::seeded(turn.seed));
        if let Some(meter) = self.budget.map(|it| it.start(turn.stopwatch)).transpose()? {
            if turn.game.info().information != Information::Private {
                return self.search.decide(turn, judge, meter);
            }
            // Where each redeal shows other cards, a tree of positions would never grow deep.
            let guide = &mut ModelGuide { game: turn.game, judge, rng };
            return self.ismcts.get_or_insert_with(ismcts::Search::new).decide(turn, guide, meter);
        }
        let values = judge.look_ahead(turn, &mut rng)?;
        let best = judge::best(values, &mut rng);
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
