//! The network in integers, which give the same answers on every machine.
//!
//! Each value of each fact has a row of weights. The first layer is the sum of a position's rows, so
//! going from one position to the next takes only the rows of the facts that differ.

use std::array::from_fn;

use multiversion::multiversion;
use parlour_engine::FactKind;
use wide::u8x16;

/// The units of the first layer and of the second.
pub const WIDE: usize = 64;
pub const NARROW: usize = 16;
/// The match's result, and the final lead in points.
pub const OUTPUTS: usize = 2;

/// What 1 is in the sums of a layer, and in the weights after the first.
pub const SUM_UNIT: i32 = 1 << 9;
pub const WEIGHT_UNIT: i32 = 1 << 10;
/// With these bounds, no sum leaves its type.
pub const GREATEST_ACTIVATION: i32 = 4;
pub const GREATEST_WEIGHT: i32 = 7;

/// So many facts are compared at once.
const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDE]);

impl Row {
    pub const ZERO: Self = Self([0; WIDE]);
}

/// Where a fact's rows are. The one for its value 0 is left out, since it holds zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub kind: FactKind,
    /// The row before its first.
    pub before: u32,
}

impl Input {
    /// Lays the rows of some facts out, after one row of zeros, and says how many rows that makes.
    pub fn lay_out(kinds: impl IntoIterator<Item = FactKind>) -> (Vec<Self>, usize) {
        let mut last = 0;
        let input = |kind: FactKind| {
            last += u32::from(kind.most);
            Self { kind, before: last - u32::from(kind.most) }
        };
        let inputs = kinds.into_iter().map(input).collect();
        (inputs, last as usize + 1)
    }

    #[inline]
    pub fn row(self, value: u8) -> usize {
        let value = u32::from(value.min(self.kind.most));
        (u32::from(value > 0) * (self.before + value)) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub inputs: Vec<Input>,
    pub rows: Vec<Row>,
    pub first_bias: Row,
    pub second: [Row; NARROW],
    pub second_bias: [i16; NARROW],
    pub last: [[i16; NARROW]; OUTPUTS],
    pub last_bias: [i16; OUTPUTS],
}

/// The first layer's sums for the position that was judged last.
#[derive(Clone)]
pub struct Accumulator {
    sums: Row,
    values: Vec<u8>,
}

impl Network {
    pub fn accumulator(&self) -> Accumulator {
        Accumulator { sums: self.first_bias, values: vec![0; self.inputs.len()] }
    }

    /// The outputs for a position with these facts, each between 0 and 1.
    #[inline]
    pub fn evaluate(&self, accumulator: &mut Accumulator, values: &[u8]) -> [f32; OUTPUTS] {
        let sums = forward(self, accumulator, values);
        sums.map(|sum| squash(sum as f32 / (SUM_UNIT * WEIGHT_UNIT) as f32))
    }
}

/// An S-shaped curve from 0 to 1. A square root is the same on every machine, and `exp` is not.
#[inline]
pub fn squash(x: f32) -> f32 {
    0.5 + 0.5 * x / (1.0 + x * x).sqrt()
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn forward(network: &Network, accumulator: &mut Accumulator, values: &[u8]) -> [i32; OUTPUTS] {
    let mut sums = accumulator.sums.0;
    let mut change = |fact: usize, old: u8, new: u8| {
        let input = network.inputs[fact];
        let (old, new) = (&network.rows[input.row(old)].0, &network.rows[input.row(new)].0);
        for unit in 0..WIDE {
            sums[unit] = sums[unit].wrapping_add(new[unit]).wrapping_sub(old[unit]);
        }
    };
    let (before, values) = (&mut accumulator.values[..], &values[..network.inputs.len()]);
    for start in (0..values.len()).step_by(WORD) {
        let mut differing = differences(before, values, start);
        while differing != 0 {
            let fact = start + differing.trailing_zeros() as usize;
            change(fact, before[fact], values[fact]);
            differing &= differing - 1;
        }
    }
    before.copy_from_slice(values);
    accumulator.sums.0 = sums;

    let greatest = GREATEST_ACTIVATION * SUM_UNIT;
    let mut wide = sums;
    wide.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, greatest as i16));
    let mut narrow = [0; NARROW];
    for (sum, weights) in narrow.iter_mut().zip(&network.second) {
        *sum = dot(&weights.0, &wide);
    }
    let narrow: [i16; NARROW] = from_fn(|unit| {
        let sum = narrow[unit] >> WEIGHT_UNIT.ilog2();
        (sum + i32::from(network.second_bias[unit])).clamp(0, greatest) as i16
    });
    let output = |nth: usize| {
        dot(&network.last[nth], &narrow)
            .wrapping_add(i32::from(network.last_bias[nth]) * WEIGHT_UNIT)
    };
    [output(0), output(1)]
}

/// A bit for each of the next [`WORD`] places from `start` at which the bytes differ.
#[inline(always)]
fn differences(old: &[u8], new: &[u8], start: usize) -> u64 {
    // The last word overlaps the one before it, so that it is whole too.
    let first = start.min(old.len().saturating_sub(WORD));
    let (Some(old_word), Some(new_word)) =
        (old[first..].first_chunk::<WORD>(), new[first..].first_chunk::<WORD>())
    else {
        return old
            .iter()
            .zip(new)
            .rev()
            .fold(0, |bits, (old, new)| bits << 1 | u64::from(old != new));
    };
    let mut equal = 0;
    for (nth, (&old, &new)) in old_word.as_chunks().0.iter().zip(new_word.as_chunks().0).enumerate()
    {
        let part = u8x16::from_array(old).simd_eq(u8x16::from_array(new)).to_bitmask();
        equal |= u64::from(part) << (16 * nth);
    }
    !equal >> (start - first)
}

#[inline(always)]
fn dot<const N: usize>(weights: &[i16; N], values: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for unit in 0..N {
        sum = sum.wrapping_add(i32::from(weights[unit]).wrapping_mul(values[unit].into()));
    }
    sum
}
