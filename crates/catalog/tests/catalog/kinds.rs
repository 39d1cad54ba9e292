//! Simultaneous moves, teams, roles and games that are defined at run time, with their bots.

use parlour_catalog::{Catalog, Match, MoveError, Rules, Sight};
use parlour_engine::{Seat, Seats};
use parlour_testgames::{Climb, Course, Draft, Partners, Throws, Traitor};

pub fn rules(game: &str, seats: usize) -> Rules {
    let catalog = Catalog::new().with::<Throws>().with::<Draft>().with::<Partners>();
    let catalog = catalog.with::<Climb>().with::<Traitor>();
    catalog.add(Course::new("Hill race", 9)).unwrap();
    catalog.game(game).unwrap().rules(seats, "").unwrap()
}

fn best(game: &Match, seat: Seat, bot: &str, seed: u64) -> String {
    game.decide_for(seat, &game.rules().bot(bot).unwrap(), seed, None).unwrap().best
}

#[test]
fn ismcts_mixes_its_throws_as_theory_says_in_either_seat() {
    let mut game = rules("throws", 2).start(1);
    for seat in 0..2 {
        let throws: Vec<_> = (0..400).map(|seed| best(&game, seat, "ismcts:2000", seed)).collect();
        for (throw, theory) in [("rock", 0.25), ("paper", 0.5), ("scissors", 0.25)] {
            let share = throws.iter().filter(|&it| it == throw).count() as f64 / 400.0;
            assert!((share - theory).abs() < 0.08, "seat {seat} throws {throw} {share}");
        }
        game.play("rock").unwrap();
    }
}

#[test]
fn no_bot_answers_a_pending_choice_or_knows_a_secret_role() {
    let after = |text| {
        let mut game = rules("throws", 2).start(1);
        game.play_for(0, text).unwrap();
        // A match that is restored has lost the step's start.
        [game.rules().restore(&game.snapshot_json(), 1).unwrap(), game]
    };
    let cast = |roles: [&str; 4]| rules("traitor", 4).with_roles(&roles).unwrap().start(1);
    let [one, other] = [["", "traitor", "", ""], ["", "", "", "traitor"]].map(cast);
    for bot in ["greedy", "mcts:50", "ismcts:50"] {
        for seed in 0..20 {
            let answers = |text| after(text).map(|game| best(&game, 1, bot, seed));
            assert_eq!(answers("rock"), answers("paper"), "{bot}");
            assert_eq!(best(&one, 2, bot, seed), best(&other, 2, bot, seed), "{bot}");
        }
    }
}

#[test]
fn in_a_draft_search_still_finds_the_best_card() {
    let rules = rules("draft", 3);
    let bots = ["ismcts:300", "random", "random"].map(|bot| rules.bot(bot).unwrap());
    let won = |&seed: &u64| rules.play_out(&bots, seed).unwrap().outcome.includes(0);
    assert!((0..60).filter(won).count() > 42);
}

#[test]
fn bots_play_for_their_team() {
    let game = rules("partners", 4).start(1);
    for bot in ["greedy", "mcts:500", "ismcts:500"] {
        assert!((0..10).all(|seed| best(&game, 0, bot, seed) == "give"), "{bot}");
    }
}

#[test]
fn bots_play_for_the_common_win() {
    let rules = rules("climb", 2).listing().rules(2, "top=4").unwrap();
    for bot in ["ismcts:300", "negamax:4"] {
        let bots = [bot, bot].map(|bot| rules.bot(bot).unwrap());
        let won = |&seed: &u64| rules.play_out(&bots, seed).unwrap().outcome.scores(2) == [1.0; 2];
        assert!((0..50).filter(won).count() >= 36, "{bot}");
    }
}

#[test]
fn a_private_move_is_told_to_its_seat_alone() {
    let mut game = rules("draft", 8).start(1);
    let text = game.legal_moves_for(5).remove(0);
    let played = game.play_for(5, &text).unwrap();
    assert_eq!(game.to_act(), Seats::all(8).without(5));
    assert_eq!(game.play_for(5, &text), Err(MoveError::OutOfTurn(5)));
    assert_eq!(played.told_to(Some(5)), played.in_full());
    for viewer in [Some(0), None] {
        let told = played.told_to(viewer);
        assert_eq!((told.text, told.event_json, told.is_hidden), ("keeps a card", "null", true));
    }
    assert!(!format!("{played:?}").contains(&text[4..]));
}

#[test]
fn roles_are_chosen_by_name_or_dealt_and_secret_ones_stay_with_their_seat() {
    let race = rules("hillrace", 3);
    let chosen = race.with_roles(&["", " HARE"]).unwrap();
    assert_eq!(chosen.chosen_roles(), ["", "hare", ""]);
    assert!((0..20).all(|seed| chosen.start(seed).role(1) == Some("hare")));
    assert!((0..20).any(|seed| race.start(seed).role(1) != Some("hare")));
    let refusal = |roles: &[&str]| race.with_roles(roles).unwrap_err().to_string();
    assert_eq!(refusal(&["fox", "fox"]), "the role fox is taken");
    assert!(refusal(&["hares"]).contains("did you mean hare?"));

    let game = rules("traitor", 3).with_roles(&["traitor"]).unwrap().start(1);
    let seen = |sight: Sight| (sight.roles(&game).join(","), sight.teams(&game));
    assert_eq!(seen(Sight::Of(Some(1))), (",loyal,".into(), vec![]));
    assert_eq!(seen(Sight::Of(None)), (",,".into(), vec![]));
    assert_eq!(seen(Sight::Open), ("traitor,loyal,loyal".into(), vec![0, 1, 1]));
}

#[test]
fn a_catalog_gains_games_and_versions_and_refuses_nine_seats() {
    let (catalog, mut course) = (Catalog::new(), Course::new("Hill race", 9));
    let clone = catalog.clone();
    let first = catalog.add(course.clone()).unwrap().info().rules_version;
    assert_eq!(
        clone.game("Hill Race").unwrap().rules(2, "hillrace.length=7").unwrap().items().len(),
        7
    );
    catalog.add(Course::new("Hill race", 12)).unwrap();
    assert_eq!(clone.games().count(), 1);
    assert!(clone.game_at_version("hillrace", first).unwrap().is_former());
    catalog.add(course.clone()).unwrap();
    assert!(!clone.game_at_version("hillrace", first).unwrap().is_former());

    course.seats = 9;
    let refusal = catalog.add(course).unwrap_err().to_string();
    assert_eq!(refusal, "Hill race can't be listed: its seats, 2..=9, are not within 1..=8");
}
