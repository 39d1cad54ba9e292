//! Training, and the bots that play by a model.

use std::{sync::Arc, thread};

use parlour_catalog::{BotSpec, DecideError, Model, ModelError, Recipe, Rules, Workers, standard};

use crate::{after, kinds, rules};

/// Runs each job on a thread of its own, the last one first.
struct Backwards;

impl Workers for Backwards {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| (0..count).rev().for_each(|nth| drop(scope.spawn(move || job(nth)))));
    }
}

fn recipe(rules: &Rules, matches: u64) -> Recipe {
    Recipe { rules: vec![rules.clone()], start: None, seed: 1, matches }
}

fn trained(rules: &Rules, matches: u64) -> Arc<Model> {
    recipe(rules, matches).train(&(), |_| ())
}

fn bot(rules: &Rules, spec: &str, model: &Arc<Model>) -> BotSpec {
    rules.bot(spec).unwrap().with_model(model)
}

/// The first seat's mean score, with all others at random. In a co-operative game it has all seats.
fn score(rules: &Rules, bot: &BotSpec, matches: u64) -> f64 {
    let other = if rules.is_cooperative() { bot.clone() } else { rules.bot("random").unwrap() };
    let mut bots = vec![other; rules.seats()];
    bots[0] = bot.clone();
    let score = |seed| rules.play_out(&bots, seed).unwrap().outcome.score(0);
    (0..matches).map(score).sum::<f64>() / matches as f64
}

#[test]
fn a_model_follows_from_its_recipe_on_any_threads() {
    let recipe = recipe(&rules("klejnoty"), 50);
    let model = recipe.train(&(), |_| ());
    assert_eq!(model, recipe.train(&Backwards, |_| ()));
    assert_ne!(model, Recipe { seed: 2, ..recipe.clone() }.train(&(), |_| ()));
    assert_eq!(Recipe { start: Some(model), ..recipe }.train(&(), |_| ()).matches(), 100);
}

#[test]
fn it_learns_every_kind_of_game_from_the_views_alone() {
    let climb = kinds::rules("climb", 1).listing().clone();
    let games = [kinds::rules("draft", 3), kinds::rules("draft", 8), kinds::rules("partners", 4)];
    for rules in games.into_iter().chain([1, 2].map(|seats| climb.rules(seats, "top=4").unwrap())) {
        let (model, at_random) =
            (trained(&rules, 600), score(&rules, &rules.bot("random").unwrap(), 500));
        for spec in ["learned", "learned:5"] {
            let score = score(&rules, &bot(&rules, spec, &model), 100);
            assert!(score > at_random + 0.1, "{spec} in {rules:?}: {score}, not above {at_random}");
        }
    }
}

#[test]
fn it_answers_no_pending_choice_and_knows_no_secret_role() {
    let (throws, traitor) = (kinds::rules("throws", 2), kinds::rules("traitor", 4));
    let cast = |roles: [&str; 4]| traitor.with_roles(&roles).unwrap().start(1);
    let secrets = [
        (1, ["rock", "paper"].map(|text| after(&throws, text))),
        (2, [["", "traitor", "", ""], ["", "", "", "traitor"]].map(cast)),
    ];
    for (seat, games) in secrets {
        let model = trained(games[0].rules(), 50);
        for (spec, seed) in ["learned", "learned:20"].into_iter().cycle().zip(0..20) {
            let bot = bot(games[0].rules(), spec, &model);
            let [one, other] = games.each_ref().map(|game| game.decide_for(seat, &bot, seed, None));
            assert_eq!(one.unwrap(), other.unwrap(), "{spec} with seed {seed}");
        }
    }
}

#[test]
fn a_search_takes_a_win_and_blocks_a_threat_whatever_its_model_thinks() {
    let (rules, model) = (rules("connectfour"), trained(&rules("connectfour"), 1));
    for moves in ["1 2 1 2 1 2", "1 4 1 5 1"] {
        let decision = after(&rules, moves).decide(&bot(&rules, "learned:50", &model), 1, None);
        assert_eq!(decision.unwrap().best, "1");
    }
}

#[test]
fn a_file_gives_its_model_back_and_any_damage_is_refused() {
    let model = trained(&kinds::rules("throws", 2), 1);
    let bytes = model.to_bytes();
    assert_eq!(Model::from_bytes(&bytes).as_ref(), Ok(&*model));
    for at in (0..bytes.len()).filter(|at| at % 97 == 0 || *at < 64) {
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(Model::from_bytes(&changed).is_err() && Model::from_bytes(&bytes[..at]).is_err());
    }
    assert_eq!(Model::from_bytes(b"name,count"), Err(ModelError::NotAModel));
}

#[test]
fn a_model_is_refused_by_other_games_seats_and_boards() {
    let refusal = |game: &str, seats, variant: &str, model: &str| {
        let other = standard().game(game).unwrap().rules(seats, variant).unwrap();
        other.check_model(&rules(model).shipped_model().unwrap()).map_err(|it| it.to_string())
    };
    assert_eq!(refusal("klejnoty", 2, "win=10", "klejnoty"), Ok(()));
    assert_eq!(
        refusal("mozaika", 2, "", "klejnoty").unwrap_err(),
        "this model plays klejnoty, not mozaika"
    );
    assert_eq!(
        refusal("klejnoty", 3, "", "klejnoty").unwrap_err(),
        "this model is for 2 players, not 3"
    );
    assert!(
        refusal("lawine", 2, "size=6", "lawine")
            .unwrap_err()
            .contains("other cards, pieces or board")
    );

    let draft = kinds::rules("draft", 2);
    let decision = draft.start(1).decide(&draft.bot("learned").unwrap(), 1, None);
    assert_eq!(decision, Err(DecideError::NoModel("learned".to_owned())));
}

#[test]
fn every_game_that_can_be_learnt_ships_a_good_small_model_for_each_number_of_seats() {
    for game in standard().games().filter(|game| game.can_be_learnt()) {
        for rules in game.info().seats.clone().map(|seats| game.rules(seats, "").unwrap()) {
            assert!(rules.shipped_model().unwrap().to_bytes().len() < 1_000_000);
            let score = score(&rules, &rules.bot("learned").unwrap(), 40);
            assert!(score >= 1.8 / rules.seats() as f64, "{rules:?}: {score}");
        }
    }
}

#[test]
fn hard_plays_by_the_shipped_model_under_the_standard_rules_alone() {
    let moves = |variant, spec| {
        let rules = rules("mozaika").listing().rules(2, variant).unwrap();
        let bots = [spec, "random"].map(|spec| rules.bot(spec).unwrap());
        rules.play_out(&bots, 1).unwrap().moves
    };
    assert_eq!(moves("", "hard"), moves("", "learned:70"));
    assert_eq!(moves("tiles=8", "hard"), moves("tiles=8", "ismcts:300"));
    let hard = rules("mozaika").bot("hard").unwrap();
    assert_eq!(hard.clone().with_model(&trained(&rules("mozaika"), 1)), hard);
}

#[test]
fn looking_ahead_allocates_nothing_for_each_position() {
    let position = rules("klejnoty").start(1);
    let allocations = |spec| {
        let bot = position.rules().bot(spec).unwrap();
        allocation_counter::measure(|| drop(position.decide(&bot, 1, None))).count_total
    };
    // Only the tree's lists grow, by doubling.
    assert!(allocations("learned:1000") < allocations("learned:1") + 50);
}
