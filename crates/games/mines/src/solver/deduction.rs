//! What is known of each cell, and the rules `single` and `pair`.
//!
//! A number is looked at again only when something around it has changed.

use super::{Contradiction, Rule};
use crate::{
    grid::{Grid, Index},
    position::Position,
    shape::Shape,
};

/// What is known of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unknown,
    Mine,
    /// Proven safe, but its number doesn't show.
    Safe,
    Open,
    Margin,
}

/// Some cells within three of a centre: eight bits a row, with the centre in row 3 and column 3.
#[derive(Clone, Copy)]
struct Window(u64);

impl Window {
    /// The neighbours in `mask` of the cell that is `rows` and `columns` from the centre.
    #[inline]
    fn around(mask: u8, rows: isize, columns: isize) -> Self {
        let mask = u64::from(mask);
        let ring = (mask & 0x07) | (mask & 0x08) << 5 | (mask & 0x10) << 6 | (mask & 0xe0) << 11;
        Self(ring << ((rows + 2) * 8 + columns + 2))
    }

    #[inline]
    fn cells(mut self, grid: Grid, centre: Index) -> impl Iterator<Item = Index> + use<> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(centre + bit / 8 * grid.stride() + bit % 8 - 3 * grid.stride() - 3)
        })
    }
}

/// One use of a rule.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The number whose neighbours are safe, if any are.
    pub number: Index,
    /// In a pair, the number that fills the shared cells with all that `number` lacks.
    pub other: Option<Index>,
    centre: Index,
    safe: Window,
    mines: Window,
}

impl Step {
    pub fn rule(&self) -> Rule {
        if self.other.is_some() { Rule::Pair } else { Rule::Single }
    }

    pub fn safe(&self, grid: Grid) -> impl Iterator<Item = Index> + use<> {
        self.safe.cells(grid, self.centre)
    }

    pub fn mines(&self, grid: Grid) -> impl Iterator<Item = Index> + use<> {
        self.mines.cells(grid, self.centre)
    }
}

#[derive(Clone, Copy)]
struct Knowledge {
    mark: Mark,
    /// A bit for each unknown neighbour, in the order of [`Grid::around`].
    unknown: u8,
    /// The cell's number, once it shows, less the proven mines around it.
    missing: i8,
    awaits_single: bool,
    awaits_pair: bool,
}

/// The state of reasoning about one board.
pub(crate) struct Deduction {
    pub shape: Shape,
    cells: Vec<Knowledge>,
    singles: Vec<Index>,
    pairs: Vec<Index>,
}

impl Deduction {
    /// Knows nothing but the shape.
    pub fn new(shape: Shape) -> Self {
        let grid = shape.grid();
        let blank = |mark, unknown| Knowledge {
            mark,
            unknown,
            missing: 0,
            awaits_single: false,
            awaits_pair: false,
        };
        let mut cells = grid.filled(blank(Mark::Unknown, 0xff), blank(Mark::Margin, 0));
        grid.row(0).for_each(|top| cells[top].unknown &= !0b0000_0111);
        grid.row(grid.height - 1).for_each(|bottom| cells[bottom].unknown &= !0b1110_0000);
        for row in (0..grid.height).map(|row| grid.row(row)) {
            cells[row.start].unknown &= !0b0010_1001;
            cells[row.end - 1].unknown &= !0b1001_0100;
        }
        Self { shape, cells, singles: Vec::with_capacity(64), pairs: Vec::with_capacity(64) }
    }

    /// Knows a position's numbers.
    pub fn of(position: &Position) -> Self {
        let mut deduction = Self::new(position.shape());
        position.numbers().for_each(|(index, number)| deduction.show(index, number));
        // The last one is looked at first, and people read from the top.
        deduction.singles.reverse();
        deduction
    }

    pub fn grid(&self) -> Grid {
        self.shape.grid()
    }

    #[inline]
    pub fn mark(&self, index: Index) -> Mark {
        self.cells[index].mark
    }

    /// How many mines an open number still lacks.
    pub fn missing(&self, index: Index) -> u8 {
        self.cells[index].missing as u8
    }

    /// The cells with this mark, row by row.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Index> {
        self.cells
            .iter()
            .enumerate()
            .filter(move |(_, cell)| cell.mark == mark)
            .map(|(index, _)| index)
    }

    /// The open numbers that have unknown neighbours.
    pub fn clues(&self) -> Vec<Index> {
        self.marked(Mark::Open).filter(|&index| self.cells[index].unknown != 0).collect()
    }

    /// Whether a neighbour has this mark.
    pub fn touches(&self, index: Index, mark: Mark) -> bool {
        self.grid().around(index).iter().any(|&neighbour| self.mark(neighbour) == mark)
    }

    pub fn unknown_around(&self, index: Index) -> impl Iterator<Item = Index> + use<> {
        Window::around(self.cells[index].unknown, 0, 0).cells(self.grid(), index)
    }

    /// Learns the number of a cell that was not open.
    #[inline]
    pub fn show(&mut self, index: Index, number: u8) {
        self.settle(index, Mark::Open);
        self.cells[index].missing += number as i8;
        self.wake(index);
    }

    /// Gives a cell a mark, and tells its neighbours.
    #[inline]
    pub fn settle(&mut self, index: Index, mark: Mark) {
        let was = std::mem::replace(&mut self.cells[index].mark, mark);
        let found = i8::from(mark == Mark::Mine) - i8::from(was == Mark::Mine);
        for (side, neighbour) in self.grid().around(index).into_iter().enumerate() {
            let cell = &mut self.cells[neighbour];
            cell.unknown &= !(0x80 >> side);
            cell.missing -= found;
            self.wake(neighbour);
        }
    }

    /// Follows a change in the layout: an open cell has become a mine.
    pub fn cover_with_mine(&mut self, index: Index) {
        let around = self.grid().around(index);
        let proven = around.iter().filter(|&&neighbour| self.mark(neighbour) == Mark::Mine).count();
        self.cells[index].missing = -(proven as i8);
        self.settle(index, Mark::Mine);
    }

    /// Follows a change in the layout: the numbers around a cell rise or fall.
    pub fn renumber_around(&mut self, index: Index, change: i8) {
        for neighbour in self.grid().around(index) {
            if self.mark(neighbour) == Mark::Open {
                self.cells[neighbour].missing += change;
                self.wake(neighbour);
            }
        }
    }

    /// Takes a step's conclusions as known.
    pub(super) fn take(&mut self, step: &Step) {
        step.safe(self.grid()).for_each(|index| self.settle(index, Mark::Safe));
        step.mines(self.grid()).for_each(|index| self.settle(index, Mark::Mine));
    }

    #[inline]
    fn wake(&mut self, index: Index) {
        let cell = &mut self.cells[index];
        if cell.mark == Mark::Open && !cell.awaits_single {
            cell.awaits_single = true;
            self.singles.push(index);
        }
    }

    /// A step that settles something new. It is a pair only when no single is left.
    #[inline]
    pub(super) fn next_step(&mut self) -> Result<Option<Step>, Contradiction> {
        while let Some(index) = self.singles.pop() {
            if let Some(step) = self.single(index)? {
                return Ok(Some(step));
            }
        }
        while let Some(&index) = self.pairs.last() {
            if let Some(step) = self.pair(index) {
                return Ok(Some(step));
            }
            self.cells[index].awaits_pair = false;
            self.pairs.pop();
        }
        Ok(None)
    }

    #[inline]
    fn single(&mut self, index: Index) -> Result<Option<Step>, Contradiction> {
        let cell = &mut self.cells[index];
        cell.awaits_single = false;
        let (missing, unknown) = (cell.missing, cell.unknown.count_ones() as i8);
        if cell.mark != Mark::Open || (missing == 0 && unknown == 0) {
            return Ok(None);
        }
        let (all, none) = (Window::around(cell.unknown, 0, 0), Window(0));
        let step = |safe, mines| Step { number: index, other: None, centre: index, safe, mines };
        if missing == 0 {
            Ok(Some(step(all, none)))
        } else if missing == unknown {
            Ok(Some(step(none, all)))
        } else if (0..unknown).contains(&missing) {
            if !std::mem::replace(&mut cell.awaits_pair, true) {
                self.pairs.push(index);
            }
            Ok(None)
        } else {
            Err(Contradiction::Number(self.grid().cell(index)))
        }
    }

    /// Compares a number with each that it may overlap. When one lacks so many more mines that
    /// its own cells must all be mines, the other's own cells are safe.
    fn pair(&self, centre: Index) -> Option<Step> {
        let one = self.cells[centre];
        if one.mark != Mark::Open || one.unknown == 0 {
            return None;
        }
        let ours = Window::around(one.unknown, 0, 0).0;
        for rows in -2..=2 {
            for columns in -2..=2 {
                let index =
                    centre.wrapping_add_signed(rows * self.grid().stride() as isize + columns);
                let two = self.cells[index];
                let theirs = Window::around(two.unknown, rows, columns).0;
                if two.mark != Mark::Open || ours & theirs == 0 || ours == theirs {
                    continue;
                }
                let (only_ours, only_theirs) = (Window(ours & !theirs), Window(theirs & !ours));
                let step = |number, other, safe, mines| {
                    Some(Step { number, other: Some(other), centre, safe, mines })
                };
                if two.missing - one.missing == only_theirs.0.count_ones() as i8 {
                    return step(centre, index, only_ours, only_theirs);
                }
                if one.missing - two.missing == only_ours.0.count_ones() as i8 {
                    return step(index, centre, only_theirs, only_ours);
                }
            }
        }
        None
    }
}
