//! The same figures for matches that people played.

use std::collections::BTreeMap;

use parlour_catalog::{MoveError, MoveRecord, Rules};
use parlour_engine::{MAX_SEATS, Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    Difference, Distribution, Finding, LeftOut, Measure, Summary,
    figures::Differences,
    findings,
    limits::{ENOUGH_MATCHES, FEWEST_TO_JUDGE},
    stats::{Contrast, Level, Proportion},
    tally::{Sample, merge_fields},
};

/// A match with a result, as the journal holds it.
#[derive(Clone, Copy)]
pub struct StoredMatch<'a> {
    /// Its seed.
    pub seed: u64,
    /// Its moves.
    pub moves: &'a [StoredMove<'a>],
    /// Each seat's score. After a resignation, the moves alone don't tell it.
    pub scores: &'a [f64],
}

/// A move of a [`StoredMatch`].
#[derive(Clone, Copy)]
pub struct StoredMove<'a> {
    /// The seat that made it.
    pub seat: Seat,
    /// The game's text for it.
    pub text: &'a str,
    /// What chance decided, in a game that records it.
    pub chance: Option<&'a str>,
    /// Whether a bot made it in a person's place.
    pub stand_in: bool,
}

/// The tally of stored matches under one set of rules. Like a [`crate::Tally`] it is of bounded
/// size and merges in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleTally {
    sample: Sample,
    left_out: BTreeMap<LeftOut, u64>,
}

merge_fields!(PeopleTally: sample, left_out);

/// What people's matches show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PeopleReport {
    /// What matters, in the order in which to read it.
    pub findings: Vec<Finding>,
    /// Whether at least `needed` matches finished.
    pub enough: bool,
    /// [`ENOUGH_MATCHES`].
    pub needed: u64,
    /// The matches that were left out, because a stand-in made most of some seat's moves.
    pub left_out: u64,
    /// All matches that were left out, by their cause.
    pub left_out_by_cause: BTreeMap<LeftOut, u64>,
    /// The figures, with no bots in them. In JSON their fields stand beside the others.
    #[serde(flatten)]
    pub summary: Summary,
    /// People minus bots. There are none unless both have enough matches.
    pub differences: Vec<Difference>,
}

impl PeopleTally {
    /// Counts a match that was played by `rules`. One that doesn't replay changes nothing.
    pub fn add(&mut self, rules: &Rules, stored: StoredMatch<'_>) -> Result<(), MoveError> {
        if (0..MAX_SEATS).any(|seat| mostly_stood_in(stored.moves, seat)) {
            self.leave_out(LeftOut::StandIns, 1);
            return Ok(());
        }
        let record = |&StoredMove { seat, text, chance, .. }| MoveRecord { seat, text, chance };
        let moves: Vec<_> = stored.moves.iter().map(record).collect();
        let outcome = Outcome::from_scores(stored.scores);
        self.sample.add(&rules.replay(stored.seed, &moves, outcome)?, rules, &[]);
        Ok(())
    }

    /// Counts matches that are not to be added.
    pub fn leave_out(&mut self, cause: LeftOut, matches: u64) {
        if matches > 0 {
            *self.left_out.entry(cause).or_default() += matches;
        }
    }

    /// Adds other matches under the same rules.
    pub fn merge(&mut self, other: &Self) {
        crate::tally::Merge::merge(self, other);
    }

    /// The report, set against the figures of `bots` under the same rules if there are any.
    pub fn report(&self, rules: &Rules, bots: Option<&Summary>) -> PeopleReport {
        let summary = Summary::of(rules, &[], &self.sample, Level::USUAL);
        let enough = summary.finished >= ENOUGH_MATCHES;
        let bots = bots.filter(|bots| enough && bots.finished >= FEWEST_TO_JUDGE);
        let differences = bots.map(|bots| differences([&summary, bots])).unwrap_or_default();
        PeopleReport {
            findings: findings::of_people(&summary, &self.left_out, &differences),
            enough,
            needed: ENOUGH_MATCHES,
            left_out: self.left_out.get(&LeftOut::StandIns).copied().unwrap_or_default(),
            left_out_by_cause: self.left_out.clone(),
            summary,
            differences,
        }
    }
}

fn mostly_stood_in(moves: &[StoredMove<'_>], seat: Seat) -> bool {
    let own = || moves.iter().filter(|step| step.seat == seat);
    2 * own().filter(|step| step.stand_in).count() > own().count()
}

/// No deals are shared, so the samples are independent.
fn differences([people, bots]: [&Summary; 2]) -> Vec<Difference> {
    let shares = |ours, theirs| {
        let ours = Proportion::of(ours, people.finished);
        Contrast::independent(ours, Proportion::of(theirs, bots.finished))
    };
    let mut rows = Differences::default();
    if let (Some(ours), Some(theirs)) = (&people.team, &bots.team) {
        rows.push(Measure::Team, shares(ours.wins, theirs.wins));
    } else {
        for (seat, (ours, theirs)) in people.seats.iter().zip(&bots.seats).enumerate() {
            rows.push(Measure::Seat { seat }, shares(ours.wins, theirs.wins));
        }
        rows.push(Measure::Draws, shares(people.draws, bots.draws));
    }
    rows.push_roles([&people.roles, &bots.roles]);
    if let (Some(ours), Some(theirs)) = (&people.length, &bots.length) {
        rows.push(Measure::Length, lengths([(ours, people.finished), (theirs, bots.finished)]));
    }
    for (ours, theirs) in people.items.iter().zip(&bots.items) {
        let wins = Contrast::independent(ours.owners_wins(), theirs.owners_wins());
        let rates = [shares(ours.taken, theirs.taken), wins];
        rows.push_item(ours, [ours.taken, theirs.taken], rates, None);
    }
    rows.judge("among people", "among bots", Level::USUAL)
}

/// Welch's error, with the smaller sample's degrees of freedom, which errs on the safe side.
fn lengths(samples: [(&Distribution, u64); 2]) -> Contrast {
    let variances = samples.map(|(length, n)| length.deviation * length.deviation / n as f64);
    Contrast::Means {
        means: samples.map(|(length, _)| length.mean),
        error: (variances[0] + variances[1]).sqrt(),
        freedom: (samples[0].1.min(samples[1].1) - 1) as f64,
    }
}
