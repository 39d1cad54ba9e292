//! Reading moves and snapshots that are wrong.

use parlour_connectfour::{ConnectFour, Snapshot};
use parlour_engine::Game;

/// Restores a board from its bottom rows, and expects a refusal with these words.
#[track_caller]
fn check(bottom: &[&str], expected: &str) {
    let empty = vec!["......."; 6_usize.saturating_sub(bottom.len())];
    let rows = empty.iter().chain(bottom).map(ToString::to_string).collect();
    assert_eq!(ConnectFour.restore(Snapshot { rows }).unwrap_err().to_string(), expected);
}

#[test]
fn a_snapshot_of_the_wrong_shape_is_refused() {
    check(&["......."; 7], "a board has 6 rows, not 7");
    for row in ["", "......", "........", "...x...", "...Ö..", "...Ö..."] {
        check(&[row], &format!("the row {row:?} is not 7 cells, each X, O or a dot"));
    }
}

#[test]
fn a_position_that_play_cannot_reach_is_refused() {
    check(&["X......", "......."], "a disc floats above an empty cell");
    check(&["......O", ".......", "......X"], "a disc floats above an empty cell");
    check(&["O......"], "taking turns can't give X 0 and O 1 of the discs");
    check(&["XX....."], "taking turns can't give X 2 and O 0 of the discs");
    check(&["OOO....", "XXXX..O"], "a disc was dropped after the match had been won");
    check(&["OOOO...", "XXXX..X"], "a disc was dropped after the match had been won");
}

#[test]
fn a_move_is_a_column_number() {
    assert_eq!(ConnectFour.parse_move(" 7\n").unwrap().index(), 6);
    for text in ["", "0", "8", "-1", "+1", "44", "4 4", "h", "256"] {
        let expected = format!("{text:?} is not a column; a move is 1 to 7");
        assert_eq!(ConnectFour.parse_move(text).unwrap_err().to_string(), expected);
    }
}
