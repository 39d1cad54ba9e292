//! The board's shape. A set of cells is a `u64` with one byte for each row, whatever the size.

use std::{fmt, iter};

use parlour_engine::Pcg32;

const STRIDE: u8 = 8;
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A move: the cell that gets a stone. It displays as `a1`, which is top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// Reads a name in lower case, on the largest board.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => Some(Self::at(row - b'1', column - b'a')),
            _ => None,
        }
    }

    /// The members of a set, row by row.
    #[inline]
    pub(crate) fn each(mut cells: u64) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let first = (cells != 0).then(|| Self::first(cells))?;
            cells &= cells - 1;
            Some(first)
        })
    }

    /// Draws uniformly from a set that isn't empty.
    #[inline]
    pub(crate) fn random(mut cells: u64, rng: &mut Pcg32) -> Self {
        for _ in 0..rng.below(cells.count_ones()) {
            cells &= cells - 1;
        }
        Self::first(cells)
    }

    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    fn first(cells: u64) -> Self {
        Self(cells.trailing_zeros() as u8)
    }

    fn at(row: u8, column: u8) -> Self {
        Self(row * STRIDE + column)
    }

    fn row(self) -> u8 {
        self.0 / STRIDE
    }

    fn column(self) -> u8 {
        self.0 % STRIDE
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// A square board.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    size: u8,
    pub all: u64,
    pub corners: u64,
    pub edges: u64,
    /// The cells that have a neighbour to the left, to the right, above and below.
    pub with_neighbour: [u64; 4],
}

impl Grid {
    /// A board with `size` cells along each side, if a `u64` can hold it.
    pub fn new(size: u8) -> Option<Self> {
        if !(2..=STRIDE).contains(&size) {
            return None;
        }
        let top = (1 << size) - 1;
        let left = LEFT_COLUMN >> ((STRIDE - size) * STRIDE);
        let (right, bottom) = (left << (size - 1), top << ((size - 1) * STRIDE));
        let all = left * top;
        Some(Self {
            size,
            all,
            corners: (left | right) & (top | bottom),
            edges: (left | right) ^ (top | bottom),
            with_neighbour: [left, right, top, bottom].map(|side| all & !side),
        })
    }

    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::each(self.all)
    }

    pub fn last_cell(&self) -> Cell {
        Cell::at(self.size - 1, self.size - 1)
    }

    /// A cell's place in [`Grid::cells`].
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row() * self.size + cell.column())
    }

    /// The number of stones at which a cell bursts: one for each neighbour.
    pub fn capacity(&self, cell: Cell) -> u8 {
        self.with_neighbour.iter().map(|cells| u8::from(cells & cell.bit() != 0)).sum()
    }

    /// The neighbours of `cells` to the left, to the right, above and below.
    #[inline]
    pub fn neighbours(&self, cells: u64) -> [u64; 4] {
        let [left, right, up, down] = self.with_neighbour;
        [
            (cells & left) >> 1,
            (cells & right) << 1,
            (cells & up) >> STRIDE,
            (cells & down) << STRIDE,
        ]
    }
}
