//! A match as text, for a snapshot test to pin.

use super::{declaration, json, moves, promise::Checked, secrecy};
use crate::{Compiled, Definition, Game, GameInfo, Information, Pcg32, derive_seed};

const MOVES_IN_FULL: u32 = 60;
const THEN_EVERY: u32 = 100;

/// Writes a seeded random match down: its opening views, moves with hashes, and its end.
///
/// Pin it with a snapshot test. When a hash in it changes, stored matches no longer replay, and
/// [`rules_version`](crate::GameInfo::rules_version) must rise. After the first 60 moves it shows
/// every 100th and the last.
///
/// # Panics
/// If the game can't be played with these seats and this variant.
///
/// ```
/// use parlour_engine::{conformance, example::Sticks};
///
/// let text = conformance::transcript::<Sticks>(2, "", 1);
/// assert!(text.starts_with("sticks, rules version 1, 2 seats"));
/// ```
#[track_caller]
pub fn transcript<G: Game>(seats: usize, variant: &str, seed: u64) -> String {
    transcript_of(&Compiled::<G>::default(), seats, variant, seed)
}

/// As [`transcript`], for a game that is known only at run time.
#[track_caller]
pub fn transcript_of(game: &impl Definition, seats: usize, variant: &str, seed: u64) -> String {
    match declaration::rules(game, seats, variant).and_then(|rules| lines(rules, variant, seed)) {
        Ok(lines) => lines.join("\n"),
        Err(violation) => panic!("{} has no transcript: {}", game.info().id, violation.evidence),
    }
}

fn lines<G: Game>(game: G, variant: &str, seed: u64) -> Checked<Vec<String>> {
    let (GameInfo { id, rules_version: version, move_limit, .. }, seats) =
        (game.info(), game.seats());
    let mut state = game.setup(seed);
    let mut lines = vec![
        format!("{id}, rules version {version}, {seats} seats, variant {variant:?}, seed {seed}"),
        format!("hash: {:016x}", game.hash(&state)),
    ];
    lines.extend(views(&game, &state)?);
    let mut rng = Pcg32::seeded(derive_seed(seed, 0));
    for number in 1..=move_limit {
        let Some(seat) = game.to_move(&state) else { break };
        let choice = rng.pick(&moves::listed(&game, &state));
        let event = game.play(&mut state, choice);
        if number <= MOVES_IN_FULL || number % THEN_EVERY == 0 || game.to_move(&state).is_none() {
            let (text, hash) = (game.format_move(choice), game.hash(&state));
            lines.push(format!("{number:>4}  {hash:016x}  seat {seat}: {text}"));
        }
        if number == 1 {
            lines.push(format!("event: {}", json::text("an event", &event)?));
        }
    }
    lines.push(format!("snapshot: {}", json::text("the snapshot", &game.snapshot(&state))?));
    lines.push(match game.outcome(&state) {
        Some(outcome) => format!("scores: {:?}", outcome.scores(seats)),
        None => "cut off at the move limit".to_owned(),
    });
    Ok(lines)
}

/// The spectator's view, and each seat's where seats have secrets.
fn views<G: Game>(game: &G, state: &G::State) -> Checked<Vec<String>> {
    secrecy::viewers(game)
        .filter(|viewer| viewer.is_none() || game.info().information == Information::Private)
        .map(|who| Ok(format!("{} sees: {}", secrecy::name(who), secrecy::view(game, state, who)?)))
        .collect()
}
