//! How each role did.

use serde::{Deserialize, Serialize};

use crate::{
    stats::{Interval, Level, Proportion, holm, ratio},
    tally::{RoleTally, entry},
};

/// How the seats with one role did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoleRow {
    /// The role.
    pub name: String,
    /// The finished matches in which some seat had it.
    pub matches: u64,
    /// The mean score of those seats.
    pub mean_score: f64,
    /// Its 95% interval.
    pub score_interval: Interval,
    /// The mean score of a role that has no advantage.
    pub fair_share: f64,
    /// Whether the two differ, allowing for the number of roles.
    pub significant: bool,
}

impl RoleRow {
    pub(crate) fn all(
        names: &[&str],
        tallies: &[RoleTally],
        fair_share: f64,
        level: Level,
    ) -> Vec<Self> {
        let score = |index| {
            let RoleTally { matches, seats, scores } = entry(tallies, index);
            // Seats with one role may stand or fall together, so a match is one trial.
            Proportion { rate: ratio(scores.score(), seats as f64), trials: matches as f64 }
        };
        let p_values: Vec<f64> = (0..names.len()).map(|i| score(i).p_value(fair_share)).collect();
        let row = |((index, name), p_value): ((usize, &&str), f64)| Self {
            name: (*name).to_owned(),
            matches: entry(tallies, index).matches,
            mean_score: score(index).rate,
            score_interval: score(index).interval_at(level.z),
            fair_share,
            significant: p_value <= level.alpha,
        };
        names.iter().enumerate().zip(holm(&p_values)).map(row).collect()
    }

    pub(crate) fn score(&self) -> Proportion {
        Proportion { rate: self.mean_score, trials: self.matches as f64 }
    }
}
