//! What a player sees.

use parlour_engine::Invalid;

use crate::{
    grid::{Cell, Grid, Index},
    layout::Layout,
    shape::Shape,
};

/// The face of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Covered,
    Flagged,
    Number(u8),
    /// No cell of the board.
    Margin,
}

impl Face {
    fn symbol(self) -> char {
        match self {
            Self::Covered | Self::Margin => '.',
            Self::Flagged => 'F',
            Self::Number(number) => char::from(b'0' + number),
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Covered),
            'F' => Some(Self::Flagged),
            '0'..='8' => Some(Self::Number(symbol as u8 - b'0')),
            _ => None,
        }
    }
}

/// The numbers, the flags and the mine total: all that a player and the solver know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    shape: Shape,
    faces: Vec<Face>,
}

impl Position {
    /// A board before the first click.
    pub fn covered(shape: Shape) -> Self {
        Self { shape, faces: shape.grid().filled(Face::Covered, Face::Margin) }
    }

    /// Reads exactly what [`Position::rows`] writes. [`Position::read`] takes much more.
    pub fn from_rows(shape: Shape, rows: &[impl AsRef<str>]) -> Result<Self, Invalid> {
        let Shape { width, height, .. } = shape;
        let misfit = || Invalid(format!("a position is {height} rows of {width} ., F or 0 to 8"));
        let mut position = Self::covered(shape);
        for (index, symbol) in shape.grid().read(rows).ok_or_else(misfit)? {
            position.faces[index] = Face::from_symbol(symbol).ok_or_else(misfit)?;
        }
        Ok(position)
    }

    /// Its measurements.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The board as text: `.` is covered, `F` flagged and `0` to `8` open.
    pub fn rows(&self) -> Vec<String> {
        self.grid().rows(|index| self.faces[index].symbol())
    }

    /// Opens a safe cell of `layout` unless it is flagged, and all around each zero that shows.
    /// Says how many cells that opened.
    pub fn open(&mut self, layout: &Layout, cell: Cell) -> usize {
        let grid = self.grid();
        let (mut waiting, mut opened) = (vec![grid.index(cell)], 0);
        while let Some(index) = waiting.pop() {
            if self.faces[index] == Face::Covered && !layout.is_mine(index) {
                self.faces[index] = Face::Number(layout.number(index));
                opened += 1;
                if layout.number(index) == 0 {
                    waiting.extend(grid.around(index));
                }
            }
        }
        opened
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.numbers().count() == self.shape.safe_cells()
    }

    /// Whether a cell has a flag on it.
    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.faces[self.grid().index(cell)] == Face::Flagged
    }

    pub(crate) fn grid(&self) -> Grid {
        self.shape.grid()
    }

    pub(crate) fn face(&self, index: Index) -> Face {
        self.faces[index]
    }

    pub(crate) fn number(&self, index: Index) -> Option<u8> {
        match self.faces[index] {
            Face::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The open cells, row by row.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = (Index, u8)> {
        self.grid().indices().filter_map(|index| Some((index, self.number(index)?)))
    }

    pub(crate) fn flags(&self) -> impl Iterator<Item = Index> {
        self.grid().indices().filter(|&index| self.faces[index] == Face::Flagged)
    }

    pub(crate) fn set(&mut self, index: Index, face: Face) {
        self.faces[index] = face;
    }
}
