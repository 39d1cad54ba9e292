//! Who took an item and won.
//!
//! Several seats can take one item in the same match, and then their results hang together. So the
//! match is the unit of sampling, and the sums here are those of a cluster-robust variance.

use parlour_catalog::Playout;
use serde::{Deserialize, Serialize};

use super::{merge_fields, slot};
use crate::stats::{Estimate, Proportion, ratio};

/// One item in one match.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ItemCounts {
    /// How often it was taken.
    pub times_taken: u64,
    /// How often by an outright winner.
    pub wins: u64,
}

/// Each pool of items' counts in a match, up to the last that was taken.
pub(super) fn item_counts(playout: &Playout, pools: &[usize]) -> Vec<ItemCounts> {
    let mut item_counts: Vec<ItemCounts> = Vec::new();
    for &(seat, item) in &playout.items {
        let counts = slot(&mut item_counts, pools[item]);
        counts.times_taken += 1;
        counts.wins += u64::from(playout.outcome.is_outright_winner(seat));
    }
    item_counts
}

/// Sums over matches of each of one item's two counts times each of another's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Products {
    sums: [[u64; 2]; 2],
}

merge_fields!(Products: sums);

impl Products {
    pub fn add(&mut self, first: ItemCounts, second: ItemCounts) {
        for (row, factor) in self.sums.iter_mut().zip([first.times_taken, first.wins]) {
            row[0] += factor * second.times_taken;
            row[1] += factor * second.wins;
        }
    }

    /// The sum of the products of the two residuals, each being `wins - rate * times_taken`.
    pub fn of_residuals(&self, [first_rate, second_rate]: [f64; 2]) -> f64 {
        let [times_taken, wins] = self.sums.map(|row| row[1] as f64 - second_rate * row[0] as f64);
        wins - first_rate * times_taken
    }
}

/// One item over many matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ItemTally {
    /// The matches in which anybody took it.
    pub matches: u64,
    #[serde(rename = "takings")]
    pub times_taken: u64,
    pub wins: u64,
    squares: Products,
}

merge_fields!(ItemTally: matches, times_taken, wins, squares);

impl ItemTally {
    pub(super) fn add(&mut self, counts: ItemCounts) {
        self.matches += u64::from(counts.times_taken > 0);
        self.times_taken += counts.times_taken;
        self.wins += counts.wins;
        self.squares.add(counts, counts);
    }

    /// How often its owner won, worth as many independent trials as would be equally precise (Korn
    /// and Graubard), but never more than the times that it was taken.
    pub fn win_rate(&self) -> Proportion {
        let (rate, times_taken) = (self.rate(), self.times_taken as f64);
        let trials = if self.wins == 0 || self.wins == self.times_taken {
            self.matches as f64
        } else {
            let design_effect = self.residual_squares() / (times_taken * rate * (1.0 - rate));
            times_taken / design_effect.max(1.0)
        };
        Proportion { rate, trials }
    }

    /// How often each of its `copies` was taken in a match. Its error is as if two more matches had
    /// each been one off, so that an item which nobody has taken yet is not certainly dead.
    pub fn takings(&self, matches: u64, copies: u32) -> Option<Estimate> {
        let (times, count) = (self.times_taken as f64, matches as f64 * f64::from(copies));
        let residuals = self.squares.sums[0][0] as f64 - times * times / matches as f64;
        let error = (residuals.max(0.0) + 2.0).sqrt() / count;
        (count > 0.0).then_some(Estimate::Mean { value: times / count, error, matches })
    }

    pub(super) fn residual_squares(&self) -> f64 {
        self.squares.of_residuals([self.rate(); 2]).max(0.0)
    }

    fn rate(&self) -> f64 {
        ratio(self.wins as f64, self.times_taken as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trials(item_counts: &[(u64, u64)]) -> f64 {
        let mut item = ItemTally::default();
        for &(times_taken, wins) in item_counts.iter().cycle().take(100) {
            item.add(ItemCounts { times_taken, wins });
        }
        item.win_rate().trials
    }

    #[test]
    fn owners_who_stand_or_fall_together_count_once() {
        assert_eq!(trials(&[(1, 1), (1, 0)]), 100.0);
        assert_eq!(trials(&[(3, 3), (3, 0)]), 100.0);
        assert_eq!(trials(&[(3, 3)]), 100.0);
    }

    #[test]
    fn there_are_never_more_trials_than_owners() {
        assert_eq!(trials(&[(2, 1)]), 200.0);
        assert_eq!(trials(&[(0, 0)]), 0.0);
    }
}
