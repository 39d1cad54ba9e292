use parlour_engine::{Game, conformance};
use parlour_mines::Mines;
use serde_json::json;

use crate::{after, game};

/// A board can't be dealt again so that it fits its clues, so its views have tests of their own.
fn kit(variant: &str) -> conformance::Kit<Mines> {
    conformance::Kit::new().secrets_unchecked().variant(variant)
}

#[test]
fn the_game_keeps_the_contract() {
    for variant in ["", "size=expert", "mode=random", "mode=random;width=7;height=1;mines=1"] {
        assert_eq!(kit(variant).run().err(), None);
    }
}

/// Short enough to run on every mutant.
#[test]
fn one_small_match_keeps_the_contract() {
    assert_eq!(kit("width=5;height=4;mines=4").matches(1).seed(1).run().err(), None);
}

#[test]
fn a_stored_layout_outlives_the_generator() {
    let game = game("size=medium").unwrap();
    let (first, before) = (game.parse_move("o3,3").unwrap(), game.setup(1));
    let (mut played, mut replayed) = (before.clone(), game.setup(2));
    game.play(&mut played, first);
    let record = game.chance_record(&before, &played).unwrap();

    game.fix_chance(&mut replayed, &record).unwrap();
    game.play(&mut replayed, first);
    assert_eq!(game.view(&replayed, None), game.view(&played, None));
    assert_eq!(game.chance_record(&played, &played), None);
    assert!(game.fix_chance(&mut played, &record).is_err());
    assert!(game.fix_chance(&mut before.clone(), &record.replacen('*', ".", 1)).is_err());
}

/// Stored matches bring their layout, so this pins all that they rely on.
#[test]
fn a_state_is_written_down_as_it_always_was() {
    let (game, state) = after("..*./..../..../*...", "o1,0 f0,2");
    let snapshot = serde_json::to_string(&game.snapshot(&state)).unwrap();
    assert_eq!(
        snapshot,
        r#"{"seed":"0","board":"random:..*./..../..../*...","start":[1,0],"rows":["01F.","01..","11..","...."],"exploded":[]}"#
    );
    assert_eq!(game.hash(&state), parlour_engine::fnv1a(snapshot.as_bytes()));
}

/// Links to boards hold only a seed and a first click, so a change here changes what they open.
#[test]
fn a_seeded_match_never_changes() {
    insta::assert_snapshot!(conformance::transcript::<Mines>(1, "size=expert", 1));
}

#[test]
fn a_snapshot_that_no_match_could_reach_is_refused() {
    let (game, state) = after("..*./..../..../*...", "o1,0");
    for (field, value, words) in [
        ("rows", json!(["02..", "01..", "11..", "...."]), "does not fit the layout"),
        ("rows", json!(["01.."]), "4 rows of 4"),
        ("board", json!(null), "no board"),
        ("start", json!([4, 0]), "not on the board"),
        ("exploded", json!([[3, 3]]), "not a covered mine"),
    ] {
        let mut stored = serde_json::to_value(game.snapshot(&state)).unwrap();
        stored[field] = value;
        let refusal = game.restore(serde_json::from_value(stored).unwrap()).unwrap_err();
        assert!(refusal.0.contains(words), "{refusal}");
    }
}

#[test]
fn a_snapshot_without_a_board_may_hold_flags_and_nothing_else() {
    let game = game("mode=random;width=4;height=1;mines=1").unwrap();
    let restore = |field: &str, value| {
        let mut stored = json!(game.snapshot(&game.setup(1)));
        stored[field] = value;
        game.restore(serde_json::from_value(stored).unwrap())
    };
    assert!(restore("rows", json!(["F..."])).is_ok());
    for (field, value) in
        [("rows", json!(["0..."])), ("start", json!([0, 0])), ("exploded", json!([[0, 3]]))]
    {
        assert!(restore(field, value).unwrap_err().0.contains("no board"), "{field}");
    }
}

#[test]
fn nothing_that_a_player_gets_depends_on_the_hidden_mines() {
    let told = |layout| {
        let (game, mut state) = after(layout, "o1,0");
        let event = game.play(&mut state, game.parse_move("f3,3").unwrap());
        let view = game.view(&state, Some(0));
        let help = ["follows", "hint", "chances"].map(|name| game.query(&view, name).unwrap());
        (event, view, help, game.difficulty(&state))
    };
    assert_eq!(told("..*./..../..../*..*"), told("..**/..../..../*..."));
}
