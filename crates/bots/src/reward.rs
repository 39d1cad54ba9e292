//! Scores as integers, so that a tally is exact.

use parlour_engine::{MAX_SEATS, Outcome};

/// The reward for a score of 1. Changing it would change bots' moves, through rounding.
pub(crate) const FULL: u32 = 12 << 12;

/// What each seat gets from one playout, in parts of [`FULL`].
pub(crate) type Rewards = [u32; MAX_SEATS];

/// The rewards of a finished match.
#[inline]
pub(crate) fn of_outcome(outcome: Outcome) -> Rewards {
    std::array::from_fn(|seat| outcome.share_of::<FULL>(seat))
}

pub(crate) fn mean(one: Rewards, other: Rewards) -> Rewards {
    std::array::from_fn(|seat| one[seat].midpoint(other[seat]))
}

/// Squashes a lead into a reward: a half for none, three quarters for a clear one.
#[inline]
pub(crate) fn of_lead(lead: i64, clear_lead: i64) -> u32 {
    let half = i64::from(FULL / 2);
    (half + half * lead / (lead.abs() + clear_lead)) as u32
}

/// The mean score, from 0 to 1, of `visits` rewards that add up to `total`.
pub(crate) fn mean_score(total: u64, visits: u32) -> f64 {
    total as f64 / (f64::from(FULL) * f64::from(visits.max(1)))
}
