//! A match as a review takes it.

use parlour_catalog::{Listing, Match, MoveError, MoveRecord, Rules};
use parlour_engine::{Invalid, Seat};
use serde::{Deserialize, Serialize};

/// A match's rules, its start and the moves that stand. It has the secrets, and names no player.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlayedLine {
    /// The game's id.
    pub game: String,
    /// The version of its rules.
    pub rules_version: u32,
    /// The number of seats.
    pub seats: usize,
    /// The variant in its canonical form.
    pub variant: String,
    start_json: String,
    /// The moves before the start, in a match that was played on from another.
    earlier_moves: u32,
    /// In order.
    pub moves: Vec<LineMove>,
}

/// A move that was not taken back.
#[derive(Clone, Serialize, Deserialize)]
pub struct LineMove {
    /// The position that it led to, as the journal numbers them.
    pub position: u32,
    /// Who made it.
    pub seat: Seat,
    /// The game's text for it.
    pub text: String,
    /// What chance decided, in a game that records it.
    pub chance: Option<String>,
}

impl PlayedLine {
    /// Whether a game's matches can be reviewed, which takes dealing its hidden parts afresh.
    pub fn suits(game: &Listing) -> bool {
        game.bots().iter().any(|bot| bot.name == "ismcts")
    }

    /// The match in which these moves follow `start`.
    pub fn new(start: &Match, moves: Vec<LineMove>) -> Self {
        let rules = start.rules();
        Self {
            game: rules.info().id.to_owned(),
            rules_version: rules.info().rules_version,
            seats: rules.seats(),
            variant: rules.variant().to_owned(),
            start_json: start.snapshot_json(),
            earlier_moves: start.moves_made(),
            moves,
        }
    }

    /// As [`PlayedLine::new`], where each move is that of the first seat to act.
    pub fn of(
        start: &Match,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, MoveError> {
        let (mut at, mut made) = (start.clone(), Vec::new());
        for (position, text) in (1..).zip(moves) {
            let played = at.play(text.as_ref())?;
            let (seat, text, chance) = (played.seat, played.text, played.chance);
            made.push(LineMove { position, seat, text, chance });
        }
        Ok(Self::new(start, made))
    }

    /// The number of positions that its review has.
    pub fn positions(&self) -> u32 {
        self.moves.len() as u32 + 1
    }

    pub(super) fn start(&self, rules: &Rules) -> Result<Match, Invalid> {
        rules.restore(&self.start_json, self.earlier_moves)
    }
}

impl LineMove {
    pub(super) fn record(&self) -> MoveRecord<'_> {
        MoveRecord { seat: self.seat, text: &self.text, chance: self.chance.as_deref() }
    }
}
