//! How much one player may order, so that nobody starves the rest.

use parlour_api::experiments::GetLimitsResponse as Limits;
use parlour_lab::{Plan, QUICK_EFFORT};
use parlour_platform::Standing;

use crate::error::Error;

// A worker can't stop within a match, so the effort also bounds how long others wait for it.
const GUEST: Limits =
    Limits { matches: 10_000, effort: 300, work: 10_000 * QUICK_EFFORT, bots: 8, queued: 3 };
const MEMBER: Limits =
    Limits { matches: 1_000_000, effort: 1000, work: 10_000_000, bots: 8, queued: 10 };

pub(crate) fn of(standing: Standing) -> Limits {
    if standing == Standing::Guest { GUEST } else { MEMBER }
}

pub(crate) fn check(plan: &Plan, standing: Standing) -> Result<(), Error> {
    let limits = of(standing);
    let (matches, effort) = (plan.matches(), plan.effort());
    let asked = [
        ("spec.bots", "bots", plan.spec().bots.len() as u64, limits.bots.into()),
        ("spec.games", "matches", matches, limits.matches),
        ("spec.bots", "iterations for a bot's move", effort, limits.effort),
        ("spec.games", "matches times iterations", matches.saturating_mul(effort), limits.work),
    ];
    let Some((field, what, asked, limit)) =
        asked.into_iter().find(|(.., asked, limit)| asked > limit)
    else {
        return Ok(());
    };
    let who = if standing == Standing::Guest { "a guest" } else { "an account" };
    Err(Error::OverLimit(
        field,
        format!(
            "{who} may order at most {limit} {what}, not {asked}; the command line has no such limit"
        ),
    ))
}
