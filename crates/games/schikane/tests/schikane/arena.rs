//! Matches between bots.

use parlour_bots::{Budget, Greedy, Ismcts, Random};
use parlour_engine::{Bot, Game, Outcome, Turn, derive_seed};
use parlour_schikane::Schikane;

pub fn bot(spec: &str) -> Box<dyn Bot<Schikane>> {
    match spec.split_once(':').unwrap_or((spec, "")) {
        ("random", _) => Box::new(Random),
        ("greedy", _) => Box::new(Greedy::new()),
        ("ismcts", budget) => Box::new(Ismcts::new(Budget::Iterations(budget.parse().unwrap()))),
        (name, option) => {
            let own = Schikane::own_bots().into_iter().find(|own| own.name == name).unwrap();
            (own.build)(own.options.iter().position(|&known| known == option).unwrap())
        }
    }
}

/// Plays a match with only legal moves, to an end within the move limit.
pub fn play(game: &Schikane, specs: &[&str], seed: u64) -> Outcome {
    let mut bots: Vec<_> = specs.iter().map(|spec| bot(spec)).collect();
    let (mut state, mut moves) = (game.setup(seed), Vec::new());
    for number in 0..Schikane::INFO.move_limit {
        let Some(turn) = Turn::new(game, &state, derive_seed(seed, number.into()), &mut moves)
        else {
            return game.outcome(&state).unwrap();
        };
        let choice = bots[turn.seat].decide(&turn).unwrap().best;
        assert!(turn.moves.contains(&choice), "{} chose {choice}", specs[turn.seat]);
        game.apply(&mut state, choice);
    }
    panic!("{specs:?} reached the move limit with seed {seed} in {game:?}");
}

/// The mean score of `one` against `other` under the standard rules, with the seats rotated.
pub fn duel(one: &str, other: &str, matches: u64, seed: u64) -> f64 {
    let game = crate::position::game(2, "");
    let score = |index: u64| {
        let seat = index as usize % 2;
        let mut specs = [other; 2];
        specs[seat] = one;
        play(&game, &specs, derive_seed(seed, index)).score(seat)
    };
    (0..matches).map(score).sum::<f64>() / matches as f64
}
