//! One sum divided by another, where each match adds to both.

use serde::{Deserialize, Serialize};

use super::merge_fields;
use crate::stats::Estimate;

/// The match is the unit of sampling, so whatever hangs together within it is allowed for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatioTally {
    pub matches: u64,
    /// The sums of the numerators and of the denominators.
    sums: [i128; 2],
    squares: [i128; 2],
    products: i128,
}

merge_fields!(RatioTally: matches, sums, squares, products);

impl RatioTally {
    pub fn add(&mut self, numerator: impl Into<i128>, denominator: impl Into<i128>) {
        let pair = [numerator.into(), denominator.into()];
        self.matches += 1;
        self.sums = [0, 1].map(|nth| self.sums[nth] + pair[nth]);
        self.squares = [0, 1].map(|nth| self.squares[nth] + pair[nth] * pair[nth]);
        self.products += pair[0] * pair[1];
    }

    pub fn is_empty(&self) -> bool {
        self.matches == 0
    }

    pub fn sums(&self) -> [f64; 2] {
        self.sums.map(|sum| sum as f64)
    }

    /// The ratio, with numerators counted in parts of `unit`.
    ///
    /// Its error is as if two more matches had each been a `unit` off. Otherwise a few matches that
    /// all agree would give an interval of no width.
    pub fn ratio(&self, unit: u32) -> Option<Estimate> {
        let ([above, below], unit) = (self.sums(), f64::from(unit));
        let (ratio, squares) = (above / below, self.squares.map(|sum| sum as f64));
        let residuals =
            squares[0] - 2.0 * ratio * self.products as f64 + ratio * ratio * squares[1];
        let error = (residuals.max(0.0) + 2.0 * unit * unit).sqrt() / below / unit;
        (below > 0.0).then_some(Estimate::Mean {
            value: ratio / unit,
            error,
            matches: self.matches,
        })
    }

    /// The ratio, where both sums are counted in parts of `unit`.
    pub fn ratio_of_like(&self, unit: u32) -> Option<Estimate> {
        let (estimate, unit) = (self.ratio(unit)?, f64::from(unit));
        Some(Estimate::Mean {
            value: estimate.value() * unit,
            error: estimate.error() * unit,
            matches: self.matches,
        })
    }

    /// The ratio as it would be if each match had had the denominator `each`.
    pub fn per(&self, each: u32, unit: u32) -> Option<Estimate> {
        let (each, matches) = (i128::from(each), i128::from(self.matches));
        let sums = [self.sums[0], each * matches];
        let squares = [self.squares[0], each * each * matches];
        Self { matches: self.matches, sums, squares, products: each * self.sums[0] }.ratio(unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[(i64, i64)]) -> RatioTally {
        let mut tally = RatioTally::default();
        pairs.iter().cycle().take(10_000).for_each(|&(above, below)| tally.add(above, below));
        tally
    }

    #[test]
    fn what_stands_or_falls_together_counts_once() {
        let [alone, together] =
            [1, 3].map(|size| tally(&[(size, size), (0, size)]).ratio(1).unwrap());
        assert_eq!((alone.value(), together.value()), (0.5, 0.5));
        assert!((alone.error() - 0.005).abs() < 1e-5 && (together.error() - 0.005).abs() < 1e-5);
    }

    #[test]
    fn matches_that_all_agree_leave_some_doubt() {
        assert!(tally(&[(0, 1)]).ratio(840).unwrap().error() > 1e-4);
        assert_eq!(tally(&[(0, 0)]).ratio(840), None);
        assert_eq!(tally(&[(6, 0)]).per(2, 1).unwrap().value(), 3.0);
    }
}
