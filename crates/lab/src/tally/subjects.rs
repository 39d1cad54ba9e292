//! How often an item, a kind or an action was on offer, and what restricting it changed.

use parlour_catalog::{Effect, Offers, Restriction};
use serde::{Deserialize, Serialize};

use super::{RatioTally, merge_fields};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SubjectTally {
    /// The matches in which it came up at all.
    pub met: u64,
    /// The times that it was chosen, over the times that it was on offer.
    #[serde(skip_serializing_if = "RatioTally::is_empty")]
    pub choices: RatioTally,
    #[serde(skip_serializing_if = "TrialTally::is_empty")]
    forbidden: TrialTally,
    #[serde(skip_serializing_if = "TrialTally::is_empty")]
    preferred: TrialTally,
}

merge_fields!(SubjectTally: met, choices, forbidden, preferred);

/// The matches that had one trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TrialTally {
    /// What the seats scored with the subject less what they scored without it, over its offers.
    pub gains: RatioTally,
    /// The moves that were played again.
    pub moves: u64,
}

merge_fields!(TrialTally: gains, moves);

impl TrialTally {
    fn is_empty(&self) -> bool {
        self.gains.is_empty()
    }
}

impl SubjectTally {
    pub(super) fn add_trial(&mut self, restriction: Restriction, effect: Effect, offers: Offers) {
        let (trial, gain) = match restriction {
            Restriction::Forbid => (&mut self.forbidden, -effect.change),
            Restriction::Prefer => (&mut self.preferred, effect.change),
        };
        trial.gains.add(gain, offers.offered);
        trial.moves += effect.moves;
    }

    pub fn trial(&self, restriction: Restriction) -> TrialTally {
        match restriction {
            Restriction::Forbid => self.forbidden,
            Restriction::Prefer => self.preferred,
        }
    }

    /// The decisions in which it could be taken or left.
    pub fn offered(&self) -> f64 {
        self.choices.sums()[1]
    }
}
