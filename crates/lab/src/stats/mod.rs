//! The statistics behind every figure.
//!
//! Logarithms and exponentials come from `libm` and not from the platform, so that a figure has
//! the same bits on every machine and in WebAssembly.

mod bradley_terry;
mod contrast;
mod estimate;
mod level;
mod multiple;
mod proportion;

pub use bradley_terry::{Fit, PairResult, bradley_terry};
pub use contrast::{Contrast, correlation};
pub(crate) use estimate::{Estimate, Side, matches_to_narrow};
pub use level::Level;
pub use multiple::{benjamini_hochberg, holm};
pub use parlour_engine::interval::Z95;
pub use proportion::Proportion;
use serde::{Deserialize, Serialize};

/// The error rate of every test.
pub const ALPHA: f64 = 0.05;

/// The low and the high end of an interval. In JSON it is an array of two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval(pub f64, pub f64);

impl Interval {
    /// Whether `value` lies within it, ends included.
    pub fn contains(self, value: f64) -> bool {
        (self.0..=self.1).contains(&value)
    }

    /// Without what no gain or loss can be: more than a whole win.
    pub(crate) fn within_a_win(self) -> Self {
        Self(self.0.max(-1.0), self.1.min(1.0))
    }

    pub(crate) fn around(centre: f64, reach: f64) -> Self {
        Self(centre - reach, centre + reach)
    }
}

/// The chance that a normal variable lies more than `z` standard deviations from its mean.
fn two_sided_p(z: f64) -> f64 {
    libm::erfc(z.abs() / std::f64::consts::SQRT_2)
}

/// Student's t with the same tail as the normal `z`, by Wallace's approximation.
fn student(z: f64, freedom: f64) -> f64 {
    let scaled = z * (8.0 * freedom + 3.0) / (8.0 * freedom + 1.0);
    (freedom * libm::expm1(scaled * scaled / freedom)).sqrt()
}

/// The 95% interval of a mean of `count` values, at least 2, with this standard deviation.
pub fn mean_interval(mean: f64, deviation: f64, count: u64) -> Interval {
    let count = count as f64;
    Interval::around(mean, student(Z95, count - 1.0) * deviation / count.sqrt())
}

/// The middle one of some values, or the mean of the two in the middle.
pub(crate) fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(f64::midpoint(values[last / 2], values[values.len() / 2]))
}

/// `part / whole`, or 0 of nothing.
pub(crate) fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}
