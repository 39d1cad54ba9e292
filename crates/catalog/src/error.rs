//! What the catalog refuses, and why.

use std::ops::RangeInclusive;

use parlour_engine::{BotError, Invalid, Seat, VariantError};

/// Why text names no game, rules or bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogError {
    /// No game has this id. The words list those that exist.
    #[error("{0}")]
    UnknownGame(String),
    /// The game is not played by that many.
    #[error("{game} is for {}, not {asked}", players(allowed))]
    Seats {
        /// The game's name.
        game: &'static str,
        /// The number that was asked for.
        asked: usize,
        /// The numbers that may play.
        allowed: RangeInclusive<usize>,
    },
    /// The variant can't be played.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The text names no bot that can play these rules. The words say what is allowed.
    #[error("{0}")]
    Bot(String),
    /// The seats can't have these roles. The words say why.
    #[error("{0}")]
    Role(String),
    /// No catalog can hold the game.
    #[error("{game} can't be listed: {fault}")]
    Unlistable {
        /// The game's name.
        game: &'static str,
        /// What is wrong with its description.
        fault: String,
    },
}

impl CatalogError {
    /// The input that is wrong: `game`, `seats`, `variant`, `bot` or `role`.
    pub fn input(&self) -> &'static str {
        match self {
            Self::UnknownGame(_) | Self::Unlistable { .. } => "game",
            Self::Role(_) => "role",
            Self::Seats { .. } => "seats",
            Self::Variant(_) => "variant",
            Self::Bot(_) => "bot",
        }
    }
}

fn players(allowed: &RangeInclusive<usize>) -> String {
    match (*allowed.start(), *allowed.end()) {
        (1, 1) => "1 player".to_owned(),
        (fewest, most) if fewest == most => format!("{most} players"),
        (fewest, most) => format!("{fewest} to {most} players"),
    }
}

/// Why the latest save of a game's folder is not on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    /// The folder's name.
    pub folder: String,
    /// The game's id, if an earlier save is still listed.
    pub game: Option<String>,
    /// What is wrong, and where.
    pub message: String,
}

/// Why a move was refused. The words depend only on the text, never on hidden cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The match has ended.
    #[error("the match is over")]
    Over,
    /// The text is no move of this game, or its record of chance can't be used.
    #[error(transparent)]
    Unreadable(Invalid),
    /// The move, in its canonical spelling, is not legal in this position.
    #[error("{0} is not a legal move now")]
    Illegal(String),
    /// The seat has no move to make.
    #[error("seat {0} is not to move")]
    OutOfTurn(Seat),
    /// The game has [failed](parlour_engine::fail), with these words.
    #[error("{0}")]
    Failed(String),
}

/// Why bots could not make a move or play a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecideError {
    /// The match has ended.
    #[error("the match is over")]
    Over,
    /// The spec was read by the rules of another game, or for other seats.
    #[error("the bot {0} was chosen for another game or number of seats")]
    OtherRules(String),
    /// A learned bot has not been [given](crate::BotSpec::with_model) its model.
    #[error("the bot {0} has no model of this game")]
    NoModel(String),
    /// There is not exactly one bot for each seat.
    #[error("{seats} seats need {seats} bots, not {bots}")]
    BotCount {
        /// The number of seats.
        seats: usize,
        /// The number of bots.
        bots: usize,
    },
    /// The bot gave up.
    #[error(transparent)]
    Bot(#[from] BotError),
    /// A faulty bot answered with a move that it wasn't offered.
    #[error("the bot {0} chose a move that is not legal")]
    IllegalChoice(String),
    /// A [continuation](crate::Continuation) begins with a move that its seat can't make.
    #[error("the move to begin with is not legal")]
    IllegalFirstMove,
}
