//! A broken promise of the engine's, in a designer's words.

use std::fmt;

use parlour_engine::{
    Definition, Game, Seats, Variant, catch_panic,
    conformance::{Failure, Promise},
};

use super::seen::ONE_MOVER;
use crate::{error::SCRIPT, printing, rules::ScriptGame, script::Script};

const MOST_PRINTED: usize = 20;

/// A fault, and how to see it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// What is wrong, and where.
    pub message: String,
    /// The number of seats.
    pub seats: usize,
    /// The match's seed, unless the fault shows before any match.
    pub seed: Option<u64>,
    /// The shortest moves that were found to lead to it.
    pub moves: Vec<String>,
    /// The last lines that the script prints on the way.
    pub printed: Vec<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_MOVES_SHOWN: usize = 40;
        write!(f, "{}\n  seats: {}", self.message, self.seats)?;
        let Some(seed) = self.seed else { return Ok(()) };
        write!(f, "\n  seed:  {seed}\n  moves: ")?;
        match self.moves.split_at(self.moves.len().min(MOST_MOVES_SHOWN)) {
            ([], _) => f.write_str("none"),
            (shown, []) => f.write_str(&shown.join(" ")),
            (shown, rest) => write!(f, "{} and {} more", shown.join(" "), rest.len()),
        }
    }
}

pub fn explain(script: &Script, failure: Failure) -> Fault {
    let Failure { promise, evidence, seats, seed, moves, .. } = failure;
    let variant = Variant::parse(&failure.variant, &script.variant_keys()).ok();
    let game = variant.and_then(|variant| script.rules(seats, &variant).ok());
    let phase = game.as_ref().and_then(|game| last_phase(game, seed, &moves));
    let (movers, printed) =
        game.zip(seed).map(|(game, seed)| retrace(&game, seed, &moves)).unwrap_or_default();
    let (at, phase) = phase.map_or((SCRIPT.to_owned(), String::new()), |(line, name)| {
        (format!("{SCRIPT}:{line}"), name)
    });
    let message = match promise {
        Promise::NoPanic | Promise::Description => evidence.into(),
        Promise::MoveLimit => format!(
            "{at}: endless play: a match is still in the phase {phase} after {} random moves; {}",
            moves.len(),
            if seats > 1 && movers.len() == 1 {
                ONE_MOVER
            } else {
                "end it by a count of turns, or raise move_limit"
            }
        ),
        Promise::Replay
        | Promise::Apply
        | Promise::Hash
        | Promise::Legality
        | Promise::RandomMove
        | Promise::Determinize => format!(
            "{at}: in the phase {phase}, the same moves gave different results in two runs; a loop over a table whose keys are cards, zones or cells has no fixed order, so loop over a list ({evidence})"
        ),
        Promise::SecretView | Promise::SecretMoves => {
            format!(
                "{at}: in the phase {phase}, what a seat is shown or offered gives a secret away ({evidence})"
            )
        }
        _ => format!("{at}: {promise} But {evidence}"),
    };
    Fault { message, seats, seed, moves: moves.into(), printed }
}

/// The line and name of the phase in which the last of some moves is made.
fn last_phase(game: &ScriptGame, seed: Option<u64>, moves: &[String]) -> Option<(u32, String)> {
    let design = game.design();
    let phase = match moves.last() {
        Some(last) => design.action(game.parse_move(last).ok()?.action).phase,
        None => catch_panic(|| seed.map(|seed| game.setup(seed).frame().phase)).ok()??,
    };
    Some((design.phase(phase).line, design.word(design.phase(phase).name).to_owned()))
}

/// The seats that make some moves, and the last lines that the script prints meanwhile.
fn retrace(game: &ScriptGame, seed: u64, moves: &[String]) -> (Seats, Vec<String>) {
    let mut movers = Seats::NONE;
    let play = || {
        let mut state = game.setup(seed);
        for choice in moves.iter().filter_map(|text| game.parse_move(text).ok()) {
            movers = movers.with(game.to_move(&state).unwrap_or_default());
            game.play(&mut state, choice);
        }
    };
    let (_, mut printed) = printing::printed_during(|| catch_panic(play));
    (movers, printed.split_off(printed.len().saturating_sub(MOST_PRINTED)))
}
