//! The catalog, on the standard games and on a dice game that uses every optional ability.
#![allow(clippy::unwrap_used)]

mod allocation;
mod benchmarks;
mod damage;
mod dice;
mod fuzz;
mod kinds;
mod learning;
mod listings;
mod matches;
mod schemas;
mod specs;
mod strength;

use parlour_catalog::{Match, Rules};

/// The standard rules of a built-in game for two.
fn rules(game: &str) -> Rules {
    parlour_catalog::standard().game(game).unwrap().rules(2, "").unwrap()
}

/// The match after some moves.
fn after(rules: &Rules, moves: &str) -> Match {
    let mut game = rules.start(1);
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}
