//! Trains a small model and lets it play. `scripts/demo` runs this as WebAssembly, and a test runs
//! it natively. Both must get [`EXPECTED`].

use std::sync::Arc;

use parlour_bots::{Budget, Learned, SelfPlay, Trainer};
use parlour_engine::{Bot, Fnv1a, Game, Turn};
use parlour_testgames::Draft;

const MATCHES: u64 = 64;
/// A change to the learner changes this, and then `make models` is due too.
const EXPECTED: u64 = 10_890_146_033_595_090_867;

/// The hash of the model and of what it thinks of each move of a match.
fn fingerprint() -> Option<u64> {
    let game = Arc::new(Draft::new(3, &Default::default()).ok()?);
    let mut trainer = Trainer::new(vec![SelfPlay::of(Arc::clone(&game))], None, 1);
    while trainer.matches() < MATCHES {
        trainer.play_round(MATCHES, &());
    }
    let (model, mut hash) = (trainer.finish(), Fnv1a::default());
    hash.update(&model.to_bytes());
    let mut bot = Learned::new(model, Some(Budget::Iterations(30)));
    let (mut state, mut moves) = (game.setup(1), Vec::new());
    while let Some(turn) = Turn::new(&*game, &state, 1, &mut moves) {
        let decision = bot.decide(&turn).ok()?;
        decision.stats.iter().for_each(|stats| hash.update(&stats.mean_score.to_le_bytes()));
        game.apply(&mut state, decision.best);
    }
    Some(hash.finish())
}

/// On WebAssembly, a failure here is a trap.
fn main() {
    assert_eq!(fingerprint(), Some(EXPECTED));
}

#[test]
fn this_machine_learns_and_plays_as_every_other() {
    main();
}
