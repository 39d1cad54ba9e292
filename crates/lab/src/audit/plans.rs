//! The plans that an audit's matches are played by.

use parlour_catalog::Rules;
use parlour_engine::{Information, derive_seed};

use super::effort;
use crate::{Kind, MAX_MATCHES, Plan, Spec, SpecError};

/// Without some random moves a bot plays a deal the same way each time. Every game would then be all
/// luck, and one without chance would be a single match.
pub(super) const RANDOM_ONE_IN: u32 = 10;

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
    let learns = bots.iter().any(|bot| bot.starts_with("learned"));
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
    Ok(random_one_in(rules).map(|one_in| plan.with_random_moves(one_in)).unwrap_or(plan))
}

/// How often the bots move at random in all of an audit's matches, if they do.
pub(super) fn random_one_in(rules: &Rules) -> Option<u32> {
    (rules.info().information == Information::Perfect).then_some(RANDOM_ONE_IN)
}
