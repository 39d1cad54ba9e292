//! Runs: matches of a game for one, against the clock, each in a room of its own.

use std::time::Duration;

use parlour_catalog::{CatalogError, Listing, Match, Rules};
use parlour_engine::text::quote;
use serde::{Deserialize, Serialize};

use crate::current_match::CurrentMatch;

/// How many unfinished runs a player may have: enough for a few tabs. The oldest gives way.
pub const OPEN_RUNS: usize = 4;

/// What a run counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    /// Nothing, so it may have help and a chosen seed.
    Casual,
    /// Its variant's leaderboard.
    Ranked,
    /// The leaderboard of one day, on which everyone gets the same seed and opening.
    Daily,
}

/// What makes a room a run's. Only its player may move or resign, no bot ever moves, and the room
/// closes when the match ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What it counts for.
    pub kind: RunKind,
    /// The only first move, in its canonical spelling.
    pub opening: String,
    /// The game's measure of the match, once that is played out.
    pub difficulty: Option<u32>,
    /// Whether it has ended in a win that competes for a place.
    pub competes: bool,
    /// Its time on the table's clock, which never goes back. A run that outlives its table has none.
    #[serde(default)]
    pub elapsed_ms: Option<u64>,
}

impl Run {
    /// A run that has yet to end.
    pub fn new(kind: RunKind, opening: String) -> Self {
        Self { kind, opening, difficulty: None, competes: false, elapsed_ms: None }
    }

    /// A win by the opening alone, or of a puzzle that one move solves, is luck.
    pub(crate) fn conclude(&mut self, current: &CurrentMatch, elapsed: Option<Duration>) {
        self.elapsed_ms = elapsed.map(|elapsed| elapsed.as_millis() as u64);
        let won = current.ending.as_ref().is_some_and(|ending| ending.scores == [1.0]);
        self.difficulty = current.position.difficulty();
        let was_luck = current.position.position() <= 1 || self.difficulty == Some(1);
        self.competes = won && !was_luck && !self.kind.allows_help();
    }
}

/// A run as somebody asks for it.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    /// What it is to count for.
    pub kind: RunKind,
    /// Empty in a daily run, which has its own.
    pub variant: &'a str,
    /// Only a casual run may have one.
    pub seed: Option<u64>,
    /// Empty in a daily run, which has its own.
    pub opening: &'a str,
}

/// Why there can be no such run.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum RunRefusal {
    #[error("{0} is not a game for one")]
    NotForOne(&'static str),
    /// A run opens with a move that is chosen before the deal, which only a puzzle has.
    #[error("{0} is a script game, and has no runs; open a room with one seat")]
    Scripted(&'static str),
    #[error(
        "{game} has no leaderboard for the variant {}; it has these: {ranked:?}",
        quote(variant)
    )]
    NotRanked { game: &'static str, variant: String, ranked: Vec<&'static str> },
    #[error("{0} has no daily run")]
    NoDaily(&'static str),
    #[error("only a casual run may choose its seed")]
    SeedChosen,
    #[error("the daily run has its own {0}; leave that empty")]
    DailyIsFixed(&'static str),
    #[error("the run needs a legal first move as its opening: {0}")]
    BadOpening(String),
    #[error(transparent)]
    Rules(#[from] CatalogError),
}

impl RunKind {
    /// Whether the player may have the seed and ask the game's queries before the run has ended.
    pub fn allows_help(self) -> bool {
        self == Self::Casual
    }
}

impl RunRequest<'_> {
    /// The rules and the terms of the run, if `game` offers it.
    pub fn checked(self, game: &Listing) -> Result<(Rules, Run), RunRefusal> {
        let info = game.info();
        if !info.seats.contains(&1) {
            return Err(RunRefusal::NotForOne(info.name));
        }
        if game.is_scripted() {
            return Err(RunRefusal::Scripted(info.name));
        }
        if self.seed.is_some() && !self.kind.allows_help() {
            return Err(RunRefusal::SeedChosen);
        }
        let (rules, opening) = match self.kind {
            RunKind::Casual => (game.rules(1, self.variant)?, self.opening),
            RunKind::Ranked => (ranked_rules(game, self.variant)?, self.opening),
            RunKind::Daily if !self.variant.is_empty() => {
                return Err(RunRefusal::DailyIsFixed("variant"));
            }
            RunKind::Daily if !self.opening.is_empty() => {
                return Err(RunRefusal::DailyIsFixed("opening"));
            }
            RunKind::Daily => {
                let daily = game.daily().ok_or(RunRefusal::NoDaily(info.name))?;
                (game.rules(1, daily.variant)?, daily.opening)
            }
        };
        let opening =
            rules.canonical_move(opening).map_err(|cause| RunRefusal::BadOpening(cause.0))?;
        Ok((rules, Run::new(self.kind, opening)))
    }
}

/// The rules of one of a game's leaderboards.
pub fn ranked_rules(game: &Listing, variant: &str) -> Result<Rules, RunRefusal> {
    let ranked: Vec<_> = game.ranked().iter().map(|ranked| ranked.variant).collect();
    match game.rules(1, variant) {
        Ok(rules) if ranked.contains(&rules.variant()) => Ok(rules),
        Err(error) if !ranked.is_empty() => Err(error.into()),
        _ => Err(RunRefusal::NotRanked { game: game.info().name, variant: variant.into(), ranked }),
    }
}

/// Whether `position` may show secrets that its player has not earned, as the end of a lost match
/// may. While a run is sealed, its player is shown the position before that one.
pub fn gives_secrets_away(position: &Match) -> bool {
    position.outcome().is_some_and(|outcome| outcome.scores(1) != [1.0])
}
