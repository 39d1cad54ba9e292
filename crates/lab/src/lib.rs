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
//! A [`Tuning`] searches variants by running many plans, and [`PeopleTally`] gives the same figures
//! for stored matches.

pub mod command;
mod error;
mod figures;
mod findings;
mod item_test;
mod limits;
mod people;
mod plan;
mod record;
mod report;
mod seed;
mod spec;
pub mod stats;
mod tally;
mod tune;
pub mod words;

pub use error::{Failure, SpecError, WrongTally};
pub use figures::{
    Aim, Bin, Candidate, Comparison, DEAD_FRACTION, Difference, Distribution, Group, ItemRow,
    ItemTest, League, MARGIN, Measure, Pair, Points, Rating, Reading, Results, RoleRow, ScoreRow,
    Summary, Team, TuneResults, Verdict,
};
pub use findings::{Fact, Finding};
pub use limits::{ENOUGH_MATCHES, MAX_LEAGUE_BOTS, MAX_MATCHES};
pub use people::{PeopleReport, PeopleTally, StoredMatch, StoredMove};
pub use plan::{Plan, QUICK_EFFORT};
pub use record::Record;
pub use report::{ModelNote, Report};
pub use spec::{Kind, ModelFile, Spec};
pub use tally::Tally;
pub use tune::{TuneSpec, Tuning};
