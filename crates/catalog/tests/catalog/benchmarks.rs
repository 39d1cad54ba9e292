use std::time::Duration;

use parlour_catalog::standard;
use parlour_engine::{Laps, Stopwatch};

struct Stopped;

impl Stopwatch for Stopped {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// Each of a game's benchmarks, with the pieces of work in one lap.
fn pieces(game: &str) -> Vec<String> {
    let benchmarks = standard().game(game).unwrap().benchmarks().into_iter();
    let described = benchmarks.map(|benchmark| {
        let mut laps = Laps::new(&Stopped, 1);
        (benchmark.run)(&mut laps);
        format!("{} {}", benchmark.name, laps.finish()[0].pieces)
    });
    described.collect()
}

#[test]
fn a_game_for_two_gets_search_and_playouts_before_its_own() {
    assert_eq!(pieces("connectfour"), ["mcts:10000 10000", "playouts 1000", "bare-loop 1000"]);
    assert_eq!(pieces("mozaika"), ["ismcts:1000 1000", "playouts 1000"]);
}
