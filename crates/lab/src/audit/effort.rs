//! How much work an audit does, and on what.

use std::str::FromStr;

use parlour_catalog::Workload;
use parlour_engine::text::{fold, unknown};
use serde::{Deserialize, Serialize};

use super::TABLE_PROGRESS;

/// The sizes of audit. Their names are read in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// The fewest and the most seats, for a little over a minute of one core each.
    Quick,
    /// Every number of seats, for about four minutes of one core each.
    #[default]
    Normal,
    /// Four times that.
    Deep,
}

/// A share of the work on one number of seats, in percent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share(pub u64);

pub(super) const TRAINING: Share = Share(25);
pub(super) const LUCK: Share = Share(4);
pub(super) const SKILL: Share = Share(9);
/// For the main bot, each of the two others and `random`: the survey, and then the confirmation.
pub(super) const MAIN: [Share; 2] = [Share(30), Share(12)];
pub(super) const OTHER: [Share; 2] = [Share(6), Share(3)];
pub(super) const RANDOM: [Share; 2] = [Share(1), Share(1)];

impl Effort {
    const ALL: [Self; 3] = [Self::Quick, Self::Normal, Self::Deep];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }

    /// The most work for one number of seats. It is counted and not timed, so that a report is the
    /// same on every machine.
    pub(super) fn work(self) -> u64 {
        match self {
            Self::Quick => Workload::MINUTE * 5 / 4,
            Self::Normal => Workload::MINUTE * 4,
            Self::Deep => Workload::MINUTE * 16,
        }
    }
}

impl Share {
    pub fn of(self, effort: Effort) -> u64 {
        effort.work() * self.0 / 100
    }

    /// The progress that it stands for. A training shows its own.
    pub fn progress(self) -> u64 {
        TABLE_PROGRESS * self.0 / (100 - TRAINING.0)
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|effort| effort.name() == fold(text));
        known.ok_or_else(|| unknown("effort", text, &Self::ALL.map(Self::name)))
    }
}
