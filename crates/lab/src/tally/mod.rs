//! What is remembered of the matches: whole numbers only, so that sums are exact in any order.

pub(crate) mod course;
mod deals;
mod distinct;
mod duel;
mod histogram;
mod items;
pub(crate) mod luck;
mod merge;
mod paired;
mod ratio;
mod sample;
mod subjects;

use std::ops::Range;

use distinct::DistinctSketch;
pub(crate) use duel::Duel;
pub(crate) use histogram::Histogram;
pub(crate) use items::ItemTally;
pub(crate) use merge::{Merge, merge_fields};
pub(crate) use paired::Paired;
pub(crate) use sample::{RoleTally, Sample, ScoreTally, match_up};
use serde::{Deserialize, Serialize};
pub(crate) use {ratio::RatioTally, subjects::SubjectTally};

use self::luck::LuckTally;
use crate::{ModelNote, WrongTally};

/// The counts from some of a plan's work.
///
/// Its size depends on the game and the bots, not on the number of matches. The default is the
/// tally of no work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) units: u64,
    /// With `units`, this shows up a shard that was merged in place of another.
    pub(crate) index_sum: u64,
    /// A tournament, or a comparison's variant and base.
    pub(crate) samples: [Sample; 2],
    pub(crate) paired: Paired,
    /// A league's pairs.
    pub(crate) duels: Vec<Duel>,
    #[serde(default, skip_serializing_if = "LuckTally::is_empty")]
    pub(crate) luck: LuckTally,
    /// What learned bots played by. With it here, writing the report takes no model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) model: Option<ModelNote>,
}

merge_fields!(Tally: units, index_sum, samples, paired, duels, luck, model);

impl Tally {
    /// The units of work that it holds.
    pub fn units(&self) -> u64 {
        self.units
    }

    /// Refuses a tally that does not hold each of `units` once.
    pub(crate) fn check(&self, units: Range<u64>) -> Result<(), WrongTally> {
        let total = units.end - units.start;
        let index_sum = total * (units.start + units.end).saturating_sub(1) / 2;
        let is_whole = self.units == total && self.index_sum == index_sum;
        is_whole.then_some(()).ok_or(WrongTally { done: self.units, total })
    }

    /// Adds other work of the same plan. The order of merging makes no difference.
    pub fn merge(&mut self, other: &Self) {
        Merge::merge(self, other);
    }
}

/// The entry at `index`, after growing the list to reach it.
pub(crate) fn slot<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

/// The entry at `index`, which is all zeros if nothing ever reached it.
pub(crate) fn entry<T: Default + Clone>(list: &[T], index: usize) -> T {
    list.get(index).cloned().unwrap_or_default()
}
