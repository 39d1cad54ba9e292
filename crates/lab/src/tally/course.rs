//! How matches went from move to move.

use parlour_catalog::{Course, Playout};
use parlour_engine::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{Histogram, RatioTally, merge_fields, slot};

/// A match is decided once the chance of its result stays at least this.
pub(crate) const DECIDED: f32 = 0.8;
/// The lead changes when another seat's chance is this far above the leader's.
const CLEAR_LEAD: f32 = 0.1;
/// Forecasts are checked in so many bands of equal width.
pub(crate) const BANDS: usize = 5;
pub(crate) const THOUSANDTHS: f64 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CourseTally {
    /// The forced moves, over all moves.
    pub forced: RatioTally,
    /// These three are about the matches that a model followed and that had no tie.
    pub lead_changes: Histogram,
    /// The percentage of the moves that had been made when it was decided.
    pub decided: Histogram,
    pub comebacks: u64,
    pub bands: Vec<BandTally>,
    pub counters: Vec<CounterTally>,
}

merge_fields!(CourseTally: forced, lead_changes, decided, comebacks, bands, counters);

/// The forecasts within one band, and what came of them, in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BandTally {
    pub forecasts: u64,
    pub expected: u64,
    pub scored: u64,
}

merge_fields!(BandTally: forecasts, expected, scored);

/// One counter, over the seats that it is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CounterTally {
    pub last: RatioTally,
    pub peak: RatioTally,
    /// Its last value for the seats that lost, and for those that won.
    pub by_result: [RatioTally; 2],
}

merge_fields!(CounterTally: last, peak, by_result);

impl CourseTally {
    pub fn is_empty(&self) -> bool {
        self.forced.is_empty()
    }

    pub(super) fn add(&mut self, course: &Course, playout: &Playout) {
        self.forced.add(course.forced, playout.length());
        self.add_counters(course, playout);
        let (chances, outcome) = (&course.chances, playout.outcome);
        for (seat, chance) in chances.iter().flat_map(|all| (0..course.counters.len()).zip(all)) {
            let band = slot(&mut self.bands, ((chance * BANDS as f32) as usize).min(BANDS - 1));
            band.forecasts += 1;
            band.expected += (f64::from(*chance) * THOUSANDTHS) as u64;
            band.scored += (outcome.score(seat) * THOUSANDTHS) as u64;
        }
        if chances.is_empty() || outcome.winning_sides() > 1 {
            return;
        }
        let winner = outcome.winners().first();
        let of_result = |all: &[f32; MAX_SEATS]| winner.map_or(1.0 - all[0], |seat| all[seat]);
        let open =
            chances.iter().rposition(|all| of_result(all) < DECIDED).map_or(0, |last| last + 1);
        self.decided.add((100 * open / chances.len()) as i64);
        let hopeless = 0.5 / playout.sides.max(2) as f32;
        self.comebacks +=
            u64::from(winner.is_some() && chances.iter().any(|all| of_result(all) < hopeless));
        self.lead_changes.add(lead_changes(chances));
    }

    fn add_counters(&mut self, course: &Course, playout: &Playout) {
        let seats = || course.counters.iter().enumerate();
        for nth in 0..course.counters.first().map_or(0, Vec::len) {
            let tally = slot(&mut self.counters, nth);
            let count = course.counters.len() as u64;
            tally.last.add(seats().map(|(_, all)| i64::from(all[nth].last)).sum::<i64>(), count);
            tally.peak.add(seats().map(|(_, all)| i64::from(all[nth].peak)).sum::<i64>(), count);
            for (seat, all) in seats() {
                tally.by_result[usize::from(playout.outcome.includes(seat))].add(all[nth].last, 1);
            }
        }
    }
}

fn lead_changes(chances: &[[f32; MAX_SEATS]]) -> u32 {
    let (mut leader, mut changes): (Option<Seat>, u32) = (None, 0);
    for all in chances {
        let best =
            (0..MAX_SEATS).fold(0, |best, seat| if all[seat] > all[best] { seat } else { best });
        // Partners have equal chances, so the nearest rival is the best seat with a lower one.
        let rival = all.iter().copied().filter(|&chance| chance < all[best]).fold(0.0, f32::max);
        if all[best] - leader.map_or(rival, |seat| all[seat]) >= CLEAR_LEAD && rival > 0.0 {
            changes += u32::from(leader.replace(best).is_some());
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_lead_counts_and_the_first_is_no_change() {
        let changes = |firsts: &[f32]| {
            let both = |&first: &f32| {
                std::array::from_fn(|seat| [first, 1.0 - first].get(seat).copied().unwrap_or(0.0))
            };
            lead_changes(&Vec::from_iter(firsts.iter().map(both)))
        };
        assert_eq!(changes(&[0.5, 0.52, 0.48, 0.9]), 0);
        assert_eq!(changes(&[0.5, 0.7, 0.48, 0.3, 0.52, 0.2, 0.8]), 2);
    }
}
