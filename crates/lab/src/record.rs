//! One match of an experiment, written down.

use serde::{Deserialize, Serialize};

/// All that it takes to replay a match, and how it ended: one line of `--games-out`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The match's number, from 0. The two sides of a comparison share it.
    pub index: u64,
    /// The game's id.
    pub game: String,
    /// The folder that a script game was read from, as it was typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// The version of the game's rules. Only records of Parlour 0.1.0 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_version: Option<u32>,
    /// The number of seats.
    pub players: usize,
    /// The rules.
    pub variant: String,
    /// The seed of the deal.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// Who sat in each seat.
    pub bots: Vec<String>,
    /// Each seat's role, in a game that has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<String>,
    /// The moves, in the game's own text.
    pub moves: Vec<String>,
    /// Each seat's score.
    pub scores: Vec<f64>,
    /// Each seat's points, in a game that counts them.
    pub points: Option<Vec<i32>>,
    /// Whether the move limit ended it.
    pub cut_off: bool,
}
