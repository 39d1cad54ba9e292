//! Who took an item and won.
//!
//! Several seats can take one item in the same match, and then their results hang together. So the
//! match is the unit of sampling, and the sums here are those of a cluster-robust variance.

use parlour_catalog::Playout;
use serde::{Deserialize, Serialize};

use super::{merge_fields, slot};
use crate::stats::{Proportion, ratio};

/// One item in one match.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Haul {
    /// How often it was taken.
    pub takings: u64,
    /// How often by the sole winner.
    pub wins: u64,
}

/// Each item's haul in a match, up to the last item that was taken.
pub(super) fn hauls(playout: &Playout) -> Vec<Haul> {
    let mut hauls: Vec<Haul> = Vec::new();
    for &(seat, item) in &playout.items {
        let haul = slot(&mut hauls, item);
        haul.takings += 1;
        haul.wins += u64::from(playout.outcome.sole_winner() == Some(seat));
    }
    hauls
}

/// Sums over matches of one haul's takings and wins times another's takings and wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Products {
    sums: [[u64; 2]; 2],
}

merge_fields!(Products: sums);

impl Products {
    pub fn add(&mut self, first: Haul, second: Haul) {
        for (row, factor) in self.sums.iter_mut().zip([first.takings, first.wins]) {
            row[0] += factor * second.takings;
            row[1] += factor * second.wins;
        }
    }

    /// The sum of the products of the two residuals, each being `wins - rate * takings`.
    pub fn of_residuals(&self, [first_rate, second_rate]: [f64; 2]) -> f64 {
        let [takings, wins] = self.sums.map(|row| row[1] as f64 - second_rate * row[0] as f64);
        wins - first_rate * takings
    }
}

/// One item over many matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takings {
    /// The matches in which anybody took it.
    pub matches: u64,
    pub takings: u64,
    pub wins: u64,
    squares: Products,
}

merge_fields!(Takings: matches, takings, wins, squares);

impl Takings {
    pub(super) fn add(&mut self, haul: Haul) {
        self.matches += u64::from(haul.takings > 0);
        self.takings += haul.takings;
        self.wins += haul.wins;
        self.squares.add(haul, haul);
    }

    /// How often its owner won, worth as many independent trials as would be equally precise (Korn
    /// and Graubard), but never more than the takings.
    pub fn win_rate(&self) -> Proportion {
        let (rate, takings) = (self.rate(), self.takings as f64);
        let trials = if self.wins == 0 || self.wins == self.takings {
            self.matches as f64
        } else {
            let design_effect = self.residual_squares() / (takings * rate * (1.0 - rate));
            takings / design_effect.max(1.0)
        };
        Proportion { rate, trials }
    }

    pub(super) fn residual_squares(&self) -> f64 {
        self.squares.of_residuals([self.rate(); 2]).max(0.0)
    }

    fn rate(&self) -> f64 {
        ratio(self.wins as f64, self.takings as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trials(hauls: &[(u64, u64)]) -> f64 {
        let mut item = Takings::default();
        for &(takings, wins) in hauls.iter().cycle().take(100) {
            item.add(Haul { takings, wins });
        }
        item.win_rate().trials
    }

    #[test]
    fn takings_that_stand_or_fall_together_count_once() {
        assert_eq!(trials(&[(1, 1), (1, 0)]), 100.0);
        assert_eq!(trials(&[(3, 3), (3, 0)]), 100.0);
        assert_eq!(trials(&[(3, 3)]), 100.0);
    }

    #[test]
    fn takings_are_never_worth_more_than_their_number() {
        assert_eq!(trials(&[(2, 1)]), 200.0);
        assert_eq!(trials(&[(0, 0)]), 0.0);
    }
}
