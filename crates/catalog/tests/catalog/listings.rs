use parlour_catalog::{Catalog, LEVEL_NAMES, Rules, standard};

use crate::dice::{self, Dice};

fn bot_usage(rules: &Rules) -> Vec<&str> {
    rules.listing().bots().iter().map(|bot| bot.usage.as_str()).collect()
}

#[test]
fn a_game_is_found_however_it_is_spelled() {
    let catalog = standard();
    assert_eq!(catalog.game(" Connect Four\u{a0}").unwrap().info().id, "connectfour");
    let refusal = catalog.game("lavine").unwrap_err().to_string();
    assert!(refusal.starts_with("unknown game \"lavine\" (did you mean lawine?)"), "{refusal}");
}

#[test]
fn a_game_replaces_one_with_the_same_id() {
    let first = Catalog::new().with::<Dice<true>>();
    let second = first.clone().with::<Dice<false>>();
    let has_levels = |all: &Catalog| all.games().map(|g| g.levels().is_some()).collect::<Vec<_>>();
    assert_eq!((has_levels(&first), has_levels(&second)), (vec![true], vec![false]));
}

#[test]
fn seats_and_variants_are_checked() {
    let lawine = standard().game("lawine").unwrap().clone();
    assert_eq!(lawine.rules(2, " SIZE = 6; ").unwrap().variant(), "size=6");
    assert_eq!(lawine.rules(2, "size=4").unwrap().variant(), "");
    assert_eq!(lawine.rules(3, "").unwrap_err().to_string(), "Lawine is for 2 players, not 3");
    assert!(lawine.rules(2, "sise=6").unwrap_err().to_string().contains("did you mean size?"));
    let refusal = dice::open(1).listing().rules(0, "").unwrap_err();
    assert_eq!(refusal.to_string(), "Dice is for 1 to 3 players, not 0");
}

#[test]
fn a_game_that_can_be_searched_gets_every_bot_and_budgets_for_levels() {
    let rules = dice::open(2);
    assert_eq!(
        bot_usage(&rules),
        [
            "random",
            "greedy[:PROFILE]",
            "negamax[:DEPTH][:PROFILE]",
            "mcts[:ITERATIONS|TIME][:PROFILE]",
            "ismcts[:ITERATIONS|TIME][:PROFILE]",
            "learned[:ITERATIONS|TIME]",
            "stubborn[:wait|roll|cheat]",
        ]
    );
    assert!(rules.listing().levels().unwrap().hard.starts_with("ismcts:"));
}

#[test]
fn a_game_that_cannot_be_searched_gets_only_random_and_its_own_bots() {
    let rules = dice::sealed(2);
    assert_eq!(bot_usage(&rules), ["random", "stubborn[:wait|roll|cheat]"]);
    for spec in ["greedy", "ismcts:10", "hard"] {
        assert!(rules.bot(spec).unwrap_err().to_string().ends_with("allowed: random, stubborn"));
    }
}

#[test]
fn every_level_of_every_game_may_sit_at_a_live_table_of_any_size() {
    for listing in standard().games().filter(|listing| listing.levels().is_some()) {
        for (seats, level) in listing.info().seats.clone().flat_map(|n| LEVEL_NAMES.map(|l| (n, l)))
        {
            let bot = listing.rules(seats, "").unwrap().bot(level).unwrap();
            assert!(bot.within_live_budget() && !bot.needs_stopwatch(), "{listing:?} {level}");
        }
    }
}
