use parlour_engine::{Game, Pcg32};
use serde_json::json;

use crate::position::Position;

#[test]
fn a_workshop_gives_one_colour_and_the_centre_gets_the_rest() {
    let mut table = Position::of(json!({"workshops": ["BRRV"], "centre": "Y"}));
    table.play("1R3");
    let view = table.view();
    assert_eq!((&*view.workshops[0], &*view.centre), ("", "BYV"));
    assert_eq!((&*view.players[0].rows[2], view.turn, view.marker), ("RR", Some(1), None));
}

#[test]
fn a_row_refuses_a_second_colour_a_colour_on_its_wall_and_more_when_full() {
    let player = json!({"rows": ["R", "B", "", "R"], "wall": [".....", ".....", "....R"]});
    let table = Position::of(json!({"workshops": ["RRRR"], "players": [player]}));
    assert_eq!(table.legal(), ["1R4", "1R5", "1Rf"]);
}

#[test]
fn what_does_not_fit_falls_to_the_floor() {
    let mut table = Position::of(json!({"workshops": ["RRRB"], "players": [{"rows": ["", "R"]}]}));
    let pick = table.play("1R2").pick;
    assert_eq!((pick.placed, pick.dropped, pick.discarded), (1, 2, 0));
    assert_eq!((&*table.player(0).rows[1], &*table.player(0).floor), ("RR", "RR"));
}

#[test]
fn a_full_floor_sends_the_rest_to_the_box() {
    let mut table = Position::of(json!({"workshops": ["RRRB"], "players": [{"floor": "VVYYGG"}]}));
    let pick = table.play("1Rf").pick;
    assert_eq!((pick.placed, pick.dropped, pick.discarded), (0, 1, 2));
    assert_eq!((&*table.player(0).floor, &*table.view().discarded), ("VVYYGGR", "RR"));
}

#[test]
fn only_the_first_pick_from_the_centre_takes_the_marker() {
    let mut table = Position::of(json!({"centre": "BBRV"}));
    assert!(table.play("cB1").pick.marker);
    assert!(!table.play("cR1").pick.marker);
    assert_eq!((&*table.player(0).floor, &*table.player(1).floor), ("1B", ""));
    assert_eq!(table.view().marker, Some(0));
}

#[test]
fn the_marker_is_taken_even_onto_a_full_floor() {
    let player = json!({"score": 20, "floor": "VVVYYYG"});
    let mut table = Position::of(json!({"turn": 1, "centre": "BR", "players": [{}, player]}));
    table.play("cB5");
    assert_eq!((table.view().marker, &*table.player(1).floor), (Some(1), "VVVYYYG"));
    table.play("cR5");
    assert_eq!((table.view().turn, table.view().marker), (Some(1), None));
    assert_eq!(table.player(1).score, 20 - 14);
}

#[test]
fn an_untaken_marker_lets_the_same_player_start_again() {
    let mut table = Position::new(3, "", json!({"starter": 2, "workshops": ["BBBB"]}));
    table.play("1B4");
    assert_eq!((table.view().round, table.view().turn), (2, Some(2)));
}

/// The colours differ in how many sources have them and in how many rows take them.
fn uneven_table() -> Position {
    let player = json!({"rows": ["R", "B", "", "R"], "wall": [".....", ".....", "G...R"]});
    let workshops = ["BBRV", "", "RRRG", "YYRV"];
    Position::of(json!({"workshops": workshops, "centre": "GV", "players": [player]}))
}

#[test]
fn of_all_moves_that_can_be_written_only_the_listed_are_legal() {
    let table = uneven_table();
    let listed = table.legal();
    for source in "123456789c".chars() {
        for colour in "BYRGV".chars() {
            for text in "12345f".chars().map(|target| format!("{source}{colour}{target}")) {
                let legal = table.game.is_legal(&table.state, text.parse().unwrap());
                assert_eq!(legal, listed.contains(&text), "{text}");
            }
        }
    }
}

#[test]
fn a_random_move_is_any_legal_move_about_as_often() {
    let (table, mut dice) = (uneven_table(), Pcg32::seeded(1));
    let legal = table.legal();
    let mut draws = vec![0; legal.len()];
    for _ in 0..200 * legal.len() {
        let choice = table.game.random_move(&table.state, &mut dice, &mut Vec::new()).to_string();
        draws[legal.iter().position(|text| *text == choice).unwrap()] += 1;
    }
    assert!(draws.iter().all(|count| (150..250).contains(count)), "{draws:?}");
}
