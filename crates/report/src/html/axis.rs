//! An axis whose ends and ticks are round numbers.

use std::iter::successors;

use crate::document::NumberFormat;

/// Labels stay apart on a phone with this many steps, and one more for the rounded ends.
const MAX_STEPS: f64 = 4.5;
const FINEST_STEP: f64 = 0.1;

pub(super) struct Axis {
    format: NumberFormat,
    /// In the ticks' unit.
    step: f64,
    /// The ends, in steps.
    first: i64,
    last: i64,
}

impl Axis {
    pub fn covering(values: impl IntoIterator<Item = f64>, format: NumberFormat) -> Self {
        let (low, high) = (values.into_iter().map(|value| value * format.scale()))
            .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), x| (low.min(x), high.max(x)));
        let step = successors(Some(FINEST_STEP), |power| Some(power * 10.0))
            .take(20)
            .flat_map(|power| [power, 2.0 * power, 5.0 * power])
            .find(|step| high - low <= step * MAX_STEPS)
            .unwrap_or(FINEST_STEP);
        let first = (low / step).floor() as i64;
        Self { format, step, first, last: ((high / step).ceil() as i64).max(first + 1) }
    }

    /// How far along a value lies, from 0 to 1.
    pub fn place(&self, value: f64) -> f64 {
        self.place_step(value * self.format.scale() / self.step).clamp(0.0, 1.0)
    }

    /// Each tick's place and label.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = usize::from(self.step < 1.0);
        let unit = if matches!(self.format, NumberFormat::Percent) { "%" } else { "" };
        (self.first..=self.last).map(move |steps| {
            let label = format!("{:.decimals$}{unit}", steps as f64 * self.step);
            (self.place_step(steps as f64), label.replace('-', "\u{2212}"))
        })
    }

    fn place_step(&self, steps: f64) -> f64 {
        (steps - self.first as f64) / (self.last - self.first) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: [f64; 2], format: NumberFormat) -> String {
        let labels: Vec<_> =
            Axis::covering(values, format).ticks().map(|(_, label)| label).collect();
        labels.join(" ")
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(labels([0.437, 0.563], NumberFormat::Percent), "40% 45% 50% 55% 60%");
        assert_eq!(labels([1310.0, 1720.0], NumberFormat::Number), "1300 1400 1500 1600 1700 1800");
        assert_eq!(labels([-0.003, 0.003], NumberFormat::Points), "−0.4 −0.2 0.0 0.2 0.4");
        assert_eq!(labels([0.0, 0.0], NumberFormat::Number), "0.0 0.1");
    }
}
