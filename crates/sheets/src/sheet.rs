//! What a sheet is once it has been read. Its JSON is a stored format.

use serde::{Deserialize, Serialize};

/// The cards of one file. Every way of saving the same cards gives an equal sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// In the file's order, without the count column. One is a text column called `name`.
    pub columns: Vec<Column>,
    /// One for each different card, in the order in which they first appear.
    pub rows: Vec<Row>,
}

/// One property of the cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// What a script calls it: see [`column_name`](crate::column_name).
    pub name: String,
    /// What its filled cells hold.
    pub kind: ColumnKind,
}

/// What the filled cells of a column hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColumnKind {
    /// Finite numbers.
    Number,
    /// Text. A column with no filled cell is text too.
    Text,
    /// Yes or no.
    Flag,
}

/// One card, and how many copies of it there are.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    /// The number of copies, which may be 0.
    pub count: u32,
    /// One for each of the sheet's columns.
    pub cells: Vec<Cell>,
    /// The row's number as a spreadsheet shows it, for messages. It is neither stored nor
    /// compared, because an empty row above a card doesn't change the game.
    #[serde(skip)]
    pub line: u32,
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count && self.cells == other.cells
    }
}

/// One value: either empty, or of its column's kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// Nothing, or only spaces.
    Empty,
    /// Yes or no.
    Flag(bool),
    /// A finite number.
    Number(f64),
    /// Trimmed text in Unicode's composed form (NFC), with `\n` for line breaks.
    Text(String),
}
