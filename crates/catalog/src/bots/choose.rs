//! Choosing a bot for some rules, with an estimate of what its moves cost.

use std::sync::Arc;

use parlour_bots::{Budget, Model};
use parlour_engine::text::fold;

use super::{BotSpec, config::BotConfig, parse::parse};
use crate::{CatalogError, Rules};

/// A live table allows this many iterations in any game, and more where a level uses more.
const LIVE_ITERATIONS: u32 = 10_000;
/// A learned search judges every move of the positions that it adds, so an iteration is dearer.
const LIVE_LEARNED_ITERATIONS: u32 = 2000;
/// About how many positions alpha-beta may visit at a live table.
const LIVE_POSITIONS: u64 = 1 << 20;
/// An iteration plays many moves, and costs about as much as alpha-beta visiting this many positions.
const POSITIONS_PER_ITERATION: u64 = 32;
/// An opening may be narrower than the rest of its game.
const LEAST_WIDTH: usize = 7;
/// A game's own bot doesn't say how far it looks. This is a shallow search's worth.
const OWN_BOT_EFFORT: u64 = 100;

const NOISY: &str = "noisy";

/// The spec of a bot that plays as `spec` does, but [sometimes](BotSpec::NOISE) at random.
pub fn noisy(spec: &str) -> String {
    format!("{spec}:{NOISY}")
}

impl Rules {
    /// Reads a bot's spec, such as `hard` or `ismcts:300`, in any letter case and spacing.
    pub fn bot(&self, spec: &str) -> Result<BotSpec, CatalogError> {
        // Under other rules than its own, a model may play far worse than plain search.
        let shipped = || self.variant().is_empty().then(|| self.shipped_model()).flatten();
        choose(spec, self, shipped).map_err(CatalogError::Bot)
    }

    /// As [`Rules::bot`], for a bot that is to play several variants alike. It gets no shipped model.
    pub fn bot_for_variants(&self, spec: &str) -> Result<BotSpec, CatalogError> {
        choose(spec, self, || None).map_err(CatalogError::Bot)
    }

    /// The [work](parlour_bots::Workload) of one of a bot's moves, by an estimate.
    pub fn move_work(&self, bot: &BotSpec) -> f64 {
        let workload = self.workload();
        let of_match = match bot.config {
            BotConfig::Random => workload.random(),
            BotConfig::Greedy { .. } => workload.greedy(),
            BotConfig::Learned { budget } => workload.learned(budget.map_or(0, |_| bot.effort)),
            _ => workload.searching(bot.effort),
        };
        of_match as f64 / workload.moves() as f64
    }
}

fn choose(
    text: &str,
    rules: &Rules,
    shipped: impl Fn() -> Option<Arc<Model>>,
) -> Result<BotSpec, String> {
    let available = rules.listing().available_bots();
    let steady = text.rsplit_once(':').filter(|(_, last)| fold(last) == NOISY).map(|it| it.0);
    let (mut config, text) = parse(steady.unwrap_or(text), available)?;
    let learns = matches!(config, BotConfig::Learned { .. });
    let learned_level = available.shelf.level(&text);
    let model = (learns || learned_level.is_some()).then(shipped).flatten();
    if let Some(spec) = learned_level.filter(|_| model.is_some()) {
        config = parse(spec, available)?.0;
    }
    let seats = rules.seats();
    if matches!(config, BotConfig::Negamax { .. }) && seats != 2 {
        return Err(format!("negamax is for 2 players, not {seats}"));
    }
    let is_level = available.named_levels().any(|(level, _)| level == text);
    Ok(BotSpec {
        is_noisy: steady.is_some(),
        text: if steady.is_some() { noisy(&text) } else { text },
        config,
        learns,
        model,
        game: rules.info().id,
        seats,
        within_live_budget: is_level || is_quick(config, rules),
        effort: effort(config, rules),
    })
}

fn effort(config: BotConfig, rules: &Rules) -> u64 {
    match (config, config.budget()) {
        (BotConfig::Negamax { depth, .. }, _) => {
            positions(depth, rules).div_ceil(POSITIONS_PER_ITERATION)
        }
        (BotConfig::Own { .. }, _) => OWN_BOT_EFFORT,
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

fn is_quick(config: BotConfig, rules: &Rules) -> bool {
    match (config, config.budget()) {
        (BotConfig::Negamax { depth, .. }, _) => positions(depth, rules) <= LIVE_POSITIONS,
        (BotConfig::Learned { .. }, Some(Budget::Iterations(count))) => {
            count <= LIVE_LEARNED_ITERATIONS
        }
        (_, Some(Budget::Iterations(count))) => count <= live_iterations(rules),
        (_, Some(Budget::Time(_))) => false,
        (_, None) => true,
    }
}

fn live_iterations(rules: &Rules) -> u32 {
    let available = rules.listing().available_bots();
    let iterations = |(level, _)| match parse(level, available).ok()?.0.budget()? {
        Budget::Iterations(count) => Some(count),
        Budget::Time(_) => None,
    };
    available.named_levels().filter_map(iterations).fold(LIVE_ITERATIONS, u32::max)
}
