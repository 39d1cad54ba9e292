//! Moves as text.

use std::fmt;

use parlour_engine::{Game, Invalid, Private, Seat};

use crate::MoveError;

/// In bytes. Longer text never reaches a game's parser.
const LONGEST_MOVE: usize = 256;

/// A move that was made, secrets and all. Its `Debug` form shows none of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Played {
    /// Who made it.
    pub seat: Seat,
    /// Its canonical spelling.
    pub text: String,
    /// Who may know it, unless everyone may.
    pub private: Option<Private>,
    /// What happened, in full.
    pub event_json: String,
    /// What chance decided, in a game that records it. It is as secret as the seed.
    pub chance: Option<String>,
    /// The viewers who are told less than `event_json`, and what.
    pub(crate) redacted_events: Vec<(Option<Seat>, String)>,
}

/// As much of a move as somebody may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Told<'a> {
    /// The move, or its public form.
    pub text: &'a str,
    /// Whether that is only the public form.
    pub is_hidden: bool,
    /// The event, or a part of it.
    pub event_json: &'a str,
}

impl Played {
    /// What a seat, or with `None` a spectator, may know of it while the match goes on.
    pub fn told_to(&self, viewer: Option<Seat>) -> Told<'_> {
        let form = self.private.and_then(|private| private.form_for(viewer));
        let redacted = self.redacted_events.iter().find(|(told, _)| *told == viewer);
        Told {
            text: form.unwrap_or(&self.text),
            is_hidden: form.is_some(),
            event_json: redacted.map_or(&self.event_json, |(_, json)| json),
        }
    }

    /// All of it, which anyone may know once the match has ended.
    pub fn in_full(&self) -> Told<'_> {
        Told { text: &self.text, is_hidden: false, event_json: &self.event_json }
    }
}

impl fmt::Debug for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Told { text, event_json, .. } = self.told_to(None);
        f.debug_struct("Played")
            .field("seat", &self.seat)
            .field("text", &text)
            .field("event_json", &event_json)
            .finish_non_exhaustive()
    }
}

/// A move as the journal holds it.
#[derive(Clone, Copy)]
pub struct MoveRecord<'a> {
    /// Who made it.
    pub seat: Seat,
    /// The game's text for it.
    pub text: &'a str,
    /// What chance decided, in a game that records it.
    pub chance: Option<&'a str>,
}

pub(crate) fn legal_move<G: Game>(
    game: &G,
    state: &G::State,
    seat: Seat,
    text: &str,
) -> Result<G::Move, MoveError> {
    if !game.to_act(state).contains(seat) {
        return Err(MoveError::OutOfTurn(seat));
    }
    let choice = parse_move(game, text).map_err(MoveError::Unreadable)?;
    let is_legal = if game.to_move(state) == Some(seat) {
        game.is_legal(state, choice)
    } else {
        let mut moves = Vec::new();
        game.legal_moves_for(state, seat, &mut moves);
        moves.contains(&choice)
    };
    if is_legal { Ok(choice) } else { Err(MoveError::Illegal(game.format_move(choice))) }
}

pub(crate) fn parse_move<G: Game>(game: &G, text: &str) -> Result<G::Move, Invalid> {
    if text.len() > LONGEST_MOVE {
        return Err(Invalid(format!("a move may be {LONGEST_MOVE} bytes long at most")));
    }
    game.parse_move(text)
}
