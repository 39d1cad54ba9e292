//! Seeded, so each test plays the same matches every time.

use parlour_catalog::{Rules, standard};
use parlour_engine::derive_seed;

use crate::{after, rules};

const BOARD_GAMES: [&str; 2] = ["connectfour", "lawine"];

/// The first bot's score in match number `index`. Each deal is played from both seats.
fn score(rules: &Rules, bots: [&str; 2], index: usize) -> f64 {
    let mut seated = bots.map(|spec| rules.bot(spec).unwrap());
    seated.rotate_left(index % 2);
    rules.play_out(&seated, index as u64 / 2).unwrap().outcome.score(index % 2)
}

#[track_caller]
fn assert_scores(game: &str, bots: [&str; 2], matches: usize, least: f64) {
    let rules = rules(game);
    let mean = (0..matches).map(|index| score(&rules, bots, index)).sum::<f64>() / matches as f64;
    assert!(mean >= least, "{game}: {bots:?} scored {mean}");
}

/// Whether the first bot is the first to get twelve wins ahead. A wide gap shows in few matches.
fn pulls_ahead(rules: &Rules, bots: [&str; 2]) -> bool {
    let mut leads = (0..400).scan(0.0, |lead: &mut f64, index| {
        *lead += 2.0 * score(rules, bots, index) - 1.0;
        Some(*lead)
    });
    leads.find(|lead| lead.abs() >= 12.0).is_some_and(|lead| lead > 0.0)
}

/// Expert's total when it takes over each seat in turn for the last third of a match between two
/// hard bots. Hard itself would total exactly 1. Whole matches would take expert too long.
fn expert_total_in_endgame(rules: &Rules, seed: u64) -> f64 {
    let [expert, hard] = ["expert", "hard"].map(|level| rules.bot(level).unwrap());
    let moves = rules.play_out(&[hard.clone(), hard.clone()], seed).unwrap().moves;
    let finish = |experts_seat| {
        let mut game = rules.start(seed);
        for text in &moves[..moves.len() * 2 / 3] {
            game.play(text).unwrap();
        }
        while let Some(seat) = game.to_move() {
            let bot = if seat == experts_seat { &expert } else { &hard };
            let bot_seed = derive_seed(seed, game.position().into());
            game.play(&game.decide(bot, bot_seed, None).unwrap().best).unwrap();
        }
        game.outcome().unwrap().score(experts_seat)
    };
    finish(0) + finish(1)
}

fn games_with_levels() -> Vec<Rules> {
    let catalog = standard();
    let games = catalog.games().filter(|game| game.levels().is_some());
    games.filter_map(|game| game.rules(2, "").ok()).collect()
}

#[track_caller]
fn assert_answers(moves: &str, bots: &[&str], best: &str) {
    let game = after(&rules("connectfour"), moves);
    for (spec, seed) in bots.iter().flat_map(|spec| (0..10).map(move |seed| (spec, seed))) {
        let bot = game.rules().bot(spec).unwrap();
        assert_eq!(game.decide(&bot, seed, None).unwrap().best, best, "{spec} with seed {seed}");
    }
}

#[test]
fn bots_take_a_win_in_one() {
    assert_answers(
        "1 2 1 2 1 2",
        &["greedy", "negamax:1", "negamax:4", "mcts:1", "ismcts:100"],
        "1",
    );
}

#[test]
fn bots_block_a_threat() {
    assert_answers("1 4 1 5 1", &["negamax:2", "negamax:5", "mcts:100", "ismcts:1000"], "1");
}

#[test]
fn all_beat_random() {
    for game in BOARD_GAMES {
        for bot in ["greedy", "negamax:1", "negamax:2", "mcts:100", "ismcts:100"] {
            assert_scores(game, [bot, "random"], 60, 0.65);
        }
    }
}

#[test]
fn a_thousand_iterations_beat_fifty() {
    assert_scores("connectfour", ["mcts:1000", "mcts:50"], 30, 0.75);
    assert_scores("connectfour", ["ismcts:1000", "ismcts:50"], 30, 0.75);
}

#[test]
fn three_moves_of_look_ahead_beat_fewer_in_lawine() {
    assert_scores("lawine", ["negamax:3", "negamax:1"], 100, 0.70);
    assert_scores("lawine", ["negamax:3", "negamax:2"], 400, 0.60);
}

#[test]
fn each_level_up_to_hard_beats_the_one_below() {
    let mut upsets = Vec::new();
    for rules in games_with_levels() {
        let steps = [["easy", "random"], ["medium", "easy"], ["hard", "medium"]].into_iter();
        upsets.extend(steps.filter(|&bots| !pulls_ahead(&rules, bots)).map(|b| (rules.clone(), b)));
    }
    assert!(upsets.is_empty(), "{upsets:?}");
}

#[test]
fn expert_finishes_a_match_at_least_as_well_as_hard() {
    for rules in games_with_levels() {
        let total = expert_total_in_endgame(&rules, 0) + expert_total_in_endgame(&rules, 1);
        assert!(total >= 2.0, "{rules:?}: expert scored {total} of 4");
    }
}
