//! Any experiment, as a series of stages.

use parlour_catalog::{Catalog, Listing, Rules};

use crate::{
    Failure, Finding, Kind, Plan, Report, Spec, SpecError, Stage, StageTally, WrongTally,
    audit::Audit,
    sampling,
    stage::{Conductor, RunStage},
    tune::Tuning,
};

/// A checked experiment of any kind.
///
/// Each stage follows from the tallies of those before it and from nothing else. So the report is the
/// same whoever runs the stages, and work can be taken up again from the tallies alone.
#[derive(Clone, Debug)]
pub struct Experiment(Method);

#[derive(Clone, Debug)]
enum Method {
    Plan(Box<Plan>),
    Tune(Box<Tuning>),
    Audit(Box<Audit>),
}

/// What follows some stages.
#[derive(Clone, Debug)]
pub enum Next {
    /// More work.
    Stage(Stage),
    /// The end.
    Report(Box<Report>),
}

/// Why an experiment gave no report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// A match could not be played.
    #[error(transparent)]
    Match(#[from] Failure),
    /// A stage's work was not all done, or some of it twice.
    #[error(transparent)]
    Tally(#[from] WrongTally),
}

/// Why going through stored tallies stopped.
enum Pause {
    Before(Stage),
    Wrong(WrongTally),
}

impl From<WrongTally> for Pause {
    fn from(wrong: WrongTally) -> Self {
        Self::Wrong(wrong)
    }
}

impl Experiment {
    /// Checks an experiment.
    pub fn new(catalog: &Catalog, spec: Spec) -> Result<Self, SpecError> {
        let base = spec.base_game.as_ref().map(|id| catalog.game(id).map_err(SpecError::Base));
        let base = base.transpose()?;
        let base_game = base.as_ref().map(|base| base.info().id.to_owned());
        Self::of(&catalog.game(&spec.game)?, base.as_ref(), Spec { base_game, ..spec })
    }

    /// Checks an experiment on one version of its game. `base` is what [`Spec::base_game`] names.
    pub fn of(game: &Listing, base: Option<&Listing>, spec: Spec) -> Result<Self, SpecError> {
        spec.check_settings()?;
        if base.is_some_and(|base| !(base.is_scripted() && game.is_scripted())) {
            return Err(SpecError::NotVersions);
        }
        Ok(Self(match spec.kind {
            Kind::Tune => Method::Tune(Tuning::new(game, spec)?.into()),
            Kind::Audit => Method::Audit(Audit::new(game, spec)?.into()),
            _ => Method::Plan(Plan::of_versions([game, base.unwrap_or(game)], spec)?.into()),
        }))
    }

    /// The spec in its canonical spelling.
    pub fn spec(&self) -> &Spec {
        match &self.0 {
            Method::Plan(plan) => plan.spec(),
            Method::Tune(tuning) => &tuning.spec,
            Method::Audit(audit) => &audit.spec,
        }
    }

    /// The rules under study: a comparison's variant, a search's start, or an audit's smallest table.
    pub fn rules(&self) -> &Rules {
        self.first_plan().rules()
    }

    /// The other version of the game, in a comparison of two.
    pub fn base_game(&self) -> Option<&Listing> {
        self.spec().base_game.as_ref().map(|_| self.first_plan().sides()[1].listing())
    }

    /// Refuses to carry on work that was begun under another version of the game's rules.
    pub fn require_rules_version(&self, begun_under: u32) -> Result<(), &'static str> {
        let is_same = self.rules().info().rules_version == begun_under;
        is_same
            .then_some(())
            .ok_or("the game's rules have changed since this experiment was ordered")
    }

    /// What [`Stage::progress`] counts up to: units of work, or in an audit thousandths of a table.
    /// An experiment whose questions are settled ends before that.
    pub fn total(&self) -> u64 {
        match &self.0 {
            Method::Plan(plan) => plan.total(),
            Method::Tune(tuning) => tuning.total(),
            Method::Audit(audit) => audit.total(),
        }
    }

    /// The most matches that were asked for, without the trials that replay parts of them.
    pub fn matches(&self) -> u64 {
        match &self.0 {
            Method::Plan(plan) => plan.matches(),
            Method::Tune(tuning) => tuning.matches(),
            Method::Audit(_) => 0,
        }
    }

    /// The [`Plan::effort`] of the bots that were asked for.
    pub fn effort(&self) -> u64 {
        self.first_plan().effort()
    }

    /// The matches times the effort, or for an audit as much as would take about as long.
    pub fn work(&self) -> u64 {
        match &self.0 {
            Method::Audit(audit) => audit.work(),
            _ => self.matches().saturating_mul(self.effort()),
        }
    }

    /// Does it all on this thread.
    pub fn run(&self) -> Result<Report, RunError> {
        self.conduct(&mut |stage| Ok(stage.run(0..stage.total())?))
    }

    /// Has `run` do each stage in turn.
    pub fn conduct<E: From<WrongTally>>(&self, run: &mut RunStage<E>) -> Result<Report, E> {
        let conductor = &mut Conductor::new(run);
        match &self.0 {
            Method::Plan(plan) => sampling::report(plan, conductor),
            Method::Tune(tuning) => tuning.report(conductor),
            Method::Audit(audit) => audit.report(conductor),
        }
    }

    /// What follows the stages that gave these tallies. It plays no match.
    pub fn next(&self, done: &[StageTally]) -> Result<Next, WrongTally> {
        let mut done = done.iter().cloned();
        match self.conduct(&mut |stage| done.next().ok_or_else(|| Pause::Before(stage.clone()))) {
            Ok(report) => Ok(Next::Report(report.into())),
            Err(Pause::Before(stage)) => Ok(Next::Stage(stage)),
            Err(Pause::Wrong(wrong)) => Err(wrong),
        }
    }

    /// What an audit has found in the stages that gave these tallies. It plays no match.
    pub fn findings_so_far(&self, done: &[StageTally]) -> Vec<Finding> {
        match &self.0 {
            Method::Audit(audit) => audit.findings_so_far(done),
            _ => Vec::new(),
        }
    }

    fn first_plan(&self) -> &Plan {
        match &self.0 {
            Method::Plan(plan) => plan,
            Method::Tune(tuning) => &tuning.start,
            Method::Audit(audit) => audit.first_plan(),
        }
    }
}
