//! The commands that Mines brings along, and the benchmarks.

use std::{fs, io::Write, process::Stdio};

use serde_json::{Value, json};

use crate::binary;

/// The exit code, the output and the message of `mines solve` for a file on standard input.
fn solve(file: &[u8], flags: &[&str]) -> (i32, String, String) {
    let mut command = binary::parlour(&["mines", "solve", "-"]);
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(file).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn generate_lays_the_board_that_a_match_gets() {
    let args =
        ["mines", "generate", "--variant", "size=large", "--seed", "5", "--count", "3", "--json"];
    let boards = binary::json(&args)["boards"].take();
    assert_eq!(boards.as_array().unwrap().len(), 3);
    for board in boards.as_array().unwrap() {
        assert_eq!(board["start"], json!([8, 12]));
        let rules =
            parlour_catalog::standard().game("mines").unwrap().rules(1, "size=large").unwrap();
        let mut game = rules.start(board["seed"].as_str().unwrap().parse().unwrap());
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        assert_eq!(game.play("o8,12").unwrap().chance, Some(format!("noguess:{}", rows.join("/"))));
    }
    assert_eq!(boards[0]["seed"], "5");
    assert_ne!(boards[1]["rows"], boards[2]["rows"]);
}

#[test]
fn wrong_arguments_are_refused() {
    binary::assert_refused(&["mines", "generate", "--start", "9,0"], "from 0,0 to 8,8");
    binary::assert_refused(&["mines", "generate", "--variant", "mines=70"], "too dense");
    binary::assert_refused(&["mines", "generate", "--count", "0"], "--count");
    binary::assert_refused(
        &["mines", "solve", "no-such-file", "--mines", "1"],
        "can't read no-such-file",
    );
    binary::assert_refused(&["bench", "engine", "--only", "nothing"], "mines/generate/small");
}

#[test]
fn solve_reads_a_file_or_standard_input_in_any_unicode_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("position.txt");
    fs::write(&path, "121\n...\n").unwrap();
    let found = binary::json(&["mines", "solve", path.to_str().unwrap(), "--mines", "2", "--json"]);
    assert_eq!((&found["safe"], &found["mines"]), (&json!([[1, 1]]), &json!([[1, 0], [1, 2]])));
    assert_eq!(found["probabilities"], json!([[null, null, null], [1.0, 0.0, 1.0]]));

    let text = "\u{feff}3x2x2\r\n121\r\nHHH\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let (code, output, message) = solve(&file, &["--json"]);
        assert_eq!((code, message.as_str()), (0, ""));
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), found);
    }
}

#[test]
fn solve_shows_people_the_board_and_their_wrong_flags() {
    let expected = "   1   2   1\n   *   S   *\n\nsafe (S): 1\n  by pair: 1,1\nmines (*): 2\n  \
                    by pair: 1,0 1,2\nwrong flags: 1,1\n";
    assert_eq!(solve(b"121\n.F.", &["--mines", "2"]), (0, expected.to_owned(), String::new()));
}

#[test]
fn solve_says_where_a_position_is_wrong() {
    for (file, flags, code, words) in [
        ("121\n..\n...", &["--mines", "2"][..], 1, "row 1 has 2 cells, not 3; column 2 is missing"),
        ("...\n..4", &["--mines", "4"], 1, "row 1, column 2"),
        ("121\n...", &[], 2, "give --mines"),
    ] {
        let (exit, output, message) = solve(file.as_bytes(), flags);
        assert_eq!((exit, output.as_str()), (code, ""), "{message}");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn check_prints_seven_lines_and_measure_four_sizes() {
    let check = binary::text(&["mines", "check", "--boards", "5"]);
    assert_eq!(check.lines().filter(|line| line.contains(". ok ")).count(), 7, "{check}");
    let measure = binary::text(&["mines", "measure", "--boards", "10"]);
    assert_eq!(measure.matches("100.0% (72.2 to 100.0)").count().min(4), 4, "{measure}");
}

#[test]
fn only_buttons_can_be_pressed() {
    let catalog = parlour_catalog::standard();
    let mines = catalog.game("mines").unwrap();
    let report: Value = serde_json::from_str(&mines.run_public_tool("check", 9).unwrap()).unwrap();
    assert_eq!((&report["seed"], &report["passed"]), (&json!("9"), &json!(true)));
    let refusal = mines.run_public_tool("generate", 1).unwrap_err().to_string();
    assert_eq!(refusal, "unknown tool \"generate\"; allowed: measure, check");
}

#[test]
fn the_engine_benchmarks_take_their_laps() {
    let report = binary::json(&["bench", "engine", "--only", "mines/", "--laps", "3", "--json"]);
    let timings = report["benchmarks"].as_array().unwrap();
    assert_eq!(timings.len(), 5);
    assert!(timings.iter().all(|timing| timing["laps"].as_u64() >= Some(3)), "{report}");
}

#[test]
fn the_general_commands_take_a_game_for_one_seat() {
    let position = binary::json(&["analyze", "--game", "mines", "--moves", "f0,0 o4,4"]);
    assert_eq!((&position["to_move"], &position["view"]["start"]), (&json!(0), &json!([4, 4])));
    assert_eq!(binary::text(&["perft", "--game", "mines", "--depth", "1"]), "243\n");
    binary::assert_refused(&["analyze", "--game", "mines", "--bot", "hard"], "allowed: random");
}
