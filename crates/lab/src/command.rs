//! Command lines that a reader can paste into a shell.

use std::borrow::Cow;

use parlour_catalog::Rules;

use crate::{Kind, Spec};

/// The command that runs a checked spec.
pub(crate) fn reproducing(spec: &Spec) -> String {
    let verb = if spec.kind == Kind::Tournament { "simulate" } else { spec.kind.name() };
    let mut words = Vec::from(["parlour", verb, "--game", spec.game_argument()].map(str::to_owned));
    if spec.kind != Kind::Audit {
        words.push("--bots".to_owned());
        words.extend(spec.bots.iter().cloned());
    }
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let is_seats_given =
        spec.kind == Kind::Audit || (spec.kind == Kind::League && spec.players != Some(2));
    let needs_variant = spec.kind == Kind::Compare && spec.base_game.is_none();
    let flags = [
        ("--players", spec.players.filter(|_| is_seats_given).map(|it| it.to_string())),
        ("--effort", spec.effort.map(|it| it.name().to_owned())),
        ("--games", (spec.games > 0).then(|| spec.games.to_string())),
        ("--seed", Some(spec.seed.to_string())),
        ("--variant", given(&spec.variant).or(needs_variant.then(String::new))),
        ("--base", given(&spec.base)),
        ("--base-game", spec.base_game.clone()),
        ("--training", spec.training.map(|it| it.to_string())),
        ("--model", spec.model.as_ref().map(|file| file.path.clone())),
    ];
    let ranges = spec.ranges.iter().map(|range| ("--range", given(range)));
    let aim = [("--aim", given(&spec.aim)), ("--margin", spec.margin.map(|it| it.to_string()))];
    for (flag, value) in flags.into_iter().chain(ranges).chain(aim) {
        words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
    }
    let switches =
        [("--independent-bots", spec.independent_bots), ("--until-sure", spec.until_sure)];
    let switches = switches.into_iter().filter(|it| it.1).map(|(flag, _)| flag);
    shell_line(words.iter().map(String::as_str).chain(switches))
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
