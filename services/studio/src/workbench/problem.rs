//! A game's mistakes, as the editor gets them.

use parlour_api::studio::{Problem, Replay};
use parlour_script::ScriptError;

/// What a replay's moves may take of a request's 64 KiB.
const REPLAY_BYTES: usize = 48 << 10;
/// What a move takes in a request besides its text.
const MOVE_BYTES: usize = 8;

pub(super) fn of_error(error: &ScriptError) -> Problem {
    let (file, line) = error.place().unwrap_or_default();
    Problem {
        message: error.message().to_owned(),
        file: file.to_owned(),
        line: line.unwrap_or_default(),
        replay: None,
    }
}

/// From a text that begins with the script's line, if it lies at one.
pub(super) fn of_text(text: impl ToString) -> Problem {
    of_error(&ScriptError::from_text(&text.to_string()))
}

/// A mistake that the last move of `replay` brings on, or with no moves the set-up.
pub(super) fn in_play(text: impl ToString, mut replay: Replay) -> Problem {
    let mut bytes = 0;
    replay.moves.retain(|made| {
        bytes += MOVE_BYTES + made.r#move.len();
        bytes <= REPLAY_BYTES
    });
    Problem { replay: Some(replay), ..of_text(text) }
}
