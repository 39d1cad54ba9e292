//! One rate: Wilson's interval and the score test that it inverts.

use parlour_engine::interval::wilson;

use super::{Interval, Z95, ratio, two_sided_p};

/// A rate, and the number of independent trials that it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proportion {
    /// From 0 to 1.
    pub rate: f64,
    /// Fewer than were counted, where trials come in clusters.
    pub trials: f64,
}

impl Proportion {
    /// The share of independent trials that succeeded.
    pub fn of(successes: u64, trials: u64) -> Self {
        Self { rate: ratio(successes as f64, trials as f64), trials: trials as f64 }
    }

    /// Wilson's 95% interval. Without trials it is everything.
    pub fn interval(self) -> Interval {
        self.interval_at(Z95)
    }

    /// The two-sided p-value for the true rate being `null`.
    pub fn p_value(self, null: f64) -> f64 {
        if self.rate == null || self.trials == 0.0 {
            return 1.0;
        }
        two_sided_p((self.rate - null) * (self.trials / (null * (1.0 - null))).sqrt())
    }

    pub(crate) fn interval_at(self, z: f64) -> Interval {
        let (low, high) = wilson(self.rate, self.trials, z);
        Interval(low, high)
    }
}
