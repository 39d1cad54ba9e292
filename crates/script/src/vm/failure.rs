//! A failed call in a designer's words.

use super::{
    meter::Spent,
    raw::{Cause, Failure},
};
use crate::{error::ScriptError, limits};

const LONGEST_MESSAGE: usize = 400;

/// `function_line` stands in if no line of the script was running.
#[cold]
pub fn explain(Failure { cause, line }: Failure, function_line: u32) -> ScriptError {
    let line = if line == 0 { function_line } else { line };
    let limit = |message: String| ScriptError::at(line, message).into_limit();
    match cause {
        Cause::Mistake(mistake) => mistake.at(line),
        Cause::Spent(Spent::Ticks) => limit(format!(
            "the script was stopped after {} calls and turns of loops; does this loop ever end?",
            limits::TICKS
        )),
        Cause::Spent(Spent::Time) => {
            limit(format!("the script was stopped after computing for {:?}", limits::CPU_TIME))
        }
        Cause::Raised(text) if text.contains("not enough memory") => limit(format!(
            "the script has used up its {} MiB of memory",
            limits::MEMORY_BYTES >> 20
        )),
        Cause::Raised(text) => ScriptError::at(line, reword(without_position(&text))),
    }
}

/// Luau starts its messages with `chunk:line: `.
fn without_position(text: &str) -> &str {
    let is_position = |start: &str| start.starts_with("game.luau:") || start.starts_with("kit:");
    let text =
        text.split_once(": ").filter(|(start, _)| is_position(start)).map_or(text, |it| it.1);
    &text[..text.floor_char_boundary(LONGEST_MESSAGE)]
}

fn reword(message: &str) -> String {
    let is_sum =
        message.starts_with("attempt to compare") || message.starts_with("attempt to perform");
    match message {
        "" => "the script raised an error without a text".to_owned(),
        "attempt to modify a readonly table" => "this can't be changed: cards, globals and tables \
            from the top of the script stay as they are, so keep what changes in a counter or a zone"
            .to_owned(),
        _ if message.contains("stack overflow") => "functions call each other without end".to_owned(),
        _ if message.starts_with("attempt to index number") => {
            format!("{message}; an action's functions get the seat first, as in function(seat, card)")
        }
        _ if is_sum && message.contains("table") => {
            format!("{message}; a counter's number is name.value or name[seat], and a zone's size is #name")
        }
        _ => message.to_owned(),
    }
}
