//! The matches played under one set of rules.

use std::collections::BTreeMap;

use parlour_catalog::{Observation, Playout, Rules, Trial};
use parlour_engine::{Outcome, Roles, Seat};
use serde::{Deserialize, Serialize};

use super::{
    DistinctSketch, Histogram, ItemTally, RatioTally, SubjectTally,
    course::CourseTally,
    deals::{self, DealTally},
    items::item_counts,
    merge_fields, slot,
};
use crate::stats::{Proportion, ratio};

/// Matches that the move limit cut off are in `cut_off`, `variety` and `moves`, and nowhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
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
    /// By their place among the distinct names.
    pub roles: Vec<RoleTally>,
    /// For each number of sides, the finished matches in which some seats were partners.
    pub team_matches: Vec<u64>,
    /// For two roles at one table: the first one's score, over that of both. See [`match_up`].
    pub match_ups: BTreeMap<usize, RatioTally>,
    pub moves: u64,
    pub deals: Vec<DealTally>,
    /// These two hold only the matches that were observed.
    pub subjects: Vec<SubjectTally>,
    #[serde(skip_serializing_if = "CourseTally::is_empty")]
    pub course: CourseTally,
}

merge_fields!(Sample: finished, cut_off, draws, seats, bots, lengths, points, winners_points,
    margins, items, variety, roles, team_matches, match_ups, moves, deals, subjects, course);

impl Sample {
    /// Counts a match. `seating` has each seat's bot, and is empty when people played.
    pub fn add(&mut self, playout: &Playout, rules: &Rules, seating: &[usize]) {
        let seats = rules.seats();
        self.variety.add(&playout.moves);
        self.moves += u64::from(playout.length());
        if playout.hit_move_limit {
            self.cut_off += 1;
            return;
        }
        self.finished += 1;
        self.draws += u64::from(is_draw(playout));
        self.lengths.add(playout.length());
        for seat in 0..seats {
            slot(&mut self.seats, seat).add(playout.outcome, seat);
        }
        for (seat, &bot) in seating.iter().enumerate() {
            slot(&mut self.bots, bot).add(playout.outcome, seat);
        }
        if playout.sides < seats {
            *slot(&mut self.team_matches, playout.sides) += 1;
        }
        self.add_roles(playout, rules);
        let pools = &rules.subjects().pools;
        deals::add(&mut self.deals, playout, pools);
        for (item, counts) in item_counts(playout, pools).into_iter().enumerate() {
            slot(&mut self.items, item).add(counts);
        }
        if let Some(points) = &playout.points {
            self.add_points(points, playout.outcome);
        }
    }

    /// As [`Sample::add`], for a match that was observed with these trials.
    pub fn add_observed(
        &mut self,
        observation: &Observation,
        trials: &[Trial],
        rules: &Rules,
        seating: &[usize],
    ) {
        let Observation { playout, offers, effects, course } = observation;
        self.add(playout, rules, seating);
        if playout.hit_move_limit {
            return;
        }
        let mut is_met: Vec<bool> = offers.iter().map(|it| it.was_legal).collect();
        let handled = playout.items.iter().chain(&playout.dealt).map(|&(_, item)| item);
        let seen = course.iter().flat_map(|it| (0..it.seen.len()).filter(|&item| it.seen[item]));
        handled.chain(seen).for_each(|item| is_met[rules.subjects().pools[item]] = true);
        for (subject, offers) in offers.iter().enumerate() {
            let tally = slot(&mut self.subjects, subject);
            tally.met += u64::from(is_met[subject]);
            tally.choices.add(offers.chosen, offers.offered);
        }
        for (&Trial { subject, restriction }, &effect) in trials.iter().zip(effects) {
            self.subjects[subject].add_trial(restriction, effect, offers[subject]);
        }
        course.iter().for_each(|course| self.course.add(course, playout));
    }

    /// The matches in all.
    pub fn games(&self) -> u64 {
        self.finished + self.cut_off
    }

    fn add_roles(&mut self, playout: &Playout, rules: &Rules) {
        let mut present: Vec<(usize, Seat)> = Vec::new();
        for (row, name) in rules.roles().distinct().into_iter().enumerate() {
            let has_it = |&seat: &Seat| rules.roles().names[playout.roles[seat]] == name;
            let (role, seats) = (slot(&mut self.roles, row), (0..rules.seats()).filter(has_it));
            for seat in seats.clone() {
                role.seats += 1;
                role.scores.add(playout.outcome, seat);
            }
            let Some(seat) = seats.clone().next() else { continue };
            role.matches += 1;
            for &(earlier, other) in present.iter().filter(|_| playout.sides == rules.seats()) {
                let [first, second] = [other, seat].map(|seat| playout.outcome.share(seat));
                self.match_ups
                    .entry(match_up(earlier, row))
                    .or_default()
                    .add(first, first + second);
            }
            present.push((row, seat));
        }
    }

    /// A winning team has the points of its best seat.
    fn add_points(&mut self, points: &[i32], outcome: Outcome) {
        points.iter().for_each(|&points| self.points.add(points));
        let best = |won| {
            let seats = (0..points.len()).filter(|&seat| outcome.is_outright_winner(seat) == won);
            seats.map(|seat| points[seat]).max()
        };
        let Some(winner) = best(true) else { return };
        self.winners_points.add(winner);
        if let Some(runner_up) = best(false) {
            self.margins.add(i64::from(winner) - i64::from(runner_up));
        }
    }
}

/// The key of two roles in [`Sample::match_ups`], by their places among the distinct names.
pub(crate) fn match_up(earlier: usize, later: usize) -> usize {
    earlier * Roles::MOST + later
}

/// Whether there were rivals, and none of them won outright.
pub(super) fn is_draw(playout: &Playout) -> bool {
    playout.sides > 1 && playout.outcome.winning_sides() != 1
}

/// The results of the seats that had one role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoleTally {
    /// The matches in which some seat had it, and how many seats did in all.
    pub matches: u64,
    pub seats: u64,
    pub scores: ScoreTally,
}

merge_fields!(RoleTally: matches, seats, scores);

const TWELFTH: u32 = Outcome::WHOLE / 12;

/// The results of one seat, bot or role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreTally {
    pub wins: u64,
    /// In twelfths, as stored tallies have it.
    shares: u64,
    /// What ties of five or more leave over, in parts of [`Outcome::WHOLE`].
    #[serde(default)]
    rest: u64,
}

merge_fields!(ScoreTally: wins, shares, rest);

impl ScoreTally {
    pub(super) fn add(&mut self, outcome: Outcome, seat: Seat) {
        self.add_share(outcome.share(seat));
    }

    /// Counts a score in parts of [`Outcome::WHOLE`].
    pub(super) fn add_share(&mut self, share: u32) {
        self.wins += u64::from(share == Outcome::WHOLE);
        self.shares += u64::from(share / TWELFTH);
        self.rest += u64::from(share % TWELFTH);
    }

    pub fn score(self) -> f64 {
        (self.shares * u64::from(TWELFTH) + self.rest) as f64 / f64::from(Outcome::WHOLE)
    }

    /// Shared wins only lower a score's variance, so treating it as a rate errs on the safe side.
    pub fn mean_score(self, matches: u64) -> Proportion {
        Proportion { rate: ratio(self.score(), matches as f64), trials: matches as f64 }
    }
}
