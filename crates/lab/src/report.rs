//! What an experiment found: its findings and its figures.

use std::sync::Arc;

use parlour_catalog::{Model, Rules};
use serde::{Deserialize, Serialize};

use crate::{Finding, Results, Spec, findings};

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
    /// What learned bots played by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<ModelNote>,
    /// The figures. In JSON their fields stand beside the others.
    #[serde(flatten)]
    pub results: Results,
    /// The command that gives this report again.
    pub command: String,
}

/// The model that an experiment's learned bots played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelNote {
    /// Sixteen hexadecimal digits that tell it from any other model.
    pub hash: String,
    /// The matches that it has learnt from in all.
    pub matches: u64,
}

impl Report {
    pub(crate) fn new(
        spec: &Spec,
        rules: &Rules,
        results: Results,
        model: Option<&Arc<Model>>,
        command: String,
    ) -> Self {
        Self {
            findings: findings::of_experiment(spec, &results),
            game: rules.info().id.to_owned(),
            game_name: rules.info().name.to_owned(),
            players: rules.seats(),
            variant: rules.variant().to_owned(),
            seed: spec.seed,
            model: model.map(|model| ModelNote { hash: model.hash(), matches: model.matches() }),
            results,
            command,
        }
    }

    /// The one JSON text of this report, without a final line break.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data")
    }
}
