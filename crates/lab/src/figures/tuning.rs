//! The figures of a search among variants.

use serde::{Deserialize, Serialize};

use super::{Aim, Comparison, Reading};

/// The figures of a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuneResults {
    /// What it was after.
    pub aim: Aim,
    /// Whether the winner's interval on fresh deals lies within the margin round the target.
    pub met: bool,
    /// The matches of each finalist, and the deals of the confirmation.
    pub games: u64,
    /// The number of variants that the ranges allow.
    pub combinations: u64,
    /// The best variant.
    pub winner: String,
    /// The winner on fresh seeds. Its reading in the search flatters it, having been picked as best.
    pub reading: Option<Reading>,
    /// The starting rules on the same fresh seeds.
    pub start: Option<Reading>,
    /// The variants that were tried: those that lasted longest first, and of them the nearest.
    pub candidates: Vec<Candidate>,
    /// The winner against the starting rules, on the fresh seeds.
    pub confirmation: Comparison,
}

/// A variant that a search tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// Its rules.
    pub variant: String,
    /// The matches that it was given.
    pub games: u64,
    /// What they showed, unless too few finished.
    pub reading: Option<Reading>,
}
