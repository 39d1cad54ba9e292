//! How many different matches there were, in bounded memory.

use parlour_engine::{Fnv1a, derive_seed};
use serde::{Deserialize, Serialize};

use super::Merge;

/// Few enough for any JSON reader to keep a hash exact.
const HASH_BITS: u32 = 52;

/// The `KEPT` smallest hashes of the matches' moves. The more matches differ, the smaller they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DistinctSketch<const KEPT: usize>(Vec<u64>);

impl<const KEPT: usize> DistinctSketch<KEPT> {
    pub fn add(&mut self, moves: &[String]) {
        let mut hash = Fnv1a::default();
        for text in moves {
            hash.update(text.as_bytes());
            hash.update(b" ");
        }
        // FNV alone spreads short, similar texts too unevenly for the estimate.
        self.insert(derive_seed(hash.finish(), 0) >> (u64::BITS - HASH_BITS));
    }

    /// The number of different ones among `matches`: exact below `KEPT`, and beyond it an estimate
    /// with a relative error of about `1 / sqrt(KEPT)`.
    pub fn distinct(&self, matches: u64) -> u64 {
        match self.0.get(KEPT - 1) {
            None => self.0.len() as u64,
            Some(&largest) => {
                let estimate = ((KEPT as u64 - 1) << HASH_BITS) / largest.max(1);
                estimate.max(KEPT as u64).min(matches)
            }
        }
    }

    fn insert(&mut self, hash: u64) {
        if let Err(place) = self.0.binary_search(&hash) {
            self.0.insert(place, hash);
            self.0.truncate(KEPT);
        }
    }
}

impl<const KEPT: usize> Merge for DistinctSketch<KEPT> {
    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&hash| self.insert(hash));
    }
}
