//! The lab's figures, in the shape of their JSON.

mod aim;
mod audit;
mod comparison;
mod difference;
mod distribution;
mod items;
mod league;
mod roles;
mod summary;
mod tuning;

pub use aim::{Aim, Reading};
pub use audit::{
    AuditResults, Band, CounterRow, CourseFigures, Figure, Luck, MatchUp, Rung, StrategyRow, Style,
    TableResults,
};
pub use comparison::Comparison;
pub(crate) use difference::Differences;
pub use difference::{Difference, Measure};
pub use distribution::{Bin, Distribution};
pub use items::{Group, ItemRow, ItemTest, Verdict};
pub use league::{League, Pair, Rating};
pub use roles::RoleRow;
use serde::{Deserialize, Serialize};
pub use summary::{Points, ScoreRow, Summary, Team};
pub(crate) use summary::{are_copies, seat_name};
pub use tuning::{Candidate, TuneResults};

/// The figures of each kind of experiment. JSON tells them apart by `kind`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Results {
    /// Of `simulate`.
    Tournament(Box<Summary>),
    /// Of `league`.
    League(League),
    /// Of `compare`.
    Compare(Box<Comparison>),
    /// Of `tune`.
    Tune(Box<TuneResults>),
    /// Of `audit`.
    Audit(AuditResults),
}
