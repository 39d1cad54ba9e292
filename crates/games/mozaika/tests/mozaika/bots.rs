//! How well the bots play. `--ignored --nocapture` prints the longer runs that the manual quotes.

use parlour_catalog::{Rules, standard};
use parlour_engine::{Game, derive_seed};
use parlour_mozaika::Mozaika;
use serde_json::{Value, json};

use crate::position::snapshot;

fn rules(seats: usize) -> Rules {
    standard().game("mozaika").unwrap().rules(seats, "").unwrap()
}

/// The mean score of `one` against `other`, who swap seats from match to match.
fn duel(one: &str, other: &str, matches: u64, seed: u64) -> f64 {
    let rules = rules(2);
    let seatings = [[one, other], [other, one]].map(|pair| pair.map(|s| rules.bot(s).unwrap()));
    let score = |index: u64| {
        let seat = index as usize % 2;
        let played = rules.play_out(&seatings[seat], derive_seed(seed, index)).unwrap();
        assert!(!played.hit_move_limit);
        played.outcome.score(seat)
    };
    (0..matches).map(score).sum::<f64>() / matches as f64
}

fn choice(spec: &str, facts: &Value) -> String {
    let rules = rules(2);
    let position = rules.restore(&json!(snapshot(2, facts)).to_string(), 0).unwrap();
    position.decide(&rules.bot(spec).unwrap(), 1, None).unwrap().best
}

#[test]
fn every_profile_beats_random_under_each_of_its_names() {
    for profile in Mozaika::PROFILES {
        for name in profile.aliases.iter().chain([&profile.name]) {
            assert!(duel(&format!("greedy:{name}"), "random", 40, 1) >= 0.95, "{name}");
        }
    }
}

#[test]
fn search_beats_greedy() {
    assert!(duel("ismcts:300", "greedy", 20, 1) >= 0.8);
}

#[test]
fn the_levels_rise() {
    assert!(duel("easy", "random", 100, 1) >= 0.9);
    assert!(duel("medium", "easy", 100, 1) >= 0.8);
    assert!(duel("hard", "medium", 10, 2) >= 0.8);
}

#[test]
fn profiles_follow_their_names() {
    // In the top row, red joins a column of two, and blue joins two other blue tiles.
    let wall = [".....", ".....", "..B..", "..V..", "....B"];
    let player = json!({"wall": wall, "rows": ["", "G", "G", "G", "G"], "score": 9});
    let facts = json!({"round": 3, "workshops": ["R", "B", "Y"], "players": [player]});
    assert_eq!(choice("greedy:columns", &facts), "1R1");
    assert_eq!(choice("greedy:colours", &facts), "2B1");
}

#[test]
fn the_careful_profile_gives_up_a_point_to_keep_its_floor_clean() {
    let player = json!({"wall": ["BY..."], "rows": ["", "G", "G", "G", "G"], "score": 9});
    let facts = json!({"workshops": ["RR", "V"], "players": [player]});
    assert_eq!(choice("greedy:balanced", &facts), "1R1");
    assert_eq!(choice("greedy:careful", &facts), "2V1");
}

#[test]
#[ignore = "a measurement that takes minutes"]
fn measure_the_ladder() {
    for (winner, loser, matches) in [
        ("easy", "random", 1000),
        ("greedy", "random", 1000),
        ("medium", "easy", 1000),
        ("ismcts:300", "greedy", 100),
        ("ismcts:5000", "ismcts:300", 16),
    ] {
        let scores = [1, 2, 3].map(|seed| duel(winner, loser, matches, seed));
        println!("{winner} against {loser}, {matches} matches a seed: {scores:.3?}");
        assert!(scores.iter().sum::<f64>() > 1.5);
    }
}
