//! A measured figure, and on which side of a margin it lies.

use super::{Interval, Proportion, Z95, two_sided_p};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Estimate {
    Rate(Proportion),
    Mean { value: f64, error: f64, matches: u64 },
}

/// Where an interval lies, against a band round some reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Above,
    Below,
    Within,
    /// It crosses an edge of the band.
    Open,
}

impl Side {
    pub fn of(Interval(low, high): Interval, reference: f64, margin: f64) -> Self {
        let (floor, ceiling) = (reference - margin, reference + margin);
        if low > ceiling {
            Self::Above
        } else if high < floor {
            Self::Below
        } else if floor <= low && high <= ceiling {
            Self::Within
        } else {
            Self::Open
        }
    }
}

impl Estimate {
    pub fn value(self) -> f64 {
        match self {
            Self::Rate(proportion) => proportion.rate,
            Self::Mean { value, .. } => value,
        }
    }

    pub fn matches(self) -> u64 {
        match self {
            Self::Rate(proportion) => proportion.trials as u64,
            Self::Mean { matches, .. } => matches,
        }
    }

    pub fn error(self) -> f64 {
        let Interval(low, high) = self.interval(Z95);
        (high - low) / (2.0 * Z95)
    }

    pub fn interval(self, z: f64) -> Interval {
        match self {
            Self::Rate(proportion) => proportion.interval_at(z),
            Self::Mean { value, error, .. } => Interval::around(value, z * error),
        }
    }

    /// The same figure, as it is known against a reference that has an `error` of its own.
    pub fn widened(self, error: f64) -> Self {
        let error = (self.error() * self.error() + error * error).sqrt();
        Self::Mean { value: self.value(), error, matches: self.matches() }
    }

    /// The two-sided p-value for the truth being the point of `band` that is nearest.
    pub fn p_value(self, Interval(low, high): Interval) -> f64 {
        let excess = self.value() - self.value().clamp(low, high);
        if excess == 0.0 { 1.0 } else { two_sided_p(excess / self.error()) }
    }
}

/// About how many matches narrow an interval from `reach` on each side to `gap`, if it took
/// `matches` to get there. It is rounded up to two digits.
pub(crate) fn matches_to_narrow(matches: u64, reach: f64, gap: f64) -> u64 {
    let factor = (reach / gap) * (reach / gap);
    let needed = (matches as f64 * factor.clamp(2.0, 1e6)).max(10.0) as u64;
    needed.next_multiple_of(10_u64.pow(needed.ilog10() - 1))
}
