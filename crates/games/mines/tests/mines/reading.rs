use parlour_mines::Position;
use proptest::prelude::*;

#[test]
fn a_position_is_read_however_it_was_saved() {
    let plain = Position::read("01F.\n012.\n", Some(2)).unwrap();
    assert_eq!(plain.rows(), ["01F.", "012."]);
    for (text, mines) in [
        ("\u{feff}01F.\r\n012.\r\n", Some(2)),
        ("01f.\r012.\u{1a}", Some(2)),
        ("\n\n 0 1 F . \n\n\t0\t1\t2\u{a0}.\n\n", Some(2)),
        ("01*.\n012.", Some(2)),
        ("4x2x2\n01FH\n012?\n", None),
        ("\u{feff}\r\n4 X 2 X 2\r\n01fh\r\n012h", Some(2)),
    ] {
        assert_eq!(Position::read(text, mines).as_ref(), Ok(&plain), "{text:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let wide = ".".repeat(101);
    for (text, mines, message) in [
        ("..\n...\n...", Some(1), "line 1: row 0 has 2 cells, not 3; column 2 is missing"),
        ("..\n\n...", Some(1), "line 3: row 1 has 3 cells, not 2; column 2 is one too many"),
        ("3x1x1\n..", None, "line 2: row 0 has 2 cells, not 3"),
        ("...\n.9.", Some(1), "line 2: row 1, column 1 holds '9'"),
        ("2x3x1\n..\n..", None, "announces 3 rows, but 2 follow"),
        ("2x1x1\n..", Some(2), "announces 1 mines, but 2 were given"),
        ("..", None, "the mine total is missing"),
        ("..", Some(3), "3 mines don't fit"),
        (" \n", Some(0), "empty"),
        (&wide, Some(1), "101×1"),
    ] {
        let refusal = Position::read(text, mines).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}

proptest! {
    #[test]
    fn what_is_read_reads_back(text in "[.F0-9Hx \r\n]{0,12}") {
        if let Ok(position) = Position::read(&text, Some(1)) {
            prop_assert_eq!(Position::read(&position.rows().join("\n"), Some(1)), Ok(position));
        }
    }
}
