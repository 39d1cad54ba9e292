//! How well and how honestly the bots play.

use parlour_engine::{Game, Turn};
use parlour_schikane::{Schikane, State};
use proptest::prelude::*;

use crate::{
    arena::{bot, duel, play},
    position::{Position, game},
    properties::{any_game, seeded},
};

fn decision(spec: &str, game: &Schikane, state: &State, seed: u64) -> String {
    let mut moves = Vec::new();
    let turn = Turn::new(game, state, seed, &mut moves).unwrap();
    bot(spec).decide(&turn).unwrap().best.to_string()
}

/// The moves with which `counter:hard` plays seat 0's turn.
fn turn(piles: &[(&str, &str)]) -> Vec<String> {
    let mut position = Position::of(piles);
    let mut moves = Vec::new();
    while position.view().to_move == Some(0) {
        let choice = decision("counter:hard", &position.game, &position.state, 1);
        position.play(&choice);
        moves.push(choice);
    }
    moves
}

#[track_caller]
fn assert_scores(one: &str, other: &str, matches: u64, least: f64) {
    let score = duel(one, other, matches, 1);
    assert!(score >= least, "{one} scores {score} against {other}");
}

#[test]
fn hard_beats_random_and_easy() {
    assert_scores("counter:hard", "random", 40, 0.9);
    assert_scores("counter:hard", "counter:easy", 40, 0.75);
}

#[test]
fn each_level_beats_the_one_below() {
    let levels = Schikane::LEVELS.unwrap();
    assert_scores(levels.medium, levels.easy, 60, 0.6);
    assert_scores(levels.hard, levels.medium, 60, 0.6);
}

#[test]
fn looking_one_move_ahead_is_enough_to_beat_easy() {
    assert_scores("greedy", "counter:easy", 60, 0.6);
}

#[test]
fn the_evaluator_lets_greedy_and_search_beat_random() {
    assert_scores("greedy", "random", 40, 0.9);
    assert_scores("ismcts:20", "random", 8, 0.75);
}

#[test]
fn counter_digs_through_its_piles_to_reach_the_stock() {
    let moves = turn(&[
        ("b1", "Ac"),
        ("0.stock", "6c"),
        ("0.d1", "4c 2c"),
        ("0.jokers", "Jo"),
        ("0.hand", "3d 9d"),
    ]);
    assert_eq!(moves, ["d1-b1", "3d-b1", "d1-b1", "j-b1", "s-b1"]);
}

#[test]
fn counter_holds_back_a_card_that_would_open_the_next_stock() {
    let against = |stock| turn(&[("b1", "Ac 2c"), ("0.hand", "3d 9d 10d"), ("1.stock", stock)]);
    assert_eq!(against("Qs")[0], "3d-b1");
    assert!(!against("4s").contains(&"3d-b1".to_owned()));
}

#[test]
fn counter_builds_past_the_next_stock_card_to_block_it() {
    let moves = turn(&[("b1", "Ac 2c"), ("0.d1", "3d"), ("0.hand", "9d 10d"), ("1.stock", "3s")]);
    assert_eq!(moves[0], "d1-b1");
}

#[test]
fn counter_picks_at_random_among_equals() {
    let Position { game, state } = Position::of(&[("0.hand", "9d")]);
    let mut moves: Vec<_> = (0..40).map(|n| decision("counter:hard", &game, &state, n)).collect();
    moves.sort();
    moves.dedup();
    assert_eq!(moves, ["9d-d1", "9d-d2", "9d-d3", "9d-d4"]);
}

#[test]
fn counter_decides_alike_however_the_hidden_cards_lie() {
    let game = game(3, "");
    let mut state = game.setup(4);
    for seed in 0..120 {
        let redealt = game.determinize(&state, game.to_move(&state), seed).unwrap();
        let choice = decision("counter:hard", &game, &state, seed);
        assert_eq!(decision("counter:hard", &game, &redealt, seed), choice);
        game.apply(&mut state, game.parse_move(&choice).unwrap());
    }
}

#[test]
fn bots_end_a_match_whose_draw_pile_is_dry_from_the_start() {
    for spec in ["greedy", "counter:easy", "counter:hard"] {
        (0..4).for_each(|seed| _ = play(&game(4, "stock=21"), &[spec; 4], seed));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn bots_play_every_variant_to_its_end((game, _) in any_game(), seed: u64) {
        let specs = ["counter:hard", "counter:easy", "counter:hard", "greedy"];
        play(&game, &specs[..game.seats()], seed);
    }
}

/// Prints the table in `docs/reference/games/schikane.md`.
#[test]
#[ignore = "plays 8,400 matches"]
fn the_stronger_bot_wins_on_every_seed() {
    for (one, other, least) in [
        ("counter:hard", "random", 0.9),
        ("counter:hard", "counter:easy", 0.6),
        ("counter:hard", "counter:medium", 0.6),
        ("counter:hard", "greedy", 0.6),
        ("counter:medium", "counter:easy", 0.6),
        ("greedy", "counter:easy", 0.6),
        ("greedy", "random", 0.9),
    ] {
        let scores = [1, 2, 3].map(|seed| duel(one, other, 400, seed));
        println!("{one} against {other}: {scores:.3?}");
        assert!(scores.iter().all(|&score| score >= least));
    }
}
