//! One bot against itself, in rounds that go on while it has open questions and work to spare.

use parlour_catalog::Trial;

use super::effort::{Effort, Share};
use crate::{
    Plan, Tally, WrongTally,
    plan::Focus,
    stage::{Conductor, Job},
    stats::ratio,
    tally::Sample,
};

/// A pilot shows how long a bot's matches are, before a budget is spent on them.
pub(super) const PILOT_MATCHES: u64 = 16;
/// Where matches that never end take more than this share of the moves, every other measurement
/// would take many times its budget.
const MOST_ENDLESS_MOVES: f64 = 0.75;
/// The trials of a match take at most about this many times its own moves.
const REPLAYS: f64 = 6.0;
/// In a very short game, more matches than this for each percent of the work would add nothing.
const MOST_MATCHES_A_PERCENT: u64 = 4000;

/// What a bot's verdicts count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The best player, whom every question is put to.
    Main,
    /// Another style of play.
    Other,
    /// Another style, which is too slow for trials. Its few matches all go to what watching can tell.
    Watched,
    /// It finds what sensible play avoids, and judges nothing.
    Random,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub part: Part,
    pub plan: Plan,
    pub tally: Tally,
    pub share: Share,
}

impl Run {
    pub fn bot(&self) -> &str {
        &self.plan.spec().bots[0]
    }

    pub fn sample(&self) -> &Sample {
        &self.tally.samples[0]
    }

    /// The mean number of moves in its matches so far, with those that were cut off.
    pub fn length(&self) -> f64 {
        ratio(self.sample().moves as f64, self.sample().games() as f64).max(1.0)
    }

    /// Whether most of its work has gone into matches that never end.
    pub fn is_mostly_endless(&self) -> bool {
        let endless = self.sample().cut_off * u64::from(self.plan.rules().info().move_limit);
        endless as f64 > MOST_ENDLESS_MOVES * self.sample().moves as f64
    }

    fn job(&self, matches: u64, focus: Focus) -> Job {
        let (done, focus) = (self.tally.units(), focus.with_course());
        let units = done..done + matches.next_multiple_of(self.plan.rotation());
        Job { plan: self.plan.with_focus([Some(focus), None]), units }
    }
}

/// Plays the first few matches of each run that `is_chosen` by its index or itself.
pub(super) fn pilot<E: From<WrongTally>>(
    runs: &mut [Run],
    is_chosen: impl Fn(usize, &Run) -> bool,
    matches: u64,
    conductor: &mut Conductor<E>,
) -> Result<(), E> {
    let job = |(nth, run): (usize, &Run)| {
        run.job(if is_chosen(nth, run) { matches } else { 0 }, Focus::default())
    };
    let jobs = runs.iter().enumerate().map(job).collect();
    merge(runs, conductor.play_for(0, jobs)?);
    Ok(())
}

/// Spends each run's share of the work, in rounds of which each doubles what has been spent. `open`
/// gives the trials that a run still needs, or `None` once its questions are settled.
pub(super) fn spend<E: From<WrongTally>>(
    runs: &mut [Run],
    (effort, rounds): (Effort, u32),
    open: impl Fn(usize, &Run) -> Option<Vec<Trial>>,
    conductor: &mut Conductor<E>,
) -> Result<(), E> {
    for round in 0..rounds {
        let halvings = rounds - round.max(1);
        let job = |(nth, run): (usize, &Run)| {
            let Some(trials) = open(nth, run) else { return run.job(0, Focus::default()) };
            let focus = Focus::new(trials, run.sample(), run.plan.rules().seats(), REPLAYS);
            let match_work = run.plan.move_work() * run.length() * (1.0 + focus.replays);
            let matches = (run.share.of(effort) as f64 / match_work) as u64;
            run.job(matches.min(MOST_MATCHES_A_PERCENT * run.share.0) >> halvings, focus)
        };
        let progress = runs.iter().map(|run| run.share.progress()).sum::<u64>() >> halvings;
        let tallies = conductor.play_for(progress, runs.iter().enumerate().map(job).collect())?;
        merge(runs, tallies);
    }
    Ok(())
}

fn merge(runs: &mut [Run], tallies: Vec<Tally>) {
    runs.iter_mut().zip(tallies).for_each(|(run, more)| run.tally.merge(&more));
}
