//! Finding misspelt names in a script, also in code that seldom runs.

use std::collections::BTreeSet;

use parlour_engine::text::{closest, fold};

use crate::{
    error::{ScriptError, unknown},
    vm::compile::first_line_with,
};

/// The editor's types name every function of `game`, as a test makes sure.
const TYPES: &str = include_str!("luau/parlour.d.luau");

/// Refuses a `game.name` that the kit doesn't have.
pub fn check_game_functions(script: &str) -> Result<(), ScriptError> {
    let (_, members) = TYPES.split_once("type Game = {").unwrap_or_default();
    let known: Vec<&str> = members
        .lines()
        .filter_map(|line| Some(line.strip_prefix('\t')?.split_once(':')?.0))
        .collect();
    let all: Vec<(usize, &str)> = words(script).collect();
    let is_slip = |pair: &&[(usize, &str)]| {
        let [(at, owner), (next, name)] = [pair[0], pair[1]];
        let is_field = script[..at].ends_with('.');
        !is_field && &script[at..next] == "game." && owner == "game" && !known.contains(&name)
    };
    let slips: Vec<(usize, &str)> = all.windows(2).filter(is_slip).map(|pair| pair[1]).collect();
    let Some((line, name)) = first_in_code(script, &slips) else { return Ok(()) };
    Err(unknown("function of game called", name, known).at(line))
}

/// Places the error about a global that doesn't exist, and looks among the script's own names.
pub fn locate_unknown(script: &str, name: &str, message: &str) -> ScriptError {
    let uses: Vec<(usize, &str)> = words(script).filter(|&(_, word)| word == name).collect();
    let line = first_in_code(script, &uses).map_or(0, |(line, _)| line);
    let Some((start, _)) = message.split_once("; there is only") else {
        return ScriptError::at(line, message);
    };
    let own: BTreeSet<&str> = words(script).map(|it| it.1).filter(|&word| word != name).collect();
    let folded: Vec<(String, &str)> = own.into_iter().map(|word| (fold(word), word)).collect();
    let nearest = closest(name, folded.iter().map(|it| it.0.as_str()));
    match folded.iter().find(|it| Some(it.0.as_str()) == nearest) {
        Some((_, word)) => ScriptError::at(line, format!("{start}; did you mean {word}?")),
        None => ScriptError::at(line, start),
    }
}

/// The line of the first of some words that stands outside texts and comments, and that word.
fn first_in_code<'a>(script: &str, found: &[(usize, &'a str)]) -> Option<(u32, &'a str)> {
    let line = first_line_with(script, found.iter().map(|it| it.0))?;
    let start: usize = script.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    found.iter().find(|it| it.0 >= start).map(|it| (line, it.1))
}

/// Each word, with where it starts.
pub fn words(script: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    parts
        .filter(|word| !word.is_empty())
        .map(|word| (word.as_ptr().addr() - script.as_ptr().addr(), word))
}
