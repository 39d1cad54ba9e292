//! Numbers of layouts, which on a large board are far beyond an `f64`.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Mul},
};

use super::Mark;

/// 2 to the 256th.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times [`BASE`] to the `power`, never negative.
///
/// It neither overflows nor underflows, so a sum of products is zero only if it truly is. That is
/// what makes a verdict exact although a chance is rounded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weight {
    /// Zero, or from 1 up to [`BASE`].
    digits: f64,
    power: i32,
}

impl Weight {
    pub const ZERO: Self = Self { digits: 0.0, power: 0 };
    pub const ONE: Self = Self { digits: 1.0, power: 0 };

    pub fn of(count: usize) -> Self {
        Self { digits: count as f64, power: 0 }
    }

    /// A quotient of two whole numbers above zero.
    pub fn ratio(numerator: usize, denominator: usize) -> Self {
        Self::carried(numerator as f64 / denominator as f64 * BASE, -1)
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    #[inline]
    fn carried(digits: f64, power: i32) -> Self {
        if digits < BASE {
            Self { digits, power }
        } else {
            Self { digits: digits / BASE, power: power + 1 }
        }
    }

    /// The digits that this number has at a power not below its own.
    fn digits_at(self, power: i32) -> f64 {
        // Five divisions leave nothing of any digits.
        (self.power..power).take(6).fold(self.digits, |digits, _| digits / BASE)
    }
}

impl Add for Weight {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.power == other.power {
            Self::carried(self.digits + other.digits, self.power)
        } else if self.is_zero() {
            other
        } else if other.is_zero() {
            self
        } else {
            let power = self.power.max(other.power);
            Self::carried(self.digits_at(power) + other.digits_at(power), power)
        }
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::carried(self.digits * other.digits, self.power + other.power)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

/// The sum of the products of two lists, as far as the shorter goes.
pub(super) fn dot(one: &[Weight], other: &[Weight]) -> Weight {
    one.iter().zip(other).map(|(&a, &b)| a * b).sum()
}

/// Adds `factor` times each of `source` to `target`, as far as the shorter goes.
#[inline]
pub(super) fn add_scaled(target: &mut [Weight], source: &[Weight], factor: Weight) {
    target.iter_mut().zip(source).for_each(|(sum, &weight)| *sum += weight * factor);
}

/// How the layouts divide over one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    mine: Weight,
    free: Weight,
}

impl Odds {
    pub const NONE: Self = Self { mine: Weight::ZERO, free: Weight::ZERO };

    /// Takes in layouts that put `mines` among some `cells` that are alike, this one included.
    pub fn add(&mut self, layouts: Weight, mines: usize, cells: usize) {
        self.mine += layouts * Weight::of(mines);
        self.free += layouts * Weight::of(cells - mines);
    }

    pub fn verdict(self) -> Option<Mark> {
        match (self.mine.is_zero(), self.free.is_zero()) {
            (true, _) => Some(Mark::Safe),
            (_, true) => Some(Mark::Mine),
            _ => None,
        }
    }

    pub fn chance(self) -> f64 {
        let all = self.mine + self.free;
        self.mine.digits_at(all.power) / all.digits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power_of(factor: Weight, exponent: usize) -> Weight {
        (0..exponent).fold(Weight::ONE, |product, _| product * factor)
    }

    #[test]
    fn huge_and_tiny_weights_keep_their_ratio() {
        for scale in [power_of(Weight::of(10), 5000), power_of(Weight::ratio(1, 10), 5000)] {
            let odds = Odds { mine: scale, free: scale * Weight::of(3) };
            assert!((odds.chance() - 0.25).abs() < 1e-15);
        }
    }

    #[test]
    fn a_chance_too_small_to_write_is_no_proof() {
        let odds = Odds { mine: Weight::ONE, free: power_of(Weight::of(10), 5000) };
        assert_eq!((odds.chance(), odds.verdict()), (0.0, None));
    }
}
