//! What an experiment found: its findings and its figures.

use parlour_catalog::Rules;
use serde::{Deserialize, Serialize};

use crate::{Finding, ModelNote, Results, Spec, command, findings};

/// What an experiment found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// What matters, in the order in which to read it.
    pub findings: Vec<Finding>,
    /// The game's id.
    pub game: String,
    /// The game's name for people.
    pub game_name: String,
    /// The version of its rules.
    pub rules_version: u32,
    /// The number of seats: in an audit, the fewest that it tried.
    pub players: usize,
    /// The rules, in their canonical form. Empty text is the standard ones.
    pub variant: String,
    /// The source of all chance.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// What learned bots played by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<ModelNote>,
    /// The figures. In JSON their fields stand beside the others.
    #[serde(flatten)]
    pub results: Results,
    /// The command that gives this report again.
    pub command: String,
}

impl Report {
    pub(crate) fn new(
        spec: &Spec,
        rules: &Rules,
        results: Results,
        model: Option<ModelNote>,
    ) -> Self {
        Self {
            findings: findings::of_experiment(spec, &results),
            game: rules.info().id.to_owned(),
            game_name: rules.info().name.to_owned(),
            rules_version: rules.info().rules_version,
            players: rules.seats(),
            variant: rules.variant().to_owned(),
            seed: spec.seed,
            model,
            results,
            command: command::reproducing(spec),
        }
    }

    /// The one JSON text of this report, without a final line break.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data")
    }
}
