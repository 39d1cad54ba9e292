//! What the lab refuses, and how an experiment can fail.

use parlour_catalog::{CatalogError, ModelError};
use serde::{Deserialize, Serialize};

use crate::{MAX_LEAGUE_BOTS, MAX_MATCHES, words};

/// Why an experiment can't be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    /// The game, seats, variant or a bot is wrong.
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    /// No kind of experiment has this name. The words list those that exist.
    #[error("{0}")]
    Kind(String),
    /// A league was asked for in the named game, which has no rivals.
    #[error("a league needs rivals, and {0} has none; simulate each bot by itself")]
    NoRivals(&'static str),
    /// There is not exactly one bot for each seat.
    #[error("{seats} players need {seats} bots, not {bots}")]
    BotCount {
        /// The number of seats.
        seats: usize,
        /// The number of bots.
        bots: usize,
    },
    /// A league has too few or too many bots.
    #[error("a league needs 2 to {MAX_LEAGUE_BOTS} bots, not {0}")]
    LeagueSize(usize),
    /// The named bot thinks for a time, so its moves would depend on the machine.
    #[error("{0} has a time budget, so its results could not be repeated; give it iterations")]
    TimeBudget(String),
    /// The matches don't fill whole rotations of the seats.
    #[error(
        "each of {seats} players must have each seat equally often, so the number of matches must \
         be a positive multiple of {seats}, not {games}; try {}",
        nearest(*games, *seats)
    )]
    Rotation {
        /// The number that was asked for.
        games: u64,
        /// The number of seats.
        seats: u64,
    },
    /// There are more than [`MAX_MATCHES`] in all.
    #[error("an experiment may have {} matches at most", words::count(MAX_MATCHES))]
    TooLarge,
    /// The named setting was given to another kind of experiment than those that take it.
    #[error("{0} is only for {1}")]
    OnlyFor(&'static str, &'static str),
    /// The games to compare are not two versions of a script game.
    #[error("only two script games can be compared as versions; for other rules, give a variant")]
    NotVersions,
    /// The rules to subtract are wrong.
    #[error("in the base: {0}")]
    Base(CatalogError),
    /// A setting of learned bots was given to an experiment without any.
    #[error("{0} is only for a bot that learns, such as learned or learned:100")]
    OnlyForLearned(&'static str),
    /// The number of matches to train for is out of range.
    #[error("a training has 1 to {} matches", words::count(MAX_MATCHES))]
    Training,
    /// Learned bots were asked to compare rules with different facts.
    #[error(
        "these rules differ in their cards, zones or board, so no one model can play both, and two \
         would differ by luck; compare with a bot such as ismcts, or simulate each"
    )]
    NoSharedModel,
    /// The model in the named file can't play these rules.
    #[error("{0}: {1}")]
    Model(String, ModelError),
    /// A range or the aim of a search is wrong. The words say what is allowed.
    #[error("{0}")]
    Tuning(String),
}

fn nearest(games: u64, seats: u64) -> String {
    match games - games % seats {
        0 => seats.to_string(),
        below => format!("{below} or {}", below.saturating_add(seats)),
    }
}

/// A match that could not be played, because its game or one of its bots is faulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error(
    "match {index} (seed {seed}; {}; seated {}) failed: {cause}{}",
    words::rules(variant),
    bots.join(", "),
    command.as_ref().map(|command| format!("\nTo see it again: {command}")).unwrap_or_default()
)]
pub struct Failure {
    /// Its place in the work that was being run. Of several failures, report the lowest.
    pub unit: u64,
    /// The match's number in its plan, from 0.
    pub index: u64,
    /// The seed of its deal.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// Its rules.
    pub variant: String,
    /// Who sat where.
    pub bots: Vec<String>,
    /// What went wrong.
    pub cause: String,
    /// The command with the moves that lead there, if the game gave up by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

/// A tally that is not the plan's whole work: a part is missing or was merged twice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tally does not hold each of the plan's {total} units once; it counts {done}")]
pub struct WrongTally {
    /// The units in the tally.
    pub done: u64,
    /// The units in the plan.
    pub total: u64,
}
