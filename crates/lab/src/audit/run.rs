//! One bot against itself, in rounds that go on while it has open questions and work to spare.

use parlour_catalog::{Rules, Trial};
use parlour_engine::Information;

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

/// The work of one of a bot's moves, by an estimate, in the units of a `Workload`.
pub(super) fn move_work(rules: &Rules, bot: &str) -> f64 {
    let workload = rules.workload();
    let looking_ahead = workload.work as f64 / workload.moves as f64;
    let iterations = rules.bot(bot).map_or(1, |bot| bot.effort()) as f64;
    match bot.split_once(':').map_or(bot, |(name, _)| name) {
        "random" => 0.2 * looking_ahead,
        "greedy" => 0.5 * looking_ahead,
        "learned" if iterations == 1.0 => looking_ahead,
        "learned" if rules.info().information == Information::Private => {
            looking_ahead * (1.0 + 0.3 * iterations)
        }
        "mcts" | "ismcts" => iterations * (8.0 + workload.moves as f64 / 4.0),
        _ => looking_ahead * (1.0 + 1.3 * iterations),
    }
}

/// Plays the first few matches of each run, as many as `matches` says for its index.
pub(super) fn pilot<E: From<WrongTally>>(
    runs: &mut [Run],
    matches: impl Fn(usize) -> u64,
    conductor: &mut Conductor<E>,
) -> Result<(), E> {
    let jobs =
        runs.iter().enumerate().map(|(nth, run)| run.job(matches(nth), Focus::default())).collect();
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
            let rules = run.plan.rules();
            let focus = Focus::new(trials, run.sample(), rules.seats(), REPLAYS);
            let match_work = move_work(rules, run.bot()) * run.length() * (1.0 + focus.replays);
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
