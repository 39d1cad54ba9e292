//! `parlour check`: holding a script game to the engine's contract, and finding what never comes up.

mod fault;
mod seen;

use std::time::{Duration, Instant};

use parlour_engine::{
    Definition, Game, GameInfo, Key, Pcg32, Variant, VariantError, catch_panic, conformance::Kit,
    derive_seed,
};

pub use self::{fault::Fault, seen::Checked};
use self::{fault::explain, seen::Seen};
use crate::{moves::token::Move, printing, rules::ScriptGame, script::Script};

/// For each number of seats: the matches with all of the engine's checks, and the quick ones.
const THOROUGH_MATCHES: u64 = 6;
const QUICK_MATCHES: u64 = 300;
/// A slow game gets fewer quick matches, so that a check stays a matter of seconds.
const QUICK_TIME: Duration = Duration::from_secs(3);
const FEWEST_QUICK_MATCHES: u64 = 10;
/// In search of the shortest way to a fault: the failed matches to collect, and to cut moves out of.
const SEEDS_FOR_SHORTEST: usize = 20;
const SHORTENED: usize = 2;
const PRINTING_MATCHES: u64 = 3;
const MOST_PRINTED: usize = 50;

/// What to check.
#[derive(Clone, Debug, Default)]
pub struct Check {
    /// One number of seats, in place of all.
    pub seats: Option<usize>,
    /// A variant, in place of the standard rules.
    pub variant: String,
    /// Decides the matches.
    pub seed: u64,
    /// The quick matches for each number of seats, in place of as many as fit in a few seconds.
    pub matches: Option<u64>,
}

impl Check {
    /// Plays random matches, up to the first fault.
    pub fn run(&self, script: &Script) -> Result<Checked, Fault> {
        let all_seats = self.seats.map_or(script.info().seats, |seats| seats..=seats);
        let time = QUICK_TIME / all_seats.clone().count() as u32;
        let mut seen = Seen::default();
        seen.checked.warnings = script.warnings().to_vec();
        for seats in all_seats {
            let kit = || {
                Kit::of(Twins(script.clone())).clues_allowed().variant(&self.variant).seats(seats)
            };
            let failures =
                self.play_quickly(script, seats, time, &mut seen).map_err(|error| Fault {
                    message: error.to_string(),
                    seats,
                    seed: None,
                    moves: Vec::new(),
                    printed: Vec::new(),
                })?;
            let shortened = failures.into_iter().map(|(seed, moves)| kit().replay(seed, &moves));
            if let Some(shortest) =
                shortened.filter_map(Result::err).min_by_key(|it| it.moves.len())
            {
                return Err(explain(script, shortest));
            }
            let summary = kit()
                .seed(self.seed)
                .matches(THOROUGH_MATCHES)
                .run()
                .map_err(|it| explain(script, it))?;
            seen.checked.matches += summary.matches;
            seen.checked.moves += summary.moves;
        }
        Ok(seen.report())
    }

    /// Gives the seeds and moves of the matches that fail, or that don't end.
    fn play_quickly(
        &self,
        script: &Script,
        seats: usize,
        time: Duration,
        seen: &mut Seen,
    ) -> Result<Vec<(u64, Vec<Move>)>, VariantError> {
        let variant = Variant::parse(&self.variant, &script.variant_keys())?;
        let games =
            [script.rules_for_coverage(seats, &variant)?, script.fresh_rules(seats, &variant)?];
        seen.declare(games[0].design());
        let (start, mut failures) = (Instant::now(), Vec::new());
        for index in 0..self.matches.unwrap_or(QUICK_MATCHES) {
            let is_late = self.matches.is_none() && start.elapsed() > time;
            if (is_late && (index >= FEWEST_QUICK_MATCHES || !failures.is_empty()))
                || failures.len() == SEEDS_FOR_SHORTEST
            {
                break;
            }
            // Short seeds are easier to type.
            let (seed, mut moves) = (self.seed.wrapping_add(index), Vec::new());
            if catch_panic(|| play(&games, seed, &mut moves, seen)) != Ok(true) {
                failures.push((seed, moves));
            }
        }
        seen.note_lines(games[0].program.with_vm(|vm| Ok(vm.coverage())).unwrap_or_default());
        if seen.checked.printed.is_empty() {
            seen.checked.printed = printed(&games[1], self.seed);
        }
        failures.sort_by_key(|(_, moves)| moves.len());
        failures.truncate(SHORTENED);
        Ok(failures)
    }
}

/// Says whether a random match ends, and does so alike in two VMs.
fn play([game, twin]: &[ScriptGame; 2], seed: u64, moves: &mut Vec<Move>, seen: &mut Seen) -> bool {
    let (mut state, mut replay) = (game.setup(seed), twin.setup(seed));
    let (mut rng, mut legal) = (Pcg32::seeded(derive_seed(seed, 0)), Vec::new());
    seen.checked.matches += 1;
    while let Some(seat) = game.to_move(&state).filter(|_| state == replay) {
        if moves.len() == game.info().move_limit as usize {
            return false;
        }
        legal.clear();
        game.legal_moves(&state, &mut legal);
        seen.note_position(game.design(), &state, seat, &legal);
        let choice = rng.pick(&legal);
        moves.push(choice);
        let event = game.play(&mut state, choice);
        twin.apply(&mut replay, choice);
        seen.note_event(game.design(), &state, &event);
    }
    state == replay
}

/// The first lines that a few random matches print.
fn printed(game: &ScriptGame, first_seed: u64) -> Vec<String> {
    let play = |nth| _ = catch_panic(|| game.play_at_random(first_seed.wrapping_add(nth)));
    let ((), mut lines) = printing::printed_during(|| (0..PRINTING_MATCHES).for_each(play));
    lines.truncate(MOST_PRINTED);
    lines
}

/// A script whose every set of rules has VMs of its own, as another process would have.
struct Twins(Script);

impl Definition for Twins {
    type Game = ScriptGame;

    fn info(&self) -> GameInfo {
        self.0.info()
    }

    fn variant_keys(&self) -> Vec<Key> {
        self.0.variant_keys()
    }

    fn rules(&self, seats: usize, variant: &Variant) -> Result<ScriptGame, VariantError> {
        self.0.fresh_rules(seats, variant)
    }
}
