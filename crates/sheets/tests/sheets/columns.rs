//! Numbers, ranks, yes and no, and the slips among them.

use parlour_sheets::{Cell, read};

use crate::{column, csv, numbers, refused, texts};

/// A file whose column B has this heading and these cells.
fn file(heading: &str, cells: &[&str]) -> String {
    let rows = cells.iter().enumerate().map(|(index, cell)| format!("Card {index};{cell}\n"));
    format!("name;{heading}\n{}", rows.collect::<String>())
}

#[track_caller]
fn values(heading: &str, cells: &[&str]) -> Vec<Cell> {
    column(&csv(&file(heading, cells)), &parlour_sheets::column_name(heading))
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let cells = ["+2", "−3", ",5", "1\u{A0}000", "1'000", "1.000,5", "1,000.5", "10%", "1E3", "07"];
    let expected = [2.0, -3.0, 0.5, 1000.0, 1000.0, 1000.5, 1000.5, 0.1, 1000.0, 7.0];
    assert_eq!(values("cost", &cells), numbers(&expected));
}

#[test]
fn thousands_are_told_from_decimals_by_the_rest_of_the_column() {
    assert_eq!(values("cost", &["1,250", "0,5"]), numbers(&[1.25, 0.5]));
    assert_eq!(values("cost", &["1,250", "0.5"]), numbers(&[1250.0, 0.5]));
    assert_eq!(values("cost", &["1.2500"]), numbers(&[1.25]));
    refused(&file("cost", &["1,250", "3"]), "(cost): \"1,250\" could mean 1.25 or 1250");
    refused(&file("cost", &["1.250", "0,5", "0.5"]), "could mean 1.25 or 1250");
}

#[test]
fn a_decimal_comma_between_commas_may_be_a_list() {
    refused("name,players\nA,\"2,3\"", "\"2,3\" could be a number or a list");
    assert_eq!(column(&csv("name,p (number)\nA,\"2,3\""), "p"), numbers(&[2.3]));
    assert_eq!(column(&csv("name,p (text)\nA,\"2,3\""), "p"), texts(&["2,3"]));
}

#[test]
fn a_slip_among_numbers_is_refused() {
    for slip in ["1O", "l0", "O", "3 pts", "n/a", "X", "K", "NaN", "inf", "1e999", "1..5"] {
        let message = format!("row 3, column B (cost): \"{slip}\" is not a number");
        refused(&file("cost", &["1", slip, "3"]), &message);
    }
    let error = read("deck.csv", b"name,cost\nA,1\nB,1O").unwrap_err();
    assert_eq!(
        error.to_string(),
        "deck.csv, row 3, column B (cost): \"1O\" is not a number, which this column seems to \
         hold; correct it, or head the column \"cost (text)\" to read all its cells as text"
    );
}

#[test]
fn near_misses_are_refused_with_no_number_beside_them() {
    refused(&file("cost", &["", "1O"]), "\"1O\" is not a number");
    refused(&file("cost", &["$4", "$5"]), "\"$4\" is not a number");
    refused(&file("cost", &["4,50 €", "5 €"]), "\"4,50 €\" is not a number");
}

#[test]
fn ranks_are_text() {
    let ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
    for ranks in [&ranks[..], &ranks[7..], &["7", "8", "9", "10", "Bube", "Dame"]] {
        assert_eq!(values("rank", ranks), texts(ranks));
    }
    refused(&file("rank", &["A", "9", "1O", "J"]), "row 4, column B (rank): \"1O\" is not a rank");
}

#[test]
fn a_heading_can_say_what_its_column_holds() {
    let faces = ["1", "2", "007", "Skip"];
    refused(&file("face", &faces), "head the column \"face (text)\"");
    assert_eq!(values("Face (Text)", &faces), texts(&faces));
    refused(&file("cost (number)", &["free"]), "is not a number, which the heading asks for");
    refused("name (number)\n1", "this column always holds text");
    refused("name,count (text)\nA,1", "this column always holds numbers");
}

#[test]
fn a_number_among_texts_is_text() {
    for cells in [["Draw a card.", "7", "Pass."], ["+1 Card", "+2 Actions", "2d6"]] {
        assert_eq!(values("text", &cells), texts(&cells));
    }
}

#[test]
fn yes_and_no_are_flags() {
    let flags = [Cell::Flag(true), Cell::Flag(false), Cell::Empty];
    for cells in [["Yes", "no", ""], ["TRUE", "FALSE", ""], ["WAHR", "FALSCH", ""]] {
        assert_eq!(values("attack", &cells), flags);
    }
    assert_eq!(values("attack (yes/no)", &["x", "-", ""]), flags);
    assert_eq!(values("mark", &["x", "-"]), texts(&["x", "-"]));
    refused(&file("attack", &["yes", "no", "yse"]), "\"yse\" is not yes or no");
}

#[test]
fn what_a_spreadsheet_has_spoilt_is_refused() {
    refused(&file("text", &["Pass.", "#REF!"]), "row 3, column B (text): the formula here gives");
    refused(&file("power", &["2-Jan"]), "looks like a date");
    assert_eq!(values("day (text)", &["2-Jan"]), texts(&["2-Jan"]));
    refused(&file("text", &["a\u{1b}b"]), "invisible control character");
}
