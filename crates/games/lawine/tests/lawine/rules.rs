//! The rules, one example at a time.

use parlour_engine::{Evaluator, Game, Outcome};
use parlour_lawine::Board;
use serde_json::json;

use crate::{lawine, position, snapshot};

#[track_caller]
fn check(moves: &str, expected: &str) {
    let (game, board) = (lawine(4), position(moves));
    let status = match game.to_move(&board) {
        Some(seat) => format!("seat {seat} to move"),
        None => format!("seat {} wins", game.outcome(&board).unwrap().sole_winner().unwrap()),
    };
    assert_eq!(status, expected);
}

/// From `before`, a stone on `cell` sets off these waves and leaves `after`.
#[track_caller]
fn check_avalanche(before: &str, cell: &str, waves: &[&[usize]], after: &str) -> Board {
    let game = lawine(4);
    let mut board = game.restore(snapshot(before)).unwrap();
    let cell = game.parse_move(cell).unwrap();
    assert!(game.is_legal(&board, cell));
    let avalanche = game.play(&mut board, cell);
    assert_eq!(Vec::from_iter(avalanche.waves.iter().map(|wave| &wave.bursts[..])), waves);
    assert_eq!(game.snapshot(&board), snapshot(after));
    board
}

#[test]
fn nobody_loses_before_both_have_moved() {
    check("", "seat 0 to move");
    check("a1", "seat 1 to move");
}

#[test]
fn whoever_has_no_stones_left_loses() {
    check("a1 b1 a1", "seat 0 wins");
    check("d3 d4 d3 d4", "seat 1 wins");
    check("a1 c1 a1", "seat 1 to move");
}

#[test]
fn a_stone_goes_on_an_empty_or_own_cell() {
    let (game, board) = (lawine(4), position("a1 b1"));
    let is_legal = |text| game.is_legal(&board, game.parse_move(text).unwrap());
    assert_eq!(["a1", "b1", "c1"].map(is_legal), [true, false, true]);
}

#[test]
fn a_corner_bursts_at_two_an_edge_at_three_and_an_inner_cell_at_four() {
    check_avalanche("X1 .. .. O1", "a1", &[&[0]], ".. X1 .. O1 / X1 .. .. ..");
    check_avalanche(".. X1 .. O1", "b1", &[], ".. X2 .. O1");
    check_avalanche(".. X2 .. .. / .. .. .. O2", "b1", &[&[1]], "X1 .. X1 .. / .. X1 .. O2");
    check_avalanche(".. .. .. .. / .. X2 .. O2", "b2", &[], ".. .. .. .. / .. X3 .. O2");
    let after = ".. X1 .. O1 / X1 .. X1 .. / .. X1 .. ..";
    check_avalanche(".. .. .. O1 / .. X3 .. ..", "b2", &[&[5]], after);
}

#[test]
fn a_cell_that_receives_a_stone_changes_colour_whole() {
    check_avalanche(".. X2 .. O1 / .. O1 .. ..", "b1", &[&[1]], "X1 .. X1 O1 / .. X2 .. ..");
}

#[test]
fn full_cells_burst_together_and_a_surplus_stays() {
    let before = "X1 O2 .. .. / O2 O3 .. .. / .. .. .. O2";
    let after = ".. X2 X1 .. / X2 X1 X1 .. / X1 X1 .. O2";
    check_avalanche(before, "a1", &[&[0], &[1, 4], &[0, 5]], after);
}

#[test]
fn a_win_stops_the_avalanche_at_once() {
    let board = check_avalanche("X1 O2 X1 ..", "a1", &[&[0]], ".. X3 X1 .. / X1 .. .. ..");
    assert_eq!(lawine(4).outcome(&board), Some(Outcome::win(0)));
}

#[test]
fn a_board_too_full_to_settle_ends_in_a_win() {
    let game = lawine(4);
    let brimming = snapshot("X1 O2 O2 O1 / O2 O3 O3 O2 / O2 O3 O3 O2 / O1 O2 O2 O1");
    let mut board = game.restore(brimming).unwrap();
    let avalanche = game.play(&mut board, game.parse_move("a1").unwrap());
    assert_eq!(avalanche.waves.len(), 6, "one wave for each step to the far corner");
    assert_eq!(game.outcome(&board), Some(Outcome::win(0)));
}

#[test]
fn the_screen_gets_the_board_at_each_step() {
    let cells = |piles: &[(usize, usize, u8)]| {
        let mut cells = vec![json!({"owner": null, "stones": 0}); 16];
        for &(cell, owner, stones) in piles {
            cells[cell] = json!({"owner": owner, "stones": stones});
        }
        cells
    };
    let (game, mut board) = (lawine(4), position("a4 d1"));
    let event = game.play(&mut board, game.parse_move("a4").unwrap());
    let (placed, after) =
        (cells(&[(3, 1, 1), (12, 0, 2)]), cells(&[(3, 1, 1), (8, 0, 1), (13, 0, 1)]));
    let waves = json!([{"bursts": [12], "cells": after}]);
    assert_eq!(json!(event), json!({"cell": 12, "waves": waves, "placed": placed}));
    assert_eq!(json!(game.view(&board, None)), json!({"size": 4, "cells": after}));
    let capacities = [2, 3, 3, 2, 3, 4, 4, 3, 3, 4, 4, 3, 2, 3, 3, 2];
    assert_eq!(json!(game.rules_sheet()), json!({"size": 4, "capacities": capacities}));
}

#[test]
fn only_the_first_move_takes_an_opening_cell() {
    let game = lawine(4);
    let mut taken = Vec::new();
    for (before, cell, after) in [("", "c2", "c2"), ("c2", "a1", "c2 a1")] {
        let cell = game.parse_move(cell).unwrap();
        game.items_taken(&position(before), cell, &position(after), &mut taken);
    }
    assert_eq!(taken, [(0, 6)]);
    let items = game.items();
    let described = [0, 1, 6].map(|nth| format!("{} {}", items[nth].id, items[nth].group));
    assert_eq!(described, ["a1 corner", "b1 edge", "c2 inner"]);
}

#[test]
fn the_evaluator_weighs_material_position_and_exposure() {
    let game = lawine(4);
    let strength = |moves| game.evaluator(0).unwrap().strength(&position(moves), 0);
    assert!(strength("b2 d4 b2") > strength("b2 d4"));
    assert!(strength("a1") > strength("b1") && strength("b1") > strength("b2"));
    assert!(strength("b1 a1") < strength("b1 d4"));
}
