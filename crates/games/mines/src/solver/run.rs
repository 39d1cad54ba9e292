//! Playing a board by logic alone.

use parlour_engine::checkpoint;

use super::{
    Budget, count,
    deduction::{Deduction, Mark},
};
use crate::{
    grid::{Cell, Index},
    layout::Layout,
};

/// Whether logic alone clears a board from a safe first click.
pub fn can_finish(layout: &Layout, start: Cell) -> bool {
    let mut budget = Budget::PATIENT;
    Run::start(layout, start).advance(layout, &mut budget)
}

/// The solver at play. It opens each cell that it proves safe, and learns only that cell's number.
pub(crate) struct Run {
    known: Deduction,
    covered_safe: usize,
}

impl Run {
    pub fn start(layout: &Layout, start: Cell) -> Self {
        let shape = layout.shape();
        let mut run = Self { known: Deduction::new(shape), covered_safe: shape.safe_cells() };
        run.open(layout, layout.grid().index(start));
        run
    }

    pub fn known(&self) -> &Deduction {
        &self.known
    }

    /// Goes as far as logic and the budget allow, and says whether that cleared the board.
    pub fn advance(&mut self, layout: &Layout, budget: &mut Budget) -> bool {
        loop {
            checkpoint();
            self.use_simple_rules(layout);
            if self.covered_safe == 0 {
                return true;
            }
            if budget.steps() == 0 || !self.use_count(layout, budget) {
                return false;
            }
        }
    }

    fn use_simple_rules(&mut self, layout: &Layout) {
        let grid = layout.grid();
        // True numbers never contradict each other.
        while let Ok(Some(step)) = self.known.next_step() {
            step.mines(grid).for_each(|index| self.known.settle(index, Mark::Mine));
            step.safe(grid).for_each(|index| self.open(layout, index));
        }
    }

    /// Says whether counting opened a cell.
    fn use_count(&mut self, layout: &Layout, budget: &mut Budget) -> bool {
        let covered = self.covered_safe;
        for (index, odds) in count::odds(&self.known, budget).unwrap_or_default() {
            match odds.verdict() {
                Some(Mark::Safe) => self.open(layout, index),
                Some(mark) => self.known.settle(index, mark),
                None => {}
            }
        }
        self.covered_safe < covered
    }

    #[inline]
    fn open(&mut self, layout: &Layout, index: Index) {
        debug_assert!(!layout.is_mine(index), "the solver is sound");
        self.known.show(index, layout.number(index));
        self.covered_safe -= 1;
    }

    /// Takes note that the generator has moved a mine, and opens the cell that it left. What is
    /// known stays true, but the run is no proof any more.
    pub fn mine_moved(&mut self, layout: &Layout, from: Index, to: Index) {
        if self.known.mark(to) == Mark::Open {
            self.known.cover_with_mine(to);
            self.covered_safe += 1;
        }
        self.known.renumber_around(from, -1);
        self.known.renumber_around(to, 1);
        self.open(layout, from);
    }
}
