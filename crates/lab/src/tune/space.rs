//! The variants that a search may try.

use std::collections::BTreeSet;

use parlour_catalog::{CatalogError, Rules};
use parlour_engine::{
    Pcg32, Variant,
    text::{fold, quote},
};

use crate::{SpecError, knob::with_setting};

/// Ranges that allow more variants are sampled.
const MAX_CANDIDATES: usize = 128;
const MAX_RANGES: usize = 6;
const MAX_VALUES: usize = 1000;

/// The values to try for one key.
pub(super) struct Range {
    key: String,
    values: Vec<String>,
    /// Its spelling on the command line.
    pub text: String,
}

/// Reads ranges such as `win=12..16`, `pearl.points=-2..6` and `card77.cost=W7U3|W6U3`.
pub(super) fn parse(texts: &[String], rules: &Rules) -> Result<Vec<Range>, SpecError> {
    let texts = texts.iter().flat_map(|text| text.split(';')).filter(|text| !fold(text).is_empty());
    let ranges = texts.map(|text| Range::parse(text, rules)).collect::<Result<Vec<_>, _>>()?;
    if !(1..=MAX_RANGES).contains(&ranges.len()) {
        let count = ranges.len();
        return Err(SpecError::Tuning(format!(
            "give 1 to {MAX_RANGES} ranges, not {count}; a range is KEY=LOW..HIGH or KEY=A|B|C"
        )));
    }
    let mut keys = BTreeSet::new();
    match ranges.iter().find(|range| !keys.insert(&range.key)) {
        Some(again) => Err(SpecError::Tuning(format!("{} has two ranges", again.key))),
        None => Ok(ranges),
    }
}

impl Range {
    fn parse(text: &str, rules: &Rules) -> Result<Self, SpecError> {
        let (key, values) = text.split_once('=').ok_or_else(|| malformed(text))?;
        let values = match values.split_once("..").filter(|_| !values.contains('|')) {
            Some((low, high)) => between(low, high).ok_or_else(|| malformed(text))?,
            None => values.split('|').map(|value| value.trim().to_owned()).collect(),
        };
        if values.len() > MAX_VALUES {
            return Err(malformed(text));
        }
        let (mut seen, mut distinct) = (BTreeSet::new(), Vec::new());
        for value in values {
            let variant = Variant::parse(&format!("{key}={value}"), rules.listing().keys());
            if seen.insert(variant.map_err(CatalogError::from)?.to_string()) {
                distinct.push(value);
            }
        }
        Ok(Self { key: fold(key), values: distinct, text: text.trim().to_owned() })
    }
}

fn between(low: &str, high: &str) -> Option<Vec<String>> {
    let [low, high] =
        [low, high].map(|end| end.trim().replace('\u{2212}', "-").parse::<i64>().ok());
    let (low, high) = low.zip(high).filter(|(low, high)| low <= high)?;
    Some((low..=high).take(MAX_VALUES + 1).map(|n| n.to_string()).collect())
}

fn malformed(text: &str) -> SpecError {
    SpecError::Tuning(format!(
        "{} is not a range; write KEY=LOW..HIGH or KEY=A|B|C, with 1 to {MAX_VALUES} values",
        quote(text)
    ))
}

pub(super) fn combinations(ranges: &[Range]) -> u64 {
    ranges.iter().map(|range| range.values.len() as u64).product()
}

/// The playable variants that the ranges make of `start`, each once and in its canonical form.
pub(super) fn variants(
    ranges: &[Range],
    start: &Rules,
    seed: u64,
) -> Result<Vec<String>, SpecError> {
    let (mut variants, mut refusal) = (Vec::new(), None);
    for number in sample(combinations(ranges), seed) {
        match start.listing().rules(start.seats(), &combination(ranges, start.variant(), number)) {
            Ok(rules) if variants.iter().any(|known| known == rules.variant()) => {}
            Ok(rules) => variants.push(rules.variant().to_owned()),
            Err(error) => refusal = Some(error),
        }
    }
    match refusal.filter(|_| variants.is_empty()) {
        Some(error) => Err(error.into()),
        None => Ok(variants),
    }
}

/// All numbers below `count`, or as many as a search can try.
fn sample(count: u64, seed: u64) -> BTreeSet<u64> {
    let (mut rng, mut drawn) = (Pcg32::seeded(seed), BTreeSet::new());
    while (drawn.len() as u64) < count.min(MAX_CANDIDATES as u64) {
        drawn.insert(rng.next_u64() % count);
    }
    drawn
}

/// `start` with one value from each range, chosen by the digits of `number`.
fn combination(ranges: &[Range], start: &str, mut number: u64) -> String {
    ranges.iter().rev().fold(start.to_owned(), |variant, Range { key, values, .. }| {
        let value = &values[(number % values.len() as u64) as usize];
        number /= values.len() as u64;
        with_setting(&variant, key, value)
    })
}
