//! What only a workbook has.

use parlour_sheets::read;

use crate::workbook::{FIXTURE, parts, rows, zipped};
use crate::{CLEAN, csv, refused_file};

fn with_cost(cell: &str) -> Vec<u8> {
    zipped(&parts(&[&rows(&[&["name", "cost"], &["Gold", cell]])]))
}

#[test]
fn a_workbook_gives_the_same_cards_as_the_clean_file() {
    assert_eq!(read("cards.xlsx", FIXTURE).unwrap(), csv(CLEAN));
}

#[test]
fn a_cell_reads_as_it_shows() {
    for (cell, shown) in [
        ("6", "6"),
        ("<c><v>1.125</v></c>", "1.1250"),
        ("<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>", "0.3"),
        (r#"<c t="str"><f>""</f><v></v></c>"#, ""),
        (r#"<c t="b"><v>1</v></c>"#, "yes"),
        ("one_x000D_\ntwo", "\"one\ntwo\""),
    ] {
        let sheet = read("cards.xlsx", &with_cost(cell)).unwrap();
        assert_eq!(sheet, csv(&format!("name,cost\nGold,{shown}")));
    }
}

#[test]
fn ranks_may_be_numbers_and_texts() {
    let ranks = rows(&[&["name", "rank"], &["a", "<c><v>10</v></c>"], &["b", "J"], &["c", "Q"]]);
    let sheet = read("cards.xlsx", &zipped(&parts(&[&ranks]))).unwrap();
    assert_eq!(sheet, csv("name,rank\na,10\nb,J\nc,Q"));
}

#[test]
fn a_formula_needs_a_result() {
    let failed = with_cost(r#"<c t="e"><f>1/0</f><v>#DIV/0!</v></c>"#);
    let message = "worksheet \"Sheet0\", row 2, column B (cost): the formula here gives the error";
    refused_file("cards.xlsx", &failed, message);
    refused_file("cards.xlsx", &with_cost("<c><f>1+1</f><v/></c>"), "has no saved result");
}

#[test]
fn a_date_is_not_read_as_its_number() {
    let date = include_bytes!("fixtures/date.xlsx");
    refused_file("cards.xlsx", date, "row 2, column B (players): this is a date");
}

#[test]
fn a_cell_that_is_merged_over_cards_is_refused() {
    let cards = rows(&[&["name", "type"], &["Gold", "coin"], &["Tin"]]);
    let merged = format!(r#"{cards}<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#);
    refused_file("cards.xlsx", &zipped(&parts(&[&merged])), "row 2, column B: this cell is merged");
}

#[test]
fn exactly_one_worksheet_has_cards() {
    let (cards, notes) = (rows(&[&["name"], &["Gold"]]), rows(&[&["To do"]]));
    let two = zipped(&parts(&[&cards, &notes, &cards]));
    refused_file("cards.xlsx", &two, "\"Sheet0\" and \"Sheet2\" both have cards");
    refused_file("cards.xlsx", &zipped(&parts(&[&notes])), "no column is headed \"name\"");
}
