//! How often each whole number came up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge_fields;
use crate::stats::ratio;

/// Exact counts of lengths or points. The game bounds their range, and with it this type's size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Histogram {
    counts: BTreeMap<i64, u64>,
}

merge_fields!(Histogram: counts);

impl Histogram {
    pub fn add(&mut self, value: impl Into<i64>) {
        *self.counts.entry(value.into()).or_default() += 1;
    }

    /// Each value with its count, the least first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> {
        self.counts.iter().map(|(&value, &count)| (value, count))
    }

    pub fn count(&self) -> u64 {
        self.counts.values().sum()
    }

    pub fn mean(&self) -> f64 {
        ratio(self.sum(|value| value), self.count() as f64)
    }

    /// The sample's standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        ratio(self.sum(|value| (value - mean) * (value - mean)), self.count() as f64 - 1.0).sqrt()
    }

    /// The least value that `percent` of all don't exceed.
    pub fn percentile(&self, percent: u64) -> Option<i64> {
        let (rank, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        self.iter().find_map(|(value, count)| {
            seen += count;
            (seen >= rank).then_some(value)
        })
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(value, count)| term(value as f64) * count as f64).sum()
    }
}
