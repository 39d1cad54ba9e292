//! The plans that an audit's matches are played by.

use parlour_catalog::{BotSpec, Rules};
use parlour_engine::{Information, derive_seed};

use super::effort;
use crate::{Kind, MAX_MATCHES, Plan, Spec, SpecError};

/// The share of a noisy bot's moves that are random.
pub(super) const NOISE: f64 = 1.0 / BotSpec::NOISE as f64;

/// The parts of an audit that have deals of their own.
#[derive(Clone, Copy)]
pub(super) enum Deals {
    Survey,
    Confirmation,
    Luck,
    Skill,
}

impl Deals {
    /// Each style gets others too, so that their verdicts are independent.
    pub fn of(self, plan: &Plan, nth: usize) -> Plan {
        plan.with_deals(derive_seed(
            derive_seed(plan.spec().seed, u64::MAX - self as u64),
            nth as u64,
        ))
    }
}

/// A plan of an audit's bots. It has as many matches as may be, since a budget decides how many are played.
pub(super) fn open_plan(
    rules: &Rules,
    audit: &Spec,
    kind: Kind,
    bots: Vec<&str>,
) -> Result<Plan, SpecError> {
    let learns = bots.iter().any(|bot| rules.bot(bot).is_ok_and(|bot| bot.is_learned()));
    let training = rules.workload().training(effort::TRAINING.of(audit.effort.unwrap_or_default()));
    let spec = Spec {
        kind,
        players: Some(rules.seats()),
        bots: bots.into_iter().map(str::to_owned).collect(),
        games: MAX_MATCHES - MAX_MATCHES % (2 * rules.seats() as u64),
        effort: None,
        training: learns.then_some(training),
        ..audit.clone()
    };
    let plan = Plan::among_variants(rules.listing(), spec)?;
    Ok(if needs_noise(rules) { plan.with_noise() } else { plan })
}

/// Whether all of an audit's bots are noisy. In a game without chance they would otherwise repeat a
/// single match.
pub(super) fn needs_noise(rules: &Rules) -> bool {
    rules.info().information == Information::Perfect
}
