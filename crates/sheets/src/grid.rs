//! The cells of a file, before anything is known about their meaning.

use std::collections::BTreeMap;

use crate::error::{Problem, SheetError};
use crate::limits::{MAX_CELL_CHARS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT_BYTES};
use crate::text;

#[derive(Default)]
pub(crate) struct Grid {
    /// The worksheet that the cells are from, for messages.
    pub worksheet: Option<String>,
    /// Whether the file is of a kind in which `1,5` is the usual way to write a number.
    pub decimal_commas: bool,
    /// All the text that has been read from the file, which may have other worksheets.
    pub text_bytes: usize,
    rows: BTreeMap<u32, GridRow>,
}

/// A row with at least one filled cell.
pub(crate) struct GridRow {
    pub line: u32,
    values: Vec<Option<Value>>,
}

/// What a filled cell holds.
pub(crate) enum Value {
    Text(String),
    /// A workbook's number, whose meaning is in no doubt, and its text.
    Number(f64, String),
    /// A mistake among the cards, but harmless in a title.
    Unreadable(Box<Problem>),
}

impl Grid {
    /// Fills a cell, unless `text` is blank.
    pub fn set_text(&mut self, line: u32, column: usize, text: &str) -> Result<(), SheetError> {
        if text.chars().nth(MAX_CELL_CHARS).is_some() {
            return Err(Problem::LongCell.at(line, column));
        }
        // A workbook stores a text once, however many cells show it.
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(Problem::TooMuchText.at(line, column));
        }
        match text::clean(text) {
            text if text.is_empty() => Ok(()),
            text => self.set(line, column, Value::Text(text)),
        }
    }

    pub fn set(&mut self, line: u32, column: usize, value: Value) -> Result<(), SheetError> {
        if line > MAX_ROWS || column >= MAX_COLUMNS {
            return Err(Problem::TooFar.at(line, column));
        }
        let row = self.rows.entry(line).or_insert(GridRow { line, values: Vec::new() });
        if row.values.len() <= column {
            row.values.resize_with(column + 1, || None);
        }
        row.values[column] = Some(value);
        Ok(())
    }

    pub fn row(&self, line: u32) -> Option<&GridRow> {
        self.rows.get(&line)
    }

    pub fn rows(&self) -> impl Iterator<Item = &GridRow> {
        self.rows.values()
    }
}

impl GridRow {
    pub fn get(&self, column: usize) -> Option<&Value> {
        self.values.get(column)?.as_ref()
    }

    /// A cell's text, which is empty if it has none.
    pub fn text(&self, column: usize) -> &str {
        self.get(column).map_or("", Value::text)
    }

    /// The filled cells, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &Value)> {
        self.values.iter().enumerate().filter_map(|(column, value)| Some((column, value.as_ref()?)))
    }
}

impl Value {
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Number(_, text) => text,
            Self::Unreadable(_) => "",
        }
    }
}

impl From<Problem> for Value {
    fn from(problem: Problem) -> Self {
        Self::Unreadable(Box::new(problem))
    }
}
