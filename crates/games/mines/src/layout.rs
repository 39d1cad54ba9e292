//! Where the mines are.

use parlour_engine::{Invalid, Pcg32};

use crate::{
    grid::{Cell, Grid, Index},
    shape::Shape,
};

/// The mines of a board, and the number that each cell would show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl Layout {
    /// Lays the mines uniformly, off `start` and its ring. They must fit: see
    /// [`Shape::most_random_mines`].
    pub fn random(shape: Shape, start: Cell, rng: &mut Pcg32) -> Self {
        let mut layout = Self::empty(shape);
        let mut free: Vec<Index> = outside_opening(shape.grid(), start).collect();
        for _ in 0..shape.mines {
            layout.set(free.swap_remove(rng.below(free.len() as u32) as usize), true);
        }
        layout
    }

    /// Reads what [`Layout::rows`] writes.
    pub fn from_rows(shape: Shape, rows: &[impl AsRef<str>]) -> Result<Self, Invalid> {
        let Shape { width, height, mines } = shape;
        let misfit =
            || Invalid(format!("a layout is {height} rows of {width} . or *, with {mines} mines"));
        let mut layout = Self::empty(shape);
        for (index, symbol) in shape.grid().read(rows).ok_or_else(misfit)? {
            match symbol {
                '*' => layout.set(index, true),
                '.' => {}
                _ => return Err(misfit()),
            }
        }
        (layout.mine_cells().count() == mines).then_some(layout).ok_or_else(misfit)
    }

    fn empty(shape: Shape) -> Self {
        let len = shape.grid().len();
        Self { shape, mines: vec![false; len], numbers: vec![0; len] }
    }

    /// Its measurements.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The board as text: `*` is a mine and `.` is safe.
    pub fn rows(&self) -> Vec<String> {
        self.grid().rows(|index| if self.mines[index] { '*' } else { '.' })
    }

    /// Whether a cell holds a mine.
    pub fn has_mine(&self, cell: Cell) -> bool {
        self.mines[self.grid().index(cell)]
    }

    /// Where the mines are, row by row.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        let grid = self.grid();
        grid.indices().filter(|&index| self.mines[index]).map(move |index| grid.cell(index))
    }

    /// The fewest clicks that clear the board without chords.
    pub fn three_bv(&self) -> u32 {
        self.clicks_done(|_| true)
    }

    /// How many of the clicks that [`Layout::three_bv`] counts have had their whole effect: one for
    /// each patch of zeros, and one for each number that no such patch opens.
    pub(crate) fn clicks_done(&self, is_open: impl Fn(Index) -> bool) -> u32 {
        let grid = self.grid();
        let is_zero = |index: Index| !self.mines[index] && self.numbers[index] == 0;
        let mut waiting = grid.filled(true, false);
        let mut clicks = 0;
        for zero in grid.indices().filter(|&index| is_zero(index)) {
            if !std::mem::take(&mut waiting[zero]) {
                continue;
            }
            let (mut patch, mut all_open) = (vec![zero], true);
            while let Some(index) = patch.pop() {
                all_open &= is_open(index);
                let reached = |&next: &Index| std::mem::take(&mut waiting[next]) && is_zero(next);
                patch.extend(grid.around(index).into_iter().filter(reached));
            }
            clicks += u32::from(all_open);
        }
        let lone = grid.indices().filter(|&index| waiting[index] && !self.mines[index]);
        clicks + lone.filter(|&index| is_open(index)).count() as u32
    }

    pub(crate) fn grid(&self) -> Grid {
        self.shape.grid()
    }

    #[inline]
    pub(crate) fn is_mine(&self, index: Index) -> bool {
        self.mines[index]
    }

    #[inline]
    pub(crate) fn number(&self, index: Index) -> u8 {
        self.numbers[index]
    }

    /// Lays a mine on a safe cell, or lifts one.
    pub(crate) fn set(&mut self, index: Index, mine: bool) {
        debug_assert_ne!(self.mines[index], mine);
        self.mines[index] = mine;
        for neighbour in self.grid().around(index) {
            let number = &mut self.numbers[neighbour];
            *number = if mine { *number + 1 } else { *number - 1 };
        }
    }
}

/// The cells that may hold a mine when `start` is the first click.
pub(crate) fn outside_opening(grid: Grid, start: Cell) -> impl Iterator<Item = Index> {
    let start = grid.index(start);
    let ring = grid.around(start);
    grid.indices().filter(move |index| *index != start && !ring.contains(index))
}
