//! The balance lab: bots play many matches, and statistics say what is unbalanced.
//!
//! A [`Spec`] describes an experiment and [`Plan::new`] checks it. The plan's work is numbered, and
//! any range of it can be run anywhere into a [`Tally`] of integers. Tallies merge in any order, so
//! the [`Report`] is the same from one thread or fifty machines.
//!
//! ```
//! use parlour_lab::{Kind, Plan, Spec};
//!
//! let spec = Spec::new("connectfour", Kind::Tournament, ["greedy", "random"], 100);
//! let plan = Plan::new(&parlour_catalog::standard(), spec)?;
//! let mut tally = plan.run(40..100)?;
//! tally.merge(&plan.run(0..40)?);
//! let report = plan.finish(tally)?;
//! assert_eq!(report.to_json(), plan.finish(plan.run(0..100)?)?.to_json());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Experiment`] runs plans in stages, each chosen by what the earlier ones found. That is how
//! `parlour` runs every kind of experiment, searches and audits among them:
//!
//! ```
//! use parlour_lab::{Experiment, Kind, Spec};
//!
//! let spec = Spec::new("connectfour", Kind::League, ["greedy", "random"], 10_000);
//! let spec = Spec { until_sure: true, ..spec };
//! let report = Experiment::new(&parlour_catalog::standard(), spec)?.run()?;
//! assert!(report.findings[0].text.contains("greedy dominates"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`PeopleTally`] gives the same figures for stored matches.

mod audit;
pub mod command;
mod error;
mod experiment;
mod figures;
mod findings;
mod knob;
mod left_out;
mod limits;
mod model_note;
mod next_steps;
mod people;
mod plan;
mod record;
mod report;
pub mod review;
mod sampling;
mod seed;
mod spec;
mod stage;
pub mod stats;
mod tally;
mod tune;
mod values;
pub mod words;

pub use audit::Effort;
pub use error::{Failure, SpecError, WrongTally};
pub use experiment::{Experiment, Next, RunError};
pub use figures::{
    Aim, AuditResults, Band, Bin, Candidate, Comparison, CounterRow, CourseFigures, Difference,
    Distribution, Figure, Group, ItemRow, ItemTest, League, Luck, MatchUp, Measure, Pair, Points,
    Rating, Reading, Results, RoleRow, Rung, ScoreRow, StrategyRow, Style, Summary, TableResults,
    Team, TuneResults, Verdict,
};
pub use findings::{Direction, Fact, Finding, Problem, ProblemKind, Standing, Witness};
pub use left_out::LeftOut;
pub use limits::{ENOUGH_MATCHES, MAX_LEAGUE_BOTS, MAX_MATCHES, SEAT_MARGIN};
pub use model_note::ModelNote;
pub use next_steps::{Example, NextSteps};
pub use people::{PeopleReport, PeopleTally, StoredMatch, StoredMove};
pub use plan::{Plan, QUICK_EFFORT};
pub use record::Record;
pub use report::Report;
pub use spec::{Kind, ModelFile, Spec};
pub use stage::{RunStage, Stage, StageTally};
pub use tally::Tally;
pub use values::{Basis, DEAD_FRACTION, MARGIN, MARGIN_SHARE};
