//! Card sheets, from the bytes of a file to its cards or to the message that refuses it.
#![allow(clippy::unwrap_used)]

mod cards;
mod columns;
mod encodings;
mod files;
mod fuzz;
mod layout;
mod limits;
mod separators;
mod workbook;
mod xlsx;

use parlour_sheets::{Cell, Sheet, read};

/// What every other way of saving these cards is compared with.
const CLEAN: &str = include_str!("fixtures/cards.csv");

#[track_caller]
fn csv(text: &str) -> Sheet {
    read("cards.csv", text.as_bytes()).unwrap()
}

/// The rows of [`CLEAN`], after `change` to each cell, with `separator` between them.
fn resaved(separator: u8, change: impl Fn(&str) -> String) -> String {
    let mut reader = ::csv::ReaderBuilder::new().has_headers(false).from_reader(CLEAN.as_bytes());
    let mut writer = ::csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for record in reader.records() {
        writer.write_record(record.unwrap().iter().map(&change)).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// The cells of the column called `name`.
#[track_caller]
fn column(sheet: &Sheet, name: &str) -> Vec<Cell> {
    let index = sheet.columns.iter().position(|column| column.name == name).unwrap();
    sheet.rows.iter().map(|row| row.cells[index].clone()).collect()
}

fn texts(texts: &[&str]) -> Vec<Cell> {
    texts.iter().map(|&text| Cell::Text(text.into())).collect()
}

fn numbers(numbers: &[f64]) -> Vec<Cell> {
    numbers.iter().copied().map(Cell::Number).collect()
}

fn counts(sheet: &Sheet) -> Vec<u32> {
    sheet.rows.iter().map(|row| row.count).collect()
}

/// Asserts that a file is refused with a message that has `words` in it.
#[track_caller]
fn refused_file(name: &str, bytes: &[u8], words: &str) {
    let Err(error) = read(name, bytes) else { panic!("read it, instead of saying: {words}") };
    let message = error.to_string();
    assert!(message.starts_with(name) && message.contains(words), "{message}");
}

#[track_caller]
fn refused(text: &str, words: &str) {
    refused_file("cards.csv", text.as_bytes(), words);
}
