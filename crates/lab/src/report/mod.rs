//! The lab's results, in the shape of their JSON.

mod comparison;
mod difference;
mod distribution;
mod items;
mod league;
mod summary;

pub use comparison::Comparison;
pub(crate) use difference::Differences;
pub use difference::{Difference, Measure};
pub use distribution::{Bin, Distribution};
pub use items::{DEAD_FRACTION, Group, ItemRow, MARGIN, Verdict};
pub use league::{League, Pair, Rating};
use serde::{Deserialize, Serialize};
pub(crate) use summary::are_copies;
pub use summary::{Points, Standing, Summary};

use crate::{Finding, Plan, Tuned, findings};

/// The fewest matches from which an item's win rate or a change of length is judged.
pub(crate) const FEWEST_TO_JUDGE: u64 = 20;

/// What an experiment found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// What matters, in the order in which to read it.
    pub findings: Vec<Finding>,
    /// The game's id.
    pub game: String,
    /// The game's name for people.
    pub game_name: String,
    /// The number of seats.
    pub players: usize,
    /// The rules, in their canonical form. Empty text is the standard ones.
    pub variant: String,
    /// The source of all chance.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// The figures. In JSON their fields stand beside the others.
    #[serde(flatten)]
    pub results: Results,
    /// The command that gives this report again.
    pub command: String,
}

/// The figures of each kind of experiment. JSON tells them apart by `kind`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Results {
    /// Of `simulate`.
    Tournament(Box<Summary>),
    /// Of `league`.
    League(League),
    /// Of `compare`.
    Compare(Box<Comparison>),
    /// Of `tune`.
    Tune(Box<Tuned>),
}

impl Report {
    pub(crate) fn new(plan: &Plan, results: Results, command: String) -> Self {
        let rules = plan.rules();
        Self {
            findings: findings::of_experiment(plan.spec(), &results),
            game: rules.info().id.to_owned(),
            game_name: rules.info().name.to_owned(),
            players: rules.seats(),
            variant: rules.variant().to_owned(),
            seed: plan.spec().seed,
            results,
            command,
        }
    }

    /// The one JSON text of this report, without a final line break.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data")
    }
}
