//! What the evaluator reads off the wall and the table.

use parlour_engine::{Evaluator, Game};
use serde_json::{Value, json};

use crate::position::Position;

/// Seat 0's strength in a match without bonuses.
fn strength(facts: Value) -> i32 {
    let Position { game, state } = Position::new(2, "row=0; column=0; color=0", facts);
    game.evaluator(0).unwrap().strength(&state, 0)
}

#[test]
fn each_wall_tile_promises_more_for_later_rounds() {
    let with = |row| strength(json!({"centre": "G", "players": [{"wall": [row]}]}));
    assert!(with(".....") < with("B....") && with("B....") < with("B.R.."));
}

#[test]
fn a_begun_row_is_worth_more_while_the_table_can_fill_it() {
    let with = |centre| {
        strength(
            json!({"workshops": ["R"], "centre": centre, "players": [{"rows": ["", "", "R"]}]}),
        )
    };
    assert!(with("R") > with("G"));
}

#[test]
fn the_marker_is_worth_nothing_in_the_last_round() {
    let worth = |rivals_row| {
        let with = |marker: Option<u8>, floor| {
            let players = json!([{"floor": floor}, {"rows": ["B"], "wall": [rivals_row]}]);
            strength(json!({"round": 5, "centre": "G", "marker": marker, "players": players}))
        };
        with(Some(0), "1") - with(None, "V")
    };
    assert_eq!(worth(".YRGV"), 0);
    assert!(worth(".YRG.") > 0);
}
