//! Work that can all be done at once, in any order and on any machines.

use std::ops::{ControlFlow, Range};

use parlour_catalog::Obtain;
use serde::{Deserialize, Serialize};

use crate::{
    Failure, Plan, Record, Tally, WrongTally,
    tally::{Merge, entry, slot},
};

/// Some units of one plan.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub plan: Plan,
    pub units: Range<u64>,
}

/// One step of an [`Experiment`](crate::Experiment). Its work is the units `0..total()`.
#[derive(Clone, Debug)]
pub struct Stage {
    jobs: Vec<Job>,
    /// The part of the experiment's progress that it stands for.
    span: Range<u64>,
}

/// The counts from some of a stage's work. The default is that of no work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StageTally(Vec<Tally>);

impl StageTally {
    /// The units of work that it holds.
    pub fn units(&self) -> u64 {
        self.0.iter().map(Tally::units).sum()
    }

    /// Adds other work of the same stage. The order of merging makes no difference.
    pub fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}

impl Stage {
    /// All of one plan's work.
    pub fn of(plan: Plan) -> Self {
        Self { span: 0..plan.total(), jobs: vec![Job { units: 0..plan.total(), plan }] }
    }

    /// The number of units of work.
    pub fn total(&self) -> u64 {
        self.jobs.iter().map(Job::size).sum()
    }

    /// How much of [the experiment](crate::Experiment::total) is done with so many of these units.
    pub fn progress(&self, units: u64) -> u64 {
        self.span.start + (self.span.end - self.span.start) * units / self.total().max(1)
    }

    /// Whether any of its bots plays by a model.
    pub fn has_learned_bots(&self) -> bool {
        self.plans().any(Plan::has_learned_bots)
    }

    /// As [`Plan::prepare`], for each of its plans.
    pub fn prepare<E>(&self, obtain: &mut Obtain<E>) -> Result<(), E> {
        self.plans().try_for_each(|plan| plan.prepare(obtain))
    }

    /// Those with work in it. The others need no model yet.
    fn plans(&self) -> impl Iterator<Item = &Plan> {
        self.jobs.iter().filter(|job| job.size() > 0).map(|job| &job.plan)
    }

    /// As [`Plan::run`].
    pub fn run(&self, units: Range<u64>) -> Result<StageTally, Failure> {
        self.run_with(units, |_| ControlFlow::Continue(()))
    }

    /// As [`Plan::run_with`].
    pub fn run_with(
        &self,
        units: Range<u64>,
        mut watch: impl FnMut(&[Record]) -> ControlFlow<()>,
    ) -> Result<StageTally, Failure> {
        let (mut tallies, mut first, mut flow) = (Vec::new(), 0, ControlFlow::Continue(()));
        for (nth, job) in self.jobs.iter().enumerate() {
            let own = |unit: u64| job.units.start + unit.saturating_sub(first).min(job.size());
            let range = own(units.start)..own(units.end);
            if flow.is_continue() && !range.is_empty() {
                let played = job.plan.run_with(range, |records| {
                    flow = watch(records);
                    flow
                });
                *slot(&mut tallies, nth) = played
                    .map_err(|it| Failure { unit: first + it.index - job.units.start, ..it })?;
            }
            first += job.size();
        }
        Ok(StageTally(tallies))
    }
}

impl Job {
    fn size(&self) -> u64 {
        self.units.end - self.units.start
    }
}

/// Does all of a stage's work, in any way.
pub type RunStage<'a, E> = dyn FnMut(&Stage) -> Result<StageTally, E> + 'a;

/// Hands an experiment's stages out to be run, one after another.
pub(crate) struct Conductor<'a, 'b, E> {
    run: &'a mut RunStage<'b, E>,
    progress: u64,
}

impl<'a, 'b, E: From<WrongTally>> Conductor<'a, 'b, E> {
    pub fn new(run: &'a mut RunStage<'b, E>) -> Self {
        Self { run, progress: 0 }
    }

    /// Each job's tally. Progress is counted in units.
    pub fn play(&mut self, jobs: Vec<Job>) -> Result<Vec<Tally>, E> {
        let units = jobs.iter().map(Job::size).sum();
        self.play_for(units, jobs)
    }

    /// As [`Conductor::play`], for jobs that stand for so much progress.
    pub fn play_for(&mut self, progress: u64, jobs: Vec<Job>) -> Result<Vec<Tally>, E> {
        let stage = Stage { jobs, span: self.progress..self.progress + progress };
        self.progress = stage.span.end;
        let StageTally(tallies) =
            if stage.total() > 0 { (self.run)(&stage)? } else { StageTally::default() };
        let checked = |(nth, job): (usize, Job)| {
            let tally = entry(&tallies, nth);
            Ok(tally.check(job.units).map(|()| tally)?)
        };
        stage.jobs.into_iter().enumerate().map(checked).collect()
    }
}
