//! Names of files, and files of the wrong kind.

use parlour_sheets::read;

use crate::workbook::FIXTURE;
use crate::{CLEAN, csv, refused, refused_file};

#[test]
fn the_extension_may_be_in_any_letter_case() {
    assert_eq!(read("My.Cards.CSV", CLEAN.as_bytes()).unwrap(), csv(CLEAN));
}

#[test]
fn other_formats_are_named() {
    refused_file("cards", b"name\nA", "has to end in .csv, .tsv or .xlsx");
    refused_file("cards.ods", b"", "OpenDocument");
    refused_file("cards.numbers", b"", "Apple Numbers");
    refused_file("cards.xls", b"", "old Excel");
}

#[test]
fn a_wrong_extension_is_explained() {
    refused_file("cards.csv", FIXTURE, "this is a workbook");
    refused_file("cards.xlsx", CLEAN.as_bytes(), "this is not an .xlsx workbook");
    refused_file("cards.xlsx", &FIXTURE[..FIXTURE.len() / 2], "or it is damaged");
    refused_file("cards.xlsx", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "it has a password");
}

#[test]
fn a_file_needs_a_header_and_a_card() {
    refused("", "no column is headed \"name\"");
    refused("Copper,60\nGold,30", "no column is headed \"name\"");
    refused("name,count\n", "there are no cards below the header");
}
