//! The spread of lengths or points.

use serde::{Deserialize, Serialize};

use crate::tally::Histogram;

const MAX_BINS: i64 = 24;

/// Whole numbers, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// The mean.
    pub mean: f64,
    /// The standard deviation.
    pub deviation: f64,
    /// The least value that half of all don't exceed.
    pub median: i64,
    /// The least value that 90% of all don't exceed.
    pub p90: i64,
    /// The least.
    pub min: i64,
    /// The greatest.
    pub max: i64,
    /// Bins of equal width, without gaps, from the least value to the greatest.
    pub histogram: Vec<Bin>,
}

/// One bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bin {
    /// The least value in it.
    pub from: i64,
    /// The greatest value in it.
    pub to: i64,
    /// How many values it holds.
    pub count: u64,
}

impl Distribution {
    pub(crate) fn of(values: &Histogram) -> Option<Self> {
        let (min, max) = (values.iter().next()?.0, values.iter().next_back()?.0);
        Some(Self {
            mean: values.mean(),
            deviation: values.deviation(),
            median: values.percentile(50)?,
            p90: values.percentile(90)?,
            min,
            max,
            histogram: bins(values, min, max),
        })
    }
}

fn bins(values: &Histogram, min: i64, max: i64) -> Vec<Bin> {
    let width = (max - min) / MAX_BINS + 1;
    let bin = |from| Bin { from, to: from + width - 1, count: 0 };
    let mut bins: Vec<Bin> = (min..=max).step_by(width as usize).map(bin).collect();
    values.iter().for_each(|(value, count)| bins[((value - min) / width) as usize].count += count);
    bins
}
