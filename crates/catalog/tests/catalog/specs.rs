use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{dice, rules};

#[test]
fn a_spec_displays_in_its_canonical_spelling() {
    for (typed, canonical) in [
        ("Random", "random"),
        (" HARD\u{a0}", "hard"),
        ("greedy", "greedy"),
        ("greedy : Ostrożny", "greedy:careful"),
        ("negamax:04", "negamax:4"),
        ("mcts:10000000", "mcts:10000000"),
        ("MCTS: 250 MS", "mcts:250ms"),
        ("mcts:60s", "mcts:60000ms"),
        ("ismcts:300:BOLD", "ismcts:300:bold"),
        ("ismcts:careful", "ismcts:careful"),
        ("Hard : Noisy", "hard:noisy"),
        ("Stubborn:Wait", "stubborn:wait"),
    ] {
        assert_eq!(dice::open(2).bot(typed).unwrap().to_string(), canonical);
    }
}

#[test]
fn a_refusal_says_what_is_allowed() {
    for (typed, words) in [
        (
            "",
            "allowed: random, greedy, negamax, mcts, ismcts, learned, stubborn, easy, medium, hard, expert",
        ),
        ("gredy", "did you mean greedy?"),
        ("greedy:carful", "unknown profile \"carful\" (did you mean careful?); allowed: bold"),
        ("stubborn:3", "unknown option of stubborn \"3\"; allowed: wait, roll, cheat"),
        ("random:1", "\"1\" does not fit here; write random"),
        ("mcts:bold:5", "\"5\" does not fit here; write mcts[:ITERATIONS|TIME][:PROFILE]"),
        ("hard:2", "the level hard takes nothing after it"),
        ("negamax:0", "negamax takes a depth from 1 to 20, not \"0\""),
        ("negamax:21", "from 1 to 20"),
        ("negamax:3ms", "from 1 to 20"),
        (&"x".repeat(129), "128 bytes long at most"),
    ] {
        let refusal = dice::open(2).bot(typed).unwrap_err().to_string();
        assert!(refusal.contains(words), "{typed}: {refusal}");
    }
}

#[test]
fn a_budget_is_a_whole_number_within_bounds() {
    for size in ["", "0", "-5", "+5", "1.5", "1 0", "1e3", "10000001", "99999999999", "0ms", "61s"]
    {
        let refusal = dice::open(2).bot(&format!("mcts:{size}")).unwrap_err().to_string();
        assert!(refusal.contains("1 to 10000000 iterations or a time of 1ms to 60s"), "{refusal}");
    }
}

#[test]
fn negamax_is_for_two() {
    let refusal = dice::open(3).bot("negamax").unwrap_err();
    assert_eq!(refusal.to_string(), "negamax is for 2 players, not 3");
}

#[test]
fn a_live_table_takes_only_quick_bots() {
    for (game, spec, is_quick) in [
        ("lawine", "greedy", true),
        ("lawine", "mcts:10000", true),
        ("lawine", "ismcts:10001", false),
        ("lawine", "mcts:1ms", false),
        ("lawine", "negamax:6", true),
        ("lawine", "negamax:7", false),
        ("connectfour", "negamax:9", true),
        ("connectfour", "negamax:20", false),
        ("connectfour", "mcts:50000", true),
        ("connectfour", "mcts:10000000", false),
    ] {
        assert_eq!(rules(game).bot(spec).unwrap().within_live_budget(), is_quick, "{game} {spec}");
    }
}

#[test]
fn effort_puts_alpha_beta_on_the_scale_of_iterations() {
    for (spec, effort) in [
        ("greedy", 1),
        ("easy", 1),
        ("hard", 16),
        ("negamax:4", 128),
        ("expert", 8192),
        ("negamax:20", 1 << 27),
        ("mcts:300", 300),
    ] {
        assert_eq!(rules("lawine").bot(spec).unwrap().effort(), effort, "{spec}");
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn case_and_spaces_never_matter(
        canonical in "random|easy|greedy(:bold)?|negamax:[1-9]|(is)?mcts:[1-9][0-9]{0,3}(ms)?(:careful)?",
        gap in "[ \t\u{a0}]{0,2}",
    ) {
        let typed = format!("{gap}{}{gap}", canonical.replace(':', &format!("{gap}:{gap}")));
        let bot = dice::open(2).bot(&typed.to_uppercase()).unwrap();
        prop_assert_eq!(bot.to_string(), canonical);
    }

    #[test]
    fn any_text_is_refused_on_one_line_or_reads_back_from_its_display(
        typed in "(mcts|negamax|greedy|stubborn|hard|(?s:.){0,3})(:([0-9]{1,12}m?s?|bold|(?s:.){0,3})){0,3}",
    ) {
        let rules = dice::open(2);
        match rules.bot(&typed) {
            Ok(bot) => prop_assert_eq!(rules.bot(&bot.to_string()), Ok(bot)),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn noisy_bots_vary_a_game_without_chance() {
    let rules = rules("connectfour");
    let different = |spec| {
        let bots = vec![rules.bot(spec).unwrap(); 2];
        HashSet::<_>::from_iter((0..40).map(|seed| rules.play_out(&bots, seed).unwrap().moves))
            .len()
    };
    assert!(different("learned") < 5 && different("learned:noisy") > 30);
}
