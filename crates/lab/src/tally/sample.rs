//! The matches played under one set of rules.

use parlour_catalog::Playout;
use parlour_engine::{Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::{DistinctSketch, Histogram, ItemTally, items::item_counts, merge_fields, slot};
use crate::stats::{Proportion, ratio};

/// Matches that the move limit cut off are in `cut_off` and `variety`, and nowhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub finished: u64,
    pub cut_off: u64,
    pub draws: u64,
    pub seats: Vec<ScoreTally>,
    pub bots: Vec<ScoreTally>,
    pub lengths: Histogram,
    pub points: Histogram,
    pub winners_points: Histogram,
    pub margins: Histogram,
    pub items: Vec<ItemTally>,
    pub variety: DistinctSketch<512>,
}

merge_fields!(Sample: finished, cut_off, draws, seats, bots, lengths, points, winners_points,
    margins, items, variety);

impl Sample {
    /// Counts a match. `seating` has each seat's bot, and is empty when people played.
    pub fn add(&mut self, playout: &Playout, seats: usize, seating: &[usize]) {
        self.variety.add(&playout.moves);
        if playout.hit_move_limit {
            self.cut_off += 1;
            return;
        }
        self.finished += 1;
        self.draws += u64::from(playout.outcome.sole_winner().is_none());
        self.lengths.add(playout.length());
        for seat in 0..seats {
            slot(&mut self.seats, seat).add(playout.outcome, seat);
        }
        for (seat, &bot) in seating.iter().enumerate() {
            slot(&mut self.bots, bot).add(playout.outcome, seat);
        }
        for (item, counts) in item_counts(playout).into_iter().enumerate() {
            slot(&mut self.items, item).add(counts);
        }
        if let Some(points) = &playout.points {
            self.add_points(points, playout.outcome);
        }
    }

    fn add_points(&mut self, points: &[i32], outcome: Outcome) {
        points.iter().for_each(|&points| self.points.add(points));
        let Some(winner) = outcome.sole_winner() else { return };
        self.winners_points.add(points[winner]);
        let rivals = (0..points.len()).filter(|&seat| seat != winner);
        if let Some(runner_up) = rivals.map(|seat| points[seat]).max() {
            self.margins.add(i64::from(points[winner]) - i64::from(runner_up));
        }
    }
}

/// The results of one seat or one bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreTally {
    pub wins: u64,
    /// In parts of [`Outcome::WHOLE`].
    shares: u64,
}

merge_fields!(ScoreTally: wins, shares);

impl ScoreTally {
    pub(super) fn add(&mut self, outcome: Outcome, seat: Seat) {
        self.wins += u64::from(outcome.sole_winner() == Some(seat));
        self.shares += u64::from(outcome.share(seat));
    }

    pub fn score(self) -> f64 {
        self.shares as f64 / f64::from(Outcome::WHOLE)
    }

    /// Shared wins only lower a score's variance, so treating it as a rate errs on the safe side.
    pub fn mean_score(self, matches: u64) -> Proportion {
        Proportion { rate: ratio(self.score(), matches as f64), trials: matches as f64 }
    }
}
