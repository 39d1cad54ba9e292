//! Command lines that a reader can paste into a shell.

use std::borrow::Cow;

use crate::{Kind, Spec};

/// The command that runs a checked spec.
pub(crate) fn reproducing(spec: &Spec) -> String {
    let verb = if spec.kind == Kind::Tournament { "simulate" } else { spec.kind.name() };
    line(verb, spec, &[])
}

/// `parlour VERB` with the arguments of a checked spec, then further flags with their values.
pub(crate) fn line(verb: &str, spec: &Spec, more: &[(&str, String)]) -> String {
    let (games, seed) = (spec.games.to_string(), spec.seed.to_string());
    let mut words = vec!["parlour", verb, "--game", &spec.game, "--bots"];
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
    words.extend(more.iter().flat_map(|(flag, value)| [*flag, value]));
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str) -> Cow<'_, str> {
    // Only a NUL can't be quoted, and no argument can hold one either.
    shlex::try_quote(word).unwrap_or_default()
}
