use parlour_catalog::{DecideError, MoveError, MoveRecord, Rules, standard};
use parlour_engine::{BotError, Invalid, Outcome, derive_seed};

use crate::{after, dice, rules};

fn roll(seat: usize, chance: &str) -> MoveRecord<'_> {
    MoveRecord { seat, text: "roll", chance: Some(chance) }
}

fn every_rules() -> Vec<Rules> {
    let catalog = standard().with::<dice::Dice<true>>();
    let tables =
        catalog.games().flat_map(|game| game.info().seats.clone().map(move |n| (game.clone(), n)));
    tables.map(|(game, seats)| game.rules(seats, "").unwrap()).collect()
}

#[test]
fn a_move_comes_back_in_its_canonical_spelling() {
    let rules = rules("lawine");
    let mut game = after(&rules, "a1");
    let played = game.play("B2").unwrap();
    assert_eq!((played.seat, played.text.as_str(), played.chance), (1, "b2", None));
    assert_eq!((game.position(), game.to_move()), (2, Some(0)));
    assert_eq!(rules.canonical_move("A1").unwrap(), "a1");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = after(&dice::open(2), "wait");
    let before = (game.position(), game.hash());
    let unreadable = |words| Err(MoveError::Unreadable(Invalid::new(words)));
    assert_eq!(game.play("CHEAT"), Err(MoveError::Illegal("cheat".to_owned())));
    assert_eq!(game.play("dance"), unreadable("no such move"));
    assert_eq!(game.play(&"x".repeat(257)), unreadable("a move may be 256 bytes long at most"));
    assert_eq!(game.replay(roll(1, "edge")), unreadable("no such face"));
    assert_eq!((game.position(), game.hash()), before);
}

#[test]
fn a_replay_takes_chance_from_the_record() {
    for seed in 0..10 {
        let mut game = dice::open(2).start(seed);
        let played = game.replay(roll(0, "face 6")).unwrap();
        assert_eq!((played.event_json.as_str(), played.chance.as_deref()), ("6", Some("face 6")));
        assert_eq!((game.outcome(), game.points()), (Some(Outcome::win(0)), Some(vec![1, 0])));
        assert_eq!(game.play("wait"), Err(MoveError::Over));
    }
}

#[test]
fn the_move_limit_ends_a_match_in_a_draw_or_alone_in_a_loss() {
    for (seats, outcome) in [(1, Outcome::LOSS), (3, Outcome::draw(3))] {
        let rules = dice::open(seats);
        let mut game = after(&rules, "wait wait wait");
        assert_eq!((game.outcome(), game.perft(1), game.perft(2)), (None, 2, 0));
        game.play("wait").unwrap();
        assert!(game.hit_move_limit());
        assert_eq!((game.to_move(), game.outcome()), (None, Some(outcome)));
        assert_eq!((game.legal_moves().len(), game.play("wait")), (0, Err(MoveError::Over)));

        let waiter = rules.bot("stubborn:wait").unwrap();
        assert_eq!(game.decide(&waiter, 1, None), Err(DecideError::Over));
        let playout = rules.play_out(&vec![waiter; seats], 1).unwrap();
        assert_eq!((playout.outcome, playout.hit_move_limit, playout.length()), (outcome, true, 4));
    }
}

#[test]
fn a_win_with_the_last_move_allowed_is_a_win() {
    let mut game = after(&dice::open(2), "wait wait wait");
    game.replay(roll(1, "face 6")).unwrap();
    assert_eq!((game.outcome(), game.hit_move_limit()), (Some(Outcome::win(1)), false));
}

#[test]
fn a_seat_that_does_not_exist_sees_what_a_spectator_sees() {
    let game = dice::open(2).start(1);
    assert_eq!([Some(1), Some(2), None].map(|seat| game.view_json(seat)), ["1", "null", "null"]);
    assert_eq!(game.query(Some(1), "who").unwrap(), r#"["who",1]"#);
    assert_eq!(game.query(Some(9), "who").unwrap(), r#"["who",null]"#);
}

#[test]
fn debug_output_holds_no_secret() {
    let rules = dice::open(2);
    assert_eq!(format!("{:?}", rules.start(1)), format!("{:?}", rules.start(2)));
    assert!(!format!("{:?}", rules.start(1).play("roll").unwrap()).contains("face"));
}

#[test]
fn a_broken_snapshot_is_refused() {
    let rules = dice::open(2);
    assert!(rules.restore("{", 0).unwrap_err().0.starts_with("not a snapshot of Dice"));
    let too_late = rules.restore(&rules.start(1).snapshot_json(), 5).unwrap_err();
    assert_eq!(too_late.0, "Dice ends by move 4, before 5");
}

#[test]
fn a_playout_is_the_match_that_a_table_would_see_even_through_snapshots() {
    for rules in every_rules() {
        let bot = rules.bot("greedy").or_else(|_| rules.bot("random")).unwrap();
        let playout = rules.play_out(&vec![bot.clone(); rules.seats()], 7).unwrap();
        let mut game = rules.start(7);
        for expected in &playout.moves {
            let seed = derive_seed(7, game.position().into());
            assert_eq!(&game.decide(&bot, seed, None).unwrap().best, expected, "{rules:?}");
            game.play(expected).unwrap();
            game = rules.restore(&game.snapshot_json(), game.position()).unwrap();
        }
        assert_eq!((game.outcome(), game.points()), (Some(playout.outcome), playout.points));
    }
}

#[test]
fn a_playout_says_who_took_what() {
    let rules = dice::open(2);
    let bots = ["stubborn:wait", "stubborn"].map(|spec| rules.bot(spec).unwrap());
    let playout = rules.play_out(&bots, 1).unwrap();
    assert_eq!(playout.items, vec![(1, 0); playout.moves.len() / 2]);
    assert_eq!(rules.items()[playout.items[0].1].id, "roll");
}

#[test]
fn bots_that_cannot_play_are_named() {
    let dice = dice::open(1);
    let play_out = |rules: &Rules, spec| dice.play_out(&[rules.bot(spec).unwrap()], 1).unwrap_err();
    let cheat = "stubborn:cheat";
    assert_eq!(play_out(&dice, cheat), DecideError::IllegalChoice(cheat.to_owned()));
    assert_eq!(play_out(&dice, "mcts:5ms"), BotError::NoStopwatch.into());
    assert_eq!(play_out(&dice::open(2), "negamax"), DecideError::OtherRules("negamax".to_owned()));
    assert_eq!(dice.play_out(&[], 1), Err(DecideError::BotCount { seats: 1, bots: 0 }));
    let stranger = rules("lawine").bot("hard").unwrap();
    let refusal = dice::open(2).start(1).decide(&stranger, 1, None);
    assert_eq!(refusal, Err(DecideError::OtherRules("hard".to_owned())));
}
