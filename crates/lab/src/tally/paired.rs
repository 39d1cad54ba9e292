//! Pairs of matches that share a deal and a seating, one under each set of rules.

use parlour_catalog::Playout;
use serde::{Deserialize, Serialize};

use super::{
    Histogram, Takings, entry, merge_fields, slot,
    takings::{Haul, Products, hauls},
};
use crate::stats::{Contrast, correlation};

/// A pair in which either match was cut off counts in `cut_off` alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Paired {
    pub finished: u64,
    pub cut_off: Twice,
    pub draws: Twice,
    pub seats: Vec<Twice>,
    pub bots: Vec<Twice>,
    length_sums: [u64; 2],
    length_changes: Histogram,
    pub items: Vec<PairedItem>,
}

merge_fields!(Paired: finished, cut_off, draws, seats, bots, length_sums, length_changes, items);

impl Paired {
    /// Counts a pair. `shared` has the two indices of each item that both sets of rules know.
    pub fn add(&mut self, pair: [&Playout; 2], seating: &[usize], shared: &[[usize; 2]]) {
        let cut_off = pair.map(|playout| playout.hit_move_limit);
        self.cut_off.add(cut_off);
        if cut_off.contains(&true) {
            return;
        }
        self.finished += 1;
        let winners = pair.map(|playout| playout.outcome.sole_winner());
        self.draws.add(winners.map(|winner| winner.is_none()));
        for (seat, &bot) in seating.iter().enumerate() {
            let won = winners.map(|winner| winner == Some(seat));
            slot(&mut self.seats, seat).add(won);
            slot(&mut self.bots, bot).add(won);
        }
        let lengths = pair.map(Playout::length);
        self.length_sums = [0, 1].map(|side| self.length_sums[side] + u64::from(lengths[side]));
        self.length_changes.add(i64::from(lengths[0]) - i64::from(lengths[1]));
        let hauls = pair.map(hauls);
        for (row, item) in shared.iter().enumerate() {
            slot(&mut self.items, row).add([0, 1].map(|side| entry(&hauls[side], item[side])));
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
pub(crate) struct Twice {
    pub each: [u64; 2],
    both: u64,
}

merge_fields!(Twice: each, both);

impl Twice {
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
    pub taken: Twice,
    sides: [Takings; 2],
    products: Products,
}

merge_fields!(PairedItem: taken, sides, products);

impl PairedItem {
    fn add(&mut self, hauls: [Haul; 2]) {
        self.taken.add(hauls.map(|haul| haul.takings > 0));
        self.sides.iter_mut().zip(hauls).for_each(|(side, haul)| side.add(haul));
        self.products.add(hauls[0], hauls[1]);
    }

    /// How often its owner won on each side.
    pub fn win_rates(&self) -> Contrast {
        let rates = self.sides.each_ref().map(Takings::win_rate);
        let products = self.products.of_residuals(rates.map(|proportion| proportion.rate));
        let squares = self.sides.each_ref().map(Takings::residual_squares);
        Contrast::Rates { rates, correlation: correlation(products, squares) }
    }
}
