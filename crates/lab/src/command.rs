//! Command lines that a reader can paste into a shell.

use std::borrow::Cow;

use parlour_catalog::Rules;

use crate::{Kind, Spec};

/// The command that runs a checked spec.
pub(crate) fn reproducing(spec: &Spec) -> String {
    let verb = if spec.kind == Kind::Tournament { "simulate" } else { spec.kind.name() };
    line(verb, spec, &[])
}

/// `parlour VERB` with the arguments of a checked spec, then further flags with their values.
pub(crate) fn line(verb: &str, spec: &Spec, more: &[(&str, String)]) -> String {
    let (games, seed) = (spec.games.to_string(), spec.seed.to_string());
    let mut words = vec!["parlour", verb, "--game", spec.game_argument(), "--bots"];
    words.extend(spec.bots.iter().map(String::as_str));
    words.extend(["--games", &games, "--seed", &seed]);
    if !spec.variant.is_empty() || spec.kind == Kind::Compare {
        words.extend(["--variant", &spec.variant]);
    }
    if !spec.base.is_empty() {
        words.extend(["--base", &spec.base]);
    }
    if spec.independent_bots {
        words.push("--independent-bots");
    }
    let training = spec.training.map(|matches| matches.to_string());
    words.extend(training.iter().flat_map(|matches| ["--training", matches]));
    words.extend(spec.model.iter().flat_map(|file| ["--model", &file.path]));
    words.extend(more.iter().flat_map(|(flag, value)| [*flag, value]));
    shell_line(words)
}

/// The command that shows the position after `moves`. `game` is an id or a folder.
pub fn analyzing(game: &str, rules: &Rules, seed: u64, moves: &[String]) -> String {
    let (players, seed, moves) = (rules.seats().to_string(), seed.to_string(), moves.join(" "));
    let roles = rules.chosen_roles().join(",");
    let mut words = vec!["parlour", "analyze", "--game", game, "--players", &players];
    words.extend(["--seed", &seed]);
    let optional = [["--variant", rules.variant()], ["--roles", &roles], ["--moves", &moves]];
    words.extend(optional.into_iter().filter(|[_, value]| !value.is_empty()).flatten());
    shell_line(words)
}

/// The words between spaces, each quoted if a shell needs that.
pub fn shell_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str) -> Cow<'_, str> {
    // Only a NUL can't be quoted, and no argument can hold one either.
    shlex::try_quote(word).unwrap_or_default()
}
