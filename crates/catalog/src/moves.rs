//! Moves as text.

use std::fmt;

use parlour_engine::{Game, Invalid, Seat};

use crate::MoveError;

/// In bytes. Longer text never reaches a game's parser.
const LONGEST_MOVE: usize = 256;

/// A move that was made.
#[derive(Clone, PartialEq, Eq)]
pub struct Played {
    /// Who made it.
    pub seat: Seat,
    /// Its canonical spelling.
    pub text: String,
    /// What everyone is told about it.
    pub event_json: String,
    /// What chance decided, in a game that records it. It is as secret as the seed.
    pub chance: Option<String>,
}

impl fmt::Debug for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Played")
            .field("seat", &self.seat)
            .field("text", &self.text)
            .field("event_json", &self.event_json)
            .finish_non_exhaustive()
    }
}

pub(crate) fn legal_move<G: Game>(
    game: &G,
    state: &G::State,
    text: &str,
) -> Result<G::Move, MoveError> {
    let choice = parse_move(game, text).map_err(MoveError::Unreadable)?;
    if game.is_legal(state, choice) {
        Ok(choice)
    } else {
        Err(MoveError::Illegal(game.format_move(choice)))
    }
}

pub(crate) fn parse_move<G: Game>(game: &G, text: &str) -> Result<G::Move, Invalid> {
    if text.len() > LONGEST_MOVE {
        return Err(Invalid(format!("a move may be {LONGEST_MOVE} bytes long at most")));
    }
    game.parse_move(text)
}
