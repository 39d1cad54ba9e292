//! The board as screens and the journal get it.

use parlour_engine::{Invalid, text::quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Board,
    bitboard::{self, COLUMNS, ROWS, cell},
};

const MARKS: [char; 2] = ['X', 'O'];
const EMPTY: char = '.';

/// What everyone sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// Six rows such as `..XO...`, the top one first. `X` is seat 0 and `O` is seat 1.
    #[schemars(length(equal = ROWS), inner(pattern("^[.XO]{7}$")))]
    pub rows: Vec<String>,
    /// Each cell of a completed line as `[row, column]`, from 0 at the top left.
    pub winning: Vec<[usize; 2]>,
}

impl View {
    pub(crate) fn of(board: &Board) -> Self {
        let lines = board.winner().map_or(0, |seat| bitboard::in_lines(board.discs(seat)));
        let winning = (0..ROWS)
            .flat_map(|row| (0..COLUMNS).map(move |column| [row, column]))
            .filter(|&[row, column]| lines & cell(row, column) != 0)
            .collect();
        Self { rows: draw(board), winning }
    }
}

/// Where a disc came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Landing {
    /// From 0 at the top.
    #[schemars(range(max = ROWS - 1))]
    pub row: usize,
    /// From 0 on the left.
    #[schemars(range(max = COLUMNS - 1))]
    pub column: usize,
}

/// A stored position. Whose turn it is follows from the number of discs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// As in [`View::rows`].
    pub rows: Vec<String>,
}

impl Snapshot {
    pub(crate) fn of(board: &Board) -> Self {
        Self { rows: draw(board) }
    }

    pub(crate) fn read(&self) -> Result<Board, Invalid> {
        if self.rows.len() != ROWS {
            return Err(Invalid(format!("a board has {ROWS} rows, not {}", self.rows.len())));
        }
        let mut discs = [0; 2];
        for (row, text) in self.rows.iter().enumerate() {
            if text.len() != COLUMNS || !text.chars().all(|c| c == EMPTY || MARKS.contains(&c)) {
                return Err(Invalid(format!(
                    "the row {} is not {COLUMNS} cells, each X, O or a dot",
                    quote(text)
                )));
            }
            for (column, mark) in text.chars().enumerate() {
                if let Some(seat) = MARKS.iter().position(|&own| own == mark) {
                    discs[seat] |= cell(row, column);
                }
            }
        }
        Board::from_discs(discs)
    }
}

fn draw(board: &Board) -> Vec<String> {
    let mark = |cell: u64| {
        (0..2).find(|&seat| board.discs(seat) & cell != 0).map_or(EMPTY, |seat| MARKS[seat])
    };
    (0..ROWS).map(|row| (0..COLUMNS).map(|column| mark(cell(row, column))).collect()).collect()
}
