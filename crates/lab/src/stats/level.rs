//! How sure intervals and tests are.

use super::{ALPHA, Z95, two_sided_p};

/// An error rate, and the standard errors on each side of an interval that go with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// The chance that one interval misses, or that one test errs.
    pub alpha: f64,
    /// The half-width of an interval, in standard errors.
    pub z: f64,
}

impl Level {
    /// For figures that are looked at once.
    pub const USUAL: Self = Self { alpha: ALPHA, z: Z95 };

    /// For figures that are looked at so many times, to decide whether to stop. The looks share the
    /// usual error rate, so an interval holds at 95% whichever look is the last.
    pub fn for_looks(looks: usize) -> Self {
        let alpha = ALPHA / looks as f64;
        if looks <= 1 {
            Self::USUAL
        } else {
            Self { alpha, z: least_z(|z| two_sided_p(z) <= alpha) }
        }
    }
}

/// The least number of standard errors that is enough. Beyond 12, a p-value is below 10⁻³⁰ and not
/// worth telling apart.
pub(super) fn least_z(is_enough: impl Fn(f64) -> bool) -> f64 {
    let (mut short, mut enough) = (0.0, 12.0);
    for _ in 0..40 {
        let z = f64::midpoint(short, enough);
        if is_enough(z) { enough = z } else { short = z }
    }
    short
}
