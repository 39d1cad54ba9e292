//! Pairs of matches that share a deal and a seating, one under each set of rules.

use parlour_catalog::{Playout, Rules};
use serde::{Deserialize, Serialize};

use super::{
    Histogram, ItemTally, entry,
    items::{ItemCounts, Products, item_counts},
    merge_fields,
    sample::is_draw,
    slot,
};
use crate::stats::{Contrast, correlation};

/// A pair in which either match was cut off counts in `cut_off` alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Paired {
    pub finished: u64,
    pub cut_off: PairedCount,
    pub draws: PairedCount,
    pub seats: Vec<PairedCount>,
    pub bots: Vec<PairedCount>,
    length_sums: [u64; 2],
    length_changes: Histogram,
    pub items: Vec<PairedItem>,
}

merge_fields!(Paired: finished, cut_off, draws, seats, bots, length_sums, length_changes, items);

impl Paired {
    /// Counts a pair. `shared` has the two indices of each item that both sets of rules know.
    pub fn add(
        &mut self,
        pair: [&Playout; 2],
        rules: [&Rules; 2],
        seating: &[usize],
        shared: &[[usize; 2]],
    ) {
        let cut_off = pair.map(|playout| playout.hit_move_limit);
        self.cut_off.add(cut_off);
        if cut_off.contains(&true) {
            return;
        }
        self.finished += 1;
        self.draws.add(pair.map(is_draw));
        for (seat, &bot) in seating.iter().enumerate() {
            let won = pair.map(|playout| playout.outcome.is_outright_winner(seat));
            slot(&mut self.seats, seat).add(won);
            slot(&mut self.bots, bot).add(won);
        }
        let lengths = pair.map(Playout::length);
        self.length_sums = [0, 1].map(|side| self.length_sums[side] + u64::from(lengths[side]));
        self.length_changes.add(i64::from(lengths[0]) - i64::from(lengths[1]));
        let counts = [0, 1].map(|side| item_counts(pair[side], &rules[side].subjects().pools));
        for (row, item) in shared.iter().enumerate() {
            slot(&mut self.items, row).add([0, 1].map(|side| entry(&counts[side], item[side])));
        }
    }

    /// The mean lengths, from at least 2 finished pairs.
    pub fn lengths(&self) -> Contrast {
        let pairs = self.finished as f64;
        Contrast::Means {
            means: self.length_sums.map(|sum| sum as f64 / pairs),
            error: self.length_changes.deviation() / pairs.sqrt(),
            freedom: pairs - 1.0,
        }
    }
}

/// How often something happened on each side of a pair, and on both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PairedCount {
    pub each: [u64; 2],
    both: u64,
}

merge_fields!(PairedCount: each, both);

impl PairedCount {
    fn add(&mut self, [first, second]: [bool; 2]) {
        self.each[0] += u64::from(first);
        self.each[1] += u64::from(second);
        self.both += u64::from(first && second);
    }

    pub fn contrast(self, pairs: u64) -> Contrast {
        Contrast::paired(self.each, self.both, pairs)
    }
}

/// One item under both sets of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PairedItem {
    pub taken: PairedCount,
    sides: [ItemTally; 2],
    products: Products,
}

merge_fields!(PairedItem: taken, sides, products);

impl PairedItem {
    fn add(&mut self, item_counts: [ItemCounts; 2]) {
        self.taken.add(item_counts.map(|counts| counts.times_taken > 0));
        self.sides.iter_mut().zip(item_counts).for_each(|(side, counts)| side.add(counts));
        self.products.add(item_counts[0], item_counts[1]);
    }

    /// How often its owner won on each side.
    pub fn win_rates(&self) -> Contrast {
        let rates = self.sides.each_ref().map(ItemTally::win_rate);
        let products = self.products.of_residuals(rates.map(|proportion| proportion.rate));
        let squares = self.sides.each_ref().map(ItemTally::residual_squares);
        Contrast::Rates { rates, correlation: correlation(products, squares) }
    }
}
