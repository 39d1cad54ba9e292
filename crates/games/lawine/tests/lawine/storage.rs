//! Reading moves and snapshots that are wrong.

use parlour_engine::Game;

use crate::{lawine, snapshot};

#[track_caller]
fn check(rows: &str, expected: &str) {
    assert_eq!(lawine(4).restore(snapshot(rows)).unwrap_err().to_string(), expected);
}

#[test]
fn a_snapshot_of_the_wrong_shape_is_refused() {
    let too_small = lawine(6).restore(snapshot("X1 .. .. ..")).unwrap_err();
    assert_eq!(too_small.to_string(), "this board has 6 rows, not 4");
    check("X1 .. ..", r#"the row "X1 .. .." does not have 4 cells"#);
    for word in ["X0", "X8", "X10", "Y1", "X", "é", ""] {
        let expected = format!("b1 holds {word:?}; a cell is .., X1 to X7 or O1 to O7");
        check(&format!("X1 {word} .. .."), &expected);
    }
}

#[test]
fn a_position_that_no_move_can_end_in_is_refused() {
    check("O1 .. .. ..", "the player who moved last has no stones");
    check("X1 X1 .. ..", "the player who moved last has no stones");
    check("O1 X3 .. ..", "b1 is full but has not burst");
}

#[test]
fn a_move_is_a_cell_of_this_board() {
    assert_eq!(lawine(8).parse_move(" H8\n").unwrap().to_string(), "h8");
    for text in ["", "a", "a0", "a5", "e1", "i9", "1a", "a11", "a1 b1", "ж1"] {
        let expected = format!("{text:?} is not a cell of this board; a move is a1 to d4");
        assert_eq!(lawine(4).parse_move(text).unwrap_err().to_string(), expected);
    }
}
