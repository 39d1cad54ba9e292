//! The network in floats, and how it learns. Every sum has a fixed order, and Rust never fuses a
//! multiplication with an addition, so wider vectors change no result.

use std::{array::from_fn, iter::repeat_n};

use multiversion::multiversion;
use parlour_engine::{FactKind, Pcg32};

use super::matches::Fact;
use crate::learned::network::{
    GREATEST_ACTIVATION, GREATEST_WEIGHT, Input, NARROW, Network, OUTPUTS, Row, SUM_UNIT,
    WEIGHT_UNIT, WIDE, squash,
};

/// How long a weight remembers the size of its gradients, by which its steps are divided.
const MEMORY: f32 = 0.99;
/// Keeps that size above 0, and its square from becoming so small that arithmetic is slow.
const LEAST_SQUARE: f32 = 1e-6;
/// For the first layer that floor is high, so that a rare fact's noise is not blown up to a full
/// step. Its steps are larger in turn.
const LEAST_ROW_SQUARE: f32 = 0.1;
const ROW_RATE: f32 = 8.0;

/// Some weights, with all that learning keeps about them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Unit<const N: usize> {
    now: [f32; N],
    gradient: [f32; N],
    /// The mean square of the latest gradients.
    square: [f32; N],
    average: [f32; N],
    /// Rows a power of two apart would share a quarter of the processor's cache.
    _spacing: u8,
}

pub struct Weights {
    inputs: Vec<Input>,
    /// For each fact, the greatest value that it has had. Only the rows up to that are in use.
    reached: Vec<u8>,
    /// For each fact, whether it is in this batch.
    is_touched: Vec<bool>,
    rows: Vec<Unit<WIDE>>,
    /// For each row, its fact.
    fact_of: Vec<u32>,
    first_bias: Unit<WIDE>,
    second: [Unit<WIDE>; NARROW],
    second_bias: Unit<NARROW>,
    last: [Unit<NARROW>; OUTPUTS],
    last_bias: Unit<OUTPUTS>,
}

/// A position to learn from.
pub struct Sample {
    /// The row of each fact that is not 0.
    rows: Box<[u32]>,
    targets: [f32; OUTPUTS],
}

impl Sample {
    /// The number of facts that it holds.
    pub fn size(&self) -> usize {
        self.rows.len()
    }
}

impl Weights {
    pub fn new(kinds: &[FactKind], start: Option<&Network>, rng: &mut Pcg32) -> Self {
        let widened = |(nth, &kind): (usize, &FactKind)| {
            let known = start.map_or(0, |network| network.inputs[nth].kind.most);
            FactKind { most: kind.most.max(known), ..kind }
        };
        let (inputs, row_count) = Input::lay_out(kinds.iter().enumerate().map(widened));
        let rows_of = |(fact, input): (u32, &Input)| repeat_n(fact, input.kind.most.into());
        let mut weights = Self {
            fact_of: [0].into_iter().chain((0..).zip(&inputs).flat_map(rows_of)).collect(),
            reached: vec![0; inputs.len()],
            is_touched: vec![false; inputs.len()],
            inputs,
            rows: vec![Unit::of([0.0; WIDE]); row_count],
            first_bias: Unit::of([0.25; WIDE]),
            second: from_fn(|_| Unit::of(noise(rng, 0.25))),
            second_bias: Unit::of([0.25; NARROW]),
            last: from_fn(|_| Unit::of(noise(rng, 0.25))),
            last_bias: Unit::of([0.0; OUTPUTS]),
        };
        start.into_iter().for_each(|network| weights.load(network));
        weights
    }

    fn load(&mut self, network: &Network) {
        for (fact, (own, given)) in self.inputs.iter().zip(&network.inputs).enumerate() {
            self.reached[fact] = given.kind.most;
            for value in 1..=given.kind.most {
                self.rows[own.row(value)] = Unit::read(&network.rows[given.row(value)].0, SUM_UNIT);
            }
        }
        self.first_bias = Unit::read(&network.first_bias.0, SUM_UNIT);
        self.second = from_fn(|nth| Unit::read(&network.second[nth].0, WEIGHT_UNIT));
        self.second_bias = Unit::read(&network.second_bias, SUM_UNIT);
        self.last = from_fn(|nth| Unit::read(&network.last[nth], WEIGHT_UNIT));
        self.last_bias = Unit::read(&network.last_bias, SUM_UNIT);
    }

    /// The average weights in integers, without the rows of values that no fact has had.
    pub fn to_network(&self) -> Network {
        let used = self.inputs.iter().zip(&self.reached);
        let (inputs, _) =
            Input::lay_out(used.clone().map(|(it, &most)| FactKind { most, ..it.kind }));
        let mut rows = vec![Row::ZERO];
        for (input, &most) in used {
            rows.extend((1..=most).map(|value| Row(self.rows[input.row(value)].rounded(SUM_UNIT))));
        }
        Network {
            inputs,
            rows,
            first_bias: Row(self.first_bias.rounded(SUM_UNIT)),
            second: from_fn(|nth| Row(self.second[nth].rounded(WEIGHT_UNIT))),
            second_bias: self.second_bias.rounded(SUM_UNIT),
            last: from_fn(|nth| self.last[nth].rounded(WEIGHT_UNIT)),
            last_bias: self.last_bias.rounded(SUM_UNIT),
        }
    }

    /// Prepares a position, and takes the rows of any new values into use.
    pub fn sample(&mut self, facts: &[Fact], targets: [f32; OUTPUTS], rng: &mut Pcg32) -> Sample {
        let row = |fact: &Fact| {
            let (fact, value) = fact.parts();
            let (input, reached) = (self.inputs[fact], &mut self.reached[fact]);
            while *reached < value.min(input.kind.most) {
                let below = if input.kind.is_ordered { input.row(*reached) } else { 0 };
                let step: [f32; WIDE] = noise(rng, 0.1 * input.step_size(*reached + 1));
                *reached += 1;
                self.rows[input.row(*reached)] =
                    Unit::of(from_fn(|it| self.rows[below].now[it] + step[it]));
            }
            input.row(value) as u32
        };
        Sample { rows: facts.iter().map(row).collect(), targets }
    }

    pub fn add_gradient(&mut self, sample: &Sample) {
        add_gradient(self, sample);
    }

    /// Moves each weight against the gradient of the batch.
    pub fn step(&mut self, rate: f32) {
        step(self, rate);
    }

    /// Moves the averages by `share` of the way to the present weights.
    pub fn average(&mut self, share: f32) {
        for (input, &reached) in self.inputs.iter().zip(&self.reached) {
            (1..=reached).for_each(|value| self.rows[input.row(value)].blend(share));
        }
        self.second.iter_mut().chain([&mut self.first_bias]).for_each(|unit| unit.blend(share));
        self.last.iter_mut().chain([&mut self.second_bias]).for_each(|unit| unit.blend(share));
        self.last_bias.blend(share);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_gradient(weights: &mut Weights, sample: &Sample) {
    let greatest = GREATEST_ACTIVATION as f32;
    let mut wide = weights.first_bias.now;
    for &row in &sample.rows {
        add_scaled(&mut wide, 1.0, &weights.rows[row as usize].now);
    }
    wide.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, greatest));
    let mut narrow = weights.second_bias.now;
    for (sum, unit) in narrow.iter_mut().zip(&weights.second) {
        *sum = (*sum + dot(&unit.now, &wide)).clamp(0.0, greatest);
    }

    let mut narrow_error = [0.0; NARROW];
    for (nth, unit) in weights.last.iter_mut().enumerate() {
        let error =
            squash(weights.last_bias.now[nth] + dot(&unit.now, &narrow)) - sample.targets[nth];
        weights.last_bias.gradient[nth] += error;
        add_scaled(&mut unit.gradient, error, &narrow);
        add_scaled(&mut narrow_error, error, &unit.now);
    }
    mask(&mut narrow_error, &narrow);
    add_scaled(&mut weights.second_bias.gradient, 1.0, &narrow_error);
    let mut wide_error = [0.0; WIDE];
    for (unit, &error) in weights.second.iter_mut().zip(&narrow_error) {
        add_scaled(&mut unit.gradient, error, &wide);
        add_scaled(&mut wide_error, error, &unit.now);
    }
    mask(&mut wide_error, &wide);
    add_scaled(&mut weights.first_bias.gradient, 1.0, &wide_error);
    for &row in &sample.rows {
        weights.is_touched[weights.fact_of[row as usize] as usize] = true;
        add_scaled(&mut weights.rows[row as usize].gradient, 1.0, &wide_error);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(weights: &mut Weights, rate: f32) {
    let (row_rate, least) = (rate * ROW_RATE, LEAST_ROW_SQUARE);
    for (fact, input) in weights.inputs.iter().enumerate() {
        if !std::mem::take(&mut weights.is_touched[fact]) {
            continue;
        }
        let rows = &mut weights.rows[input.before as usize + 1..][..weights.reached[fact].into()];
        if !input.kind.is_ordered {
            rows.iter_mut().for_each(|row| row.step(row_rate, least));
            continue;
        }
        // What is learnt is the step from each value to the next, so a rare value profits from all.
        let mut total = [0.0; WIDE];
        for row in rows.iter_mut().rev() {
            add_scaled(&mut total, 1.0, &row.gradient);
            row.gradient = total;
        }
        let (mut total, rate) = ([0.0; WIDE], row_rate * input.step_size(rows.len() as u8));
        for row in rows {
            add_scaled(&mut total, -rate, &row.direction(least));
            row.shift(1.0, &total);
        }
    }
    weights
        .second
        .iter_mut()
        .chain([&mut weights.first_bias])
        .for_each(|unit| unit.step(rate, LEAST_SQUARE));
    weights
        .last
        .iter_mut()
        .chain([&mut weights.second_bias])
        .for_each(|unit| unit.step(rate, LEAST_SQUARE));
    weights.last_bias.step(rate, LEAST_SQUARE);
}

impl Input {
    /// The steps of an ordered fact add up, so each is smaller the more there are.
    #[inline]
    fn step_size(self, steps: u8) -> f32 {
        if self.kind.is_ordered { 1.0 / f32::from(steps).sqrt() } else { 1.0 }
    }
}

impl<const N: usize> Unit<N> {
    fn of(now: [f32; N]) -> Self {
        Self { now, gradient: [0.0; N], square: [0.01; N], average: now, _spacing: 0 }
    }

    fn read(weights: &[i16; N], unit: i32) -> Self {
        Self::of(weights.map(|weight| f32::from(weight) / unit as f32))
    }

    fn rounded(&self, unit: i32) -> [i16; N] {
        // Adding this leaves no room for a fraction, so the low bits are the nearest integer.
        const ROUNDER: f32 = (3 << 22) as f32;
        from_fn(|nth| (self.average[nth] * unit as f32 + ROUNDER).to_bits() as i16)
    }

    fn blend(&mut self, share: f32) {
        for nth in 0..N {
            self.average[nth] += share * (self.now[nth] - self.average[nth]);
        }
    }

    /// Takes the gradient, and gives it divided by its usual size.
    #[inline(always)]
    fn direction(&mut self, least: f32) -> [f32; N] {
        let mut gradient = std::mem::replace(&mut self.gradient, [0.0; N]);
        for (gradient, square) in gradient.iter_mut().zip(&mut self.square) {
            *square = MEMORY * *square + (1.0 - MEMORY) * (*gradient * *gradient + least);
            *gradient /= square.sqrt();
        }
        gradient
    }

    #[inline(always)]
    fn shift(&mut self, factor: f32, by: &[f32; N]) {
        let greatest = GREATEST_WEIGHT as f32;
        for (weight, by) in self.now.iter_mut().zip(by) {
            *weight = (*weight + factor * by).clamp(-greatest, greatest);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, least: f32) {
        let direction = self.direction(least);
        self.shift(-rate, &direction);
    }
}

fn noise<const N: usize>(rng: &mut Pcg32, size: f32) -> [f32; N] {
    from_fn(|_| size * (rng.next_u32().cast_signed() as f32 / i32::MAX as f32))
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, values: &[f32; N]) {
    for nth in 0..N {
        sums[nth] += factor * values[nth];
    }
}

/// No error passes through a unit that is off, or as far on as it goes.
#[inline(always)]
fn mask<const N: usize>(errors: &mut [f32; N], activations: &[f32; N]) {
    for nth in 0..N {
        let is_live = activations[nth] > 0.0 && activations[nth] < GREATEST_ACTIVATION as f32;
        errors[nth] = if is_live { errors[nth] } else { 0.0 };
    }
}

/// Sums in eight lanes, which is both a fixed order and one that fits a vector.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    let halves: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
