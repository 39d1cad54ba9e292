//! Connect Four's tests.

#![allow(clippy::unwrap_used)]

mod counts;
mod referee;
mod rules;
mod storage;

use parlour_connectfour::{Board, Column, ConnectFour};
use parlour_engine::{Game, conformance};

fn legal(board: &Board) -> Vec<Column> {
    let mut moves = Vec::new();
    ConnectFour.legal_moves(board, &mut moves);
    moves
}

fn position(moves: &str) -> Board {
    moves.split_whitespace().fold(ConnectFour.setup(0), |mut board, text| {
        let column = ConnectFour.parse_move(text).unwrap();
        assert!(ConnectFour.is_legal(&board, column), "{text} is illegal in {moves}");
        ConnectFour.apply(&mut board, column);
        board
    })
}

#[test]
fn keeps_the_contract() {
    conformance::check::<ConnectFour>("");
}

#[test]
fn transcript() {
    insta::assert_snapshot!(conformance::transcript::<ConnectFour>(2, "", 1));
}
