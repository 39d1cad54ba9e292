//! The number of stones on every cell, kept so that a whole wave is a few word operations.

use crate::grid::{Cell, Grid};

/// A count from 0 to 7 for each cell. Each field is the set of cells whose count has that bit.
///
/// Seven is enough: a cell keeps at most three stones through a wave and receives at most four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stones {
    ones: u64,
    twos: u64,
    fours: u64,
}

impl Stones {
    #[inline]
    pub fn add_one(&mut self, cells: u64) {
        self.fours ^= cells & self.ones & self.twos;
        self.twos ^= cells & self.ones;
        self.ones ^= cells;
    }

    #[inline]
    pub fn remove_one(&mut self, cells: u64) {
        self.fours ^= cells & !self.ones & !self.twos;
        self.twos ^= cells & !self.ones;
        self.ones ^= cells;
    }

    /// The number of stones on all of `cells` together.
    #[inline]
    pub fn total(&self, cells: u64) -> u32 {
        let count = |bits: u64| (bits & cells).count_ones();
        count(self.ones) + 2 * count(self.twos) + 4 * count(self.fours)
    }

    pub fn on(&self, cell: Cell) -> u8 {
        self.total(cell.bit()) as u8
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        self.ones | self.twos | self.fours
    }

    /// The cells with at least as many stones as neighbours.
    #[inline]
    pub fn full(&self, grid: &Grid) -> u64 {
        self.fours | (self.twos & (grid.corners | (self.ones & grid.edges)))
    }

    /// The cells that one more stone would burst, on a board at rest.
    #[inline]
    pub fn nearly_full(mut self, grid: &Grid) -> u64 {
        self.add_one(grid.all);
        self.full(grid)
    }
}
