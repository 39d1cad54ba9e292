//! The board as the journal stores it.

use parlour_engine::{Invalid, Seat, text::quote};
use serde::{Deserialize, Serialize};

use crate::{Board, Pile, grid::Grid, picture::piles, stones::Stones};

const MARKS: [u8; 2] = *b"XO";
const EMPTY: &str = "..";

/// A stored position. Whose turn it is follows from the number of stones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// Rows such as `X1 .. O2 ..`, the top one first. `X` is seat 0 and `O` is seat 1.
    pub rows: Vec<String>,
}

impl Snapshot {
    pub(crate) fn of(grid: &Grid, board: &Board) -> Self {
        let words: Vec<String> = piles(grid, board).into_iter().map(write_pile).collect();
        Self { rows: words.chunks(grid.size()).map(|row| row.join(" ")).collect() }
    }

    pub(crate) fn read(&self, grid: &Grid) -> Result<Board, Invalid> {
        let size = grid.size();
        if self.rows.len() != size {
            return Err(Invalid(format!("this board has {size} rows, not {}", self.rows.len())));
        }
        if let Some(row) = self.rows.iter().find(|row| row.split(' ').count() != size) {
            return Err(Invalid(format!("the row {} does not have {size} cells", quote(row))));
        }
        let mut stones = Stones::default();
        let mut owned = [0; 2];
        let words = self.rows.iter().flat_map(|row| row.split(' '));
        for (cell, word) in grid.cells().zip(words).filter(|&(_, word)| word != EMPTY) {
            let (owner, count) = read_pile(word).ok_or_else(|| {
                let word = quote(word);
                Invalid(format!("{cell} holds {word}; a cell is {EMPTY}, X1 to X7 or O1 to O7"))
            })?;
            owned[owner] |= cell.bit();
            (0..count).for_each(|_| stones.add_one(cell.bit()));
        }
        Board::from_parts(grid, stones, owned)
    }
}

fn write_pile(pile: Pile) -> String {
    match pile.owner {
        Some(seat) => format!("{}{}", char::from(MARKS[seat]), pile.stones),
        None => EMPTY.to_owned(),
    }
}

fn read_pile(word: &str) -> Option<(Seat, u8)> {
    let [mark, digit @ b'1'..=b'7'] = *word.as_bytes() else { return None };
    Some((MARKS.iter().position(|&own| own == mark)?, digit - b'0'))
}
