use parlour_engine::{Game, tool::Arguments};
use parlour_mines::{Mines, Position};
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
        ("01M#\n012#", Some(2)),
        ("01+-\n012-", Some(2)),
        ("01 F.\n01 2.", Some(2)),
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

#[test]
fn blanks_that_may_be_empty_cells_are_refused_and_even_spacing_is_not() {
    for (text, line) in [
        ("?1  1?\n?1  1?\n?1  1?", 1),
        ("?1 1?\n?1 1?", 1),
        ("? 1     1 ?\n? 1     1 ?", 1),
        ("?\t1\t\t1\t?", 1),
        ("?1\n  1?", 2),
        ("???\n111\n   \n111\n???", 3),
        ("6x1x2\n?1  1?", 2),
    ] {
        let refusal = Position::read(text, Some(2)).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("line {line} is spaced unevenly")), "{refusal}");
    }
    for text in ["1 2 1\n. . .", "  121 \n\n  ...", "1\t2\t1\n.\t.\t.", "3x2x2\n12 1\n.. ."] {
        assert_eq!(Position::read(text, Some(2)).unwrap().rows(), ["121", "..."], "{text:?}");
    }
}

#[test]
fn the_largest_and_the_fullest_boards_are_read() {
    assert_eq!(Position::read(&".".repeat(100), Some(0)).unwrap().shape().width, 100);
    assert_eq!(Position::read("...\n...", Some(6)).unwrap().shape().mines, 6);
    let refusal = Position::read("...\n...", Some(7)).unwrap_err();
    assert_eq!(refusal.to_string(), "7 mines don't fit on a board of 6 cells");
}

prop_compose! {
    /// A `.mine` file with any numbers in it, and with a slip or none.
    fn damaged_file()(
        cells in "([.]|H|F|[12]|[0-8]){30}",
        (width, height, mines) in (1..=6_usize, 1..=5_usize, 0..12),
        place: prop::sample::Index,
        slip in "|(?s:.){0,2}|[0-9]{1,21}|[x×\r\n\u{1a}]",
    ) -> String {
        let rows = Vec::from_iter((0..height).map(|row| &cells[row * width..][..width]));
        let mut file = format!("{width}x{height}x{mines}\n{}\n", rows.join("\n"));
        file.insert_str(place.index(file.len()), &slip);
        file
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_text_is_refused_on_one_line_or_reads_back(
        text in prop_oneof!["[.F0-9Hx \r\n]{0,12}", "(?s:.){0,20}", damaged_file()],
        mines in prop_oneof![Just(None), Just(Some(1)), any::<Option<usize>>()],
    ) {
        match Position::read(&text, mines) {
            Ok(position) => {
                let again = Position::read(&position.rows().join("\n"), Some(position.shape().mines));
                prop_assert_eq!(again, Ok(position));
            }
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_file_is_solved_or_refused_on_one_line(text in damaged_file()) {
        let solve = Mines::PUZZLE.tools.iter().find(|tool| tool.name == "solve").unwrap();
        match (solve.run)(&Arguments::default().with_text(&solve.params[0], text)) {
            Ok(report) => prop_assert_eq!(report.failure, None),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}
