//! The 5×5 wall as a bit mask, and what a tile scores on it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Colour, bits::members, tiles::SIDE};

pub(crate) const CELLS: usize = SIDE * SIDE;
/// Five cells side by side.
pub(crate) const LINE: u32 = 0b11111;
/// Every fifth bit: the first cell of each row.
pub(crate) const EVERY_FIFTH: u32 = 0b00001_00001_00001_00001_00001;
/// What a picture of the wall shows for an empty cell.
pub(crate) const GAP: char = '.';

/// For each line of five cells, its bits moved apart into a byte each, ready to be added up.
const SPREAD: [u64; 32] = {
    let (mut table, mut line) = ([0; 32], 1);
    while line < table.len() {
        table[line] = (table[line >> 1] << 8) | (line as u64 & 1);
        line += 1;
    }
    table
};

/// The tiled cells, row by row from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wall(u32);

/// A tile that went onto the wall, and its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Placement {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
    /// The tile.
    pub colour: Colour,
    /// The unbroken run of columns that it is part of.
    pub across: Run,
    /// The unbroken run of rows that it is part of.
    pub down: Run,
    /// What it scored.
    pub points: u8,
}

/// Neighbouring tiles in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Run {
    /// The first column or row.
    pub start: u8,
    /// The number of tiles: 1 for a tile without neighbours in this line.
    pub length: u8,
}

/// How many tiles a wall has in each row, in each column and of each colour.
pub(crate) struct Tally {
    pub rows: [u8; SIDE],
    pub columns: [u8; SIDE],
    pub colours: [u8; SIDE],
}

impl Run {
    /// The run of ones in `line` through the one at `place`.
    #[inline]
    fn through(line: u32, place: usize) -> Self {
        let gaps_before = !line & ((1 << place) - 1);
        let start = u32::BITS - gaps_before.leading_zeros();
        Self { start: start as u8, length: (line >> start).trailing_ones() as u8 }
    }
}

impl Wall {
    pub const FULL: Self = Self((1 << CELLS) - 1);

    /// The colour that belongs in a cell.
    #[inline]
    pub fn colour_at(row: usize, column: usize) -> Colour {
        Colour::ALL[(column + SIDE - row) % SIDE]
    }

    #[inline]
    pub fn has(self, row: usize, colour: Colour) -> bool {
        self.colours_in(row) & (1 << colour.index()) != 0
    }

    /// Adds a tile and scores it.
    #[inline]
    pub fn place(&mut self, row: usize, colour: Colour) -> Placement {
        let column = (colour.index() + row) % SIDE;
        self.0 |= 1 << (row * SIDE + column);
        let across = Run::through(self.row(row), column);
        let down = Run::through(self.column(column), row);
        let counted = |run: Run| if run.length > 1 { run.length } else { 0 };
        let points = (counted(across) + counted(down)).max(1);
        Placement { row, column, colour, across, down, points }
    }

    /// Whether a row lacks just one tile.
    #[inline]
    pub fn lacks_one(self, row: usize) -> bool {
        (self.row(row) ^ LINE).is_power_of_two()
    }

    /// A bit for each tiled cell.
    #[inline]
    pub fn cells(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn tiles(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn full_rows(self) -> u32 {
        (0..SIDE).fold(EVERY_FIFTH, |full, column| full & (self.0 >> column)).count_ones()
    }

    #[inline]
    pub fn tally(self) -> Tally {
        let add_up = |lines: [u32; SIDE]| {
            let sums = lines.into_iter().map(|line| SPREAD[line as usize]).sum::<u64>();
            std::array::from_fn(|place| sums.to_le_bytes()[place])
        };
        Tally {
            rows: add_up(std::array::from_fn(|column| self.column(column))),
            columns: add_up(std::array::from_fn(|row| self.row(row))),
            colours: add_up(std::array::from_fn(|row| self.colours_in(row))),
        }
    }

    /// The cells that this wall has and `earlier` lacks, numbered row by row.
    pub fn cells_since(self, earlier: Self) -> impl Iterator<Item = usize> {
        members(self.0 & !earlier.0)
    }

    /// Each row as text, such as `B.R..`.
    pub fn picture(self) -> [String; SIDE] {
        std::array::from_fn(|row| {
            let colours = (0..SIDE).map(|column| Self::colour_at(row, column));
            colours
                .map(|colour| if self.has(row, colour) { colour.letter() } else { GAP })
                .collect()
        })
    }

    #[inline]
    fn row(self, row: usize) -> u32 {
        (self.0 >> (row * SIDE)) & LINE
    }

    /// A column as a line. The product moves every fifth bit to bits 16 to 20, with no carry.
    #[inline]
    fn column(self, column: usize) -> u32 {
        (((self.0 >> column) & EVERY_FIFTH).wrapping_mul(0x11111) >> 16) & LINE
    }

    /// A row turned back so that each bit stands for a colour.
    #[inline]
    fn colours_in(self, row: usize) -> u32 {
        let line = self.row(row);
        ((line | (line << SIDE)) >> row) & LINE
    }
}
