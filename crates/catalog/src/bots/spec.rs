//! A checked choice of bot.

use std::{fmt, sync::Arc};

use parlour_bots::{Budget, Model};
use parlour_engine::{Bot, Decision, Game, Pcg32, Turn, derive_seed};

use super::config::BotConfig;
use crate::DecideError;

/// Keeps the chance of a random move apart from the bot's own.
const RANDOM_MOVE_SEED: u64 = u64::MAX;

/// A bot that can play the [`Rules`](crate::Rules) that read it, or another variant of them.
///
/// It displays as it was asked for, in the canonical spelling: `hard` stays `hard`, and
/// ` MCTS : 2s` becomes `mcts:2000ms`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotSpec {
    pub(super) text: String,
    pub(super) config: BotConfig,
    pub(super) learns: bool,
    pub(super) model: Option<Arc<Model>>,
    pub(super) game: &'static str,
    pub(super) seats: usize,
    pub(super) within_live_budget: bool,
    pub(super) effort: u64,
    pub(super) is_noisy: bool,
}

impl BotSpec {
    /// A noisy bot makes one move in so many at random.
    pub const NOISE: u32 = 10;

    /// Whether it answers soon enough for a live table: within a second or two, by an estimate.
    /// Every level does. A time budget doesn't, since its moves would depend on the server's load.
    pub fn within_live_budget(&self) -> bool {
        self.within_live_budget
    }

    /// The rough cost of one move, in iterations of a tree search: 1 without a search, and the
    /// greatest for a time budget.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Whether it has a time budget, and so decides only when it is given a stopwatch.
    pub fn needs_stopwatch(&self) -> bool {
        matches!(self.config.budget(), Some(Budget::Time(_)))
    }

    /// Whether it is `learned`, which plays by any model. A level keeps to the shipped one.
    pub fn is_learned(&self) -> bool {
        self.learns
    }

    /// Whether it can't decide until it is [given](Self::with_model) a model, since none is shipped.
    pub fn lacks_model(&self) -> bool {
        self.is_learned() && self.model.is_none()
    }

    /// The same bot with a model that [fits](crate::Rules::check_model) the rules that it is to play.
    #[must_use]
    pub fn with_model(self, model: &Arc<Model>) -> Self {
        if self.learns { Self { model: Some(Arc::clone(model)), ..self } } else { self }
    }

    /// The same bot under the same name, but noisy.
    #[must_use]
    pub fn with_noise(self) -> Self {
        Self { is_noisy: true, ..self }
    }

    pub(crate) fn model(&self) -> Option<&Arc<Model>> {
        self.model.as_ref()
    }

    pub(crate) fn check_fits(&self, game: &str, seats: usize) -> Result<(), DecideError> {
        let fits = self.game == game && self.seats == seats;
        if fits { Ok(()) } else { Err(self.other_rules_error()) }
    }

    pub(crate) fn build<G: Game>(&self) -> Result<CheckedBot<'_, G>, DecideError> {
        match self.config.build(self.model.clone()) {
            Some(bot) => Ok(CheckedBot { spec: self, bot }),
            None if self.lacks_model() => Err(DecideError::NoModel(self.text.clone())),
            None => Err(self.other_rules_error()),
        }
    }

    fn other_rules_error(&self) -> DecideError {
        DecideError::OtherRules(self.text.clone())
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A bot whose answers are checked, since a game may bring bots of its own.
pub(crate) struct CheckedBot<'a, G> {
    spec: &'a BotSpec,
    bot: Box<dyn Bot<G>>,
}

impl<G: Game> CheckedBot<'_, G> {
    pub fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, DecideError> {
        if self.spec.is_noisy {
            let mut rng = Pcg32::seeded(derive_seed(turn.seed, RANDOM_MOVE_SEED));
            if rng.below(BotSpec::NOISE) == 0 {
                return Ok(Decision::plain(rng.pick(turn.moves)));
            }
        }
        let decision = self.bot.decide(turn)?;
        if !turn.moves.contains(&decision.best) {
            return Err(DecideError::IllegalChoice(self.spec.to_string()));
        }
        Ok(decision)
    }
}
