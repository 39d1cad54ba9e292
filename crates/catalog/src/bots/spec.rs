//! A checked choice of bot.

use std::fmt;

use parlour_bots::Budget;
use parlour_engine::{Bot, Decision, Game, Turn};

use super::{parse::parse, plan::Plan};
use crate::{DecideError, Rules};

/// A live table allows this many iterations in any game, and more where a level uses more.
const LIVE_ITERATIONS: u32 = 10_000;
/// About how many positions alpha-beta may visit at a live table.
const LIVE_POSITIONS: u64 = 1 << 20;
/// An iteration plays many moves, and costs about as much as alpha-beta visiting this many positions.
const POSITIONS_PER_ITERATION: u64 = 32;
/// An opening may be narrower than the rest of its game.
const LEAST_WIDTH: usize = 7;
/// A game's own bot doesn't say how far it looks. This is a shallow search's worth.
const OWN_BOT_EFFORT: u64 = 100;

/// A bot that can play the [`Rules`] that read it, or another variant of them.
///
/// It displays as it was asked for, in the canonical spelling: `hard` stays `hard`, and
/// ` MCTS : 2s` becomes `mcts:2000ms`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotSpec {
    text: String,
    plan: Plan,
    game: &'static str,
    seats: usize,
    within_live_budget: bool,
    effort: u64,
}

impl BotSpec {
    pub(crate) fn parse(text: &str, rules: &Rules) -> Result<Self, String> {
        let roster = rules.listing().roster();
        let (plan, text) = parse(text, roster)?;
        let seats = rules.seats();
        if matches!(plan, Plan::Negamax { .. }) && seats != 2 {
            return Err(format!("negamax is for 2 players, not {seats}"));
        }
        let is_level = roster.named_levels().any(|(level, _)| level == text);
        let within_live_budget = is_level || is_quick(plan, rules);
        Ok(Self {
            text,
            plan,
            game: rules.info().id,
            seats,
            within_live_budget,
            effort: effort(plan, rules),
        })
    }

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
        matches!(self.plan.budget(), Some(Budget::Time(_)))
    }

    pub(crate) fn check_fits(&self, rules: &Rules) -> Result<(), DecideError> {
        let fits = self.game == rules.info().id && self.seats == rules.seats();
        if fits { Ok(()) } else { Err(self.misfit()) }
    }

    pub(crate) fn build<G: Game>(&self) -> Result<CheckedBot<'_, G>, DecideError> {
        Ok(CheckedBot { spec: self, bot: self.plan.build().ok_or_else(|| self.misfit())? })
    }

    fn misfit(&self) -> DecideError {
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
        let decision = self.bot.decide(turn)?;
        if !turn.moves.contains(&decision.best) {
            return Err(DecideError::IllegalChoice(self.spec.to_string()));
        }
        Ok(decision)
    }
}

fn effort(plan: Plan, rules: &Rules) -> u64 {
    match (plan, plan.budget()) {
        (Plan::Negamax { depth, .. }, _) => {
            positions(depth, rules).div_ceil(POSITIONS_PER_ITERATION)
        }
        (Plan::Own { .. }, _) => OWN_BOT_EFFORT,
        (_, Some(Budget::Iterations(count))) => count.into(),
        (_, Some(Budget::Time(_))) => u64::MAX,
        (_, None) => 1,
    }
}

/// With fair move ordering, alpha-beta visits as many positions as 3/4 of the depth has in full.
fn positions(depth: u8, rules: &Rules) -> u64 {
    let width = rules.start(0).legal_moves().len().max(LEAST_WIDTH) as u128;
    width.saturating_pow(3 * u32::from(depth)).isqrt().isqrt() as u64
}

fn is_quick(plan: Plan, rules: &Rules) -> bool {
    match (plan, plan.budget()) {
        (Plan::Negamax { depth, .. }, _) => positions(depth, rules) <= LIVE_POSITIONS,
        (_, Some(Budget::Iterations(count))) => count <= live_iterations(rules),
        (_, Some(Budget::Time(_))) => false,
        (_, None) => true,
    }
}

fn live_iterations(rules: &Rules) -> u32 {
    let roster = rules.listing().roster();
    let iterations = |(level, _)| match parse(level, roster).ok()?.0.budget()? {
        Budget::Iterations(count) => Some(count),
        Budget::Time(_) => None,
    };
    roster.named_levels().filter_map(iterations).fold(LIVE_ITERATIONS, u32::max)
}
