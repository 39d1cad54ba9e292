//! A broken promise of the engine's, in a designer's words.

use std::fmt;

use parlour_engine::{
    Definition, Game, Variant, catch_panic,
    conformance::{Failure, Promise},
};

use crate::{error::SCRIPT, script::Script};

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
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_MOVES_SHOWN: usize = 100;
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
    let phase = last_phase(script, &failure.variant, seats, seed, &moves);
    let (at, phase) = phase.map_or((SCRIPT.to_owned(), String::new()), |(line, name)| {
        (format!("{SCRIPT}:{line}"), name)
    });
    let message = match promise {
        Promise::NoPanic | Promise::Description => evidence.into(),
        Promise::MoveLimit => format!(
            "{at}: endless play: a match is still in the phase {phase} after {} random moves; end it by a count of turns, or raise move_limit",
            moves.len()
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
    Fault { message, seats, seed, moves: moves.into() }
}

/// The line and name of the phase in which the last of some moves is made.
fn last_phase(
    script: &Script,
    variant: &str,
    seats: usize,
    seed: Option<u64>,
    moves: &[String],
) -> Option<(u32, String)> {
    let game = script.rules(seats, &Variant::parse(variant, &script.variant_keys()).ok()?).ok()?;
    let design = game.design();
    let phase = match moves.last() {
        Some(last) => design.action(game.parse_move(last).ok()?.action).phase,
        None => catch_panic(|| seed.map(|seed| game.setup(seed).frame().phase)).ok()??,
    };
    Some((design.phase(phase).line, design.word(design.phase(phase).name).to_owned()))
}
