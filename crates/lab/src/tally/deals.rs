//! How the seats fared that chance dealt an item to.

use std::collections::BTreeMap;

use parlour_catalog::Playout;
use serde::{Deserialize, Serialize};

use super::{RatioTally, merge_fields, slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealTally {
    /// The receivers' scores, over the copies dealt.
    pub scores: RatioTally,
    /// The times that a seat took a copy which it had been dealt itself.
    pub played: u64,
}

merge_fields!(DealTally: scores, played);

/// Counts a match for each item that was dealt in it.
pub(super) fn add(tallies: &mut Vec<DealTally>, playout: &Playout, pools: &[usize]) {
    let (mut held, mut sums) = (BTreeMap::new(), BTreeMap::<usize, [u64; 2]>::new());
    for &(seat, item) in &playout.dealt {
        *held.entry((seat, pools[item])).or_insert(0_u64) += 1;
        let [score, copies] = sums.entry(pools[item]).or_default();
        *score += u64::from(playout.outcome.share(seat));
        *copies += 1;
    }
    for (item, [score, copies]) in sums {
        slot(tallies, item).scores.add(score, copies);
    }
    for &(seat, item) in &playout.items {
        if let Some(left) = held.get_mut(&(seat, pools[item])).filter(|left| **left > 0) {
            *left -= 1;
            tallies[pools[item]].played += 1;
        }
    }
}
