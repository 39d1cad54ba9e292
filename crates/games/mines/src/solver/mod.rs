//! What follows from the numbers and the mine total. Flags are never trusted.
//!
//! The solver is sound and complete: a cell is safe exactly when no layout that fits has a mine
//! there. The rules `single` and `pair` settle what they can; `count` then counts the layouts of
//! the rest, which also gives each cell's chance. Past its [`Budget`] it says that it gave up.
//!
//! ```
//! use parlour_mines::{Position, solver::{self, Budget, Rule, Settled}};
//!
//! let analysis = solver::analyse(&Position::read("121\n...", Some(2))?, Budget::TABLE)?;
//! assert_eq!(analysis.safe, [Settled { cell: [1, 1], rule: Rule::Pair }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod deduction;
mod graph;
mod hint;
mod order;
mod region;
mod run;
mod weight;

use serde::Serialize;

use self::deduction::Deduction;
pub(crate) use self::{deduction::Mark, run::Run};
pub use self::{
    hint::{Hint, Reason, hint},
    run::can_finish,
};
use crate::{grid::Cell, position::Position};

/// The ways to settle a cell, the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// One number has all its mines, or just enough covered neighbours.
    Single,
    /// The cells that only one of two overlapping numbers sees hold the difference.
    Pair,
    /// No layout that fits the numbers and the total says otherwise.
    Count,
}

/// A covered cell whose content is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settled {
    /// Which cell.
    pub cell: Cell,
    /// The simplest rule that, with those before it, settles the cell.
    pub rule: Rule,
}

/// All that follows from a position. Cells are listed row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The covered cells that can't hold a mine.
    pub safe: Vec<Settled>,
    /// The covered cells that must.
    pub mines: Vec<Settled>,
    /// Each covered cell's chance of a mine, in rows. It is `None` if counting gave up, and the
    /// lists then hold only what the two simple rules settle.
    pub chances: Option<Vec<Vec<Option<f64>>>>,
}

/// How much counting may be done, in steps of about one multiplication and 32 bytes at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    steps: usize,
    /// For all the graphs of one count. A growing list needs up to as much again for a moment.
    bytes: usize,
}

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    /// This number can't be met together with those around it.
    #[error(
        "no layout fits: the number at row {}, column {} contradicts the cells around it",
        .0[0], .0[1]
    )]
    Number(Cell),
    /// The numbers can be met, but not with this many mines.
    #[error(
        "no layout fits a mine total of {total}: the numbers allow from {fewest} to {most}{}",
        if (fewest..=most).contains(&total) { ", but not every total between" } else { "" }
    )]
    Total {
        /// The position's total.
        total: usize,
        /// The fewest mines that meet the numbers.
        fewest: usize,
        /// The most.
        most: usize,
    },
}

/// Why counting has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The budget or the memory ran out, or more than 32 numbers had to be tracked at once.
    #[error("the solver gave up")]
    GaveUp,
    /// The position is at fault.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
}

impl Budget {
    /// For a question at a live table, of which a server may be working on dozens.
    pub const TABLE: Self = Self { bytes: 8 << 20, ..Self::new(4_000_000) };
    /// For someone who waits at a command line.
    pub const PATIENT: Self = Self::new(40_000_000);

    /// So many steps.
    pub const fn new(steps: usize) -> Self {
        Self { steps, bytes: 96 << 20 }
    }

    /// The steps that are left.
    pub fn steps(self) -> usize {
        self.steps
    }

    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps = self.steps.saturating_sub(steps);
        if self.steps == 0 { Err(Stop::GaveUp) } else { Ok(()) }
    }
}

/// Works out all that follows from a position.
pub fn analyse(position: &Position, mut budget: Budget) -> Result<Analysis, Contradiction> {
    let grid = position.grid();
    let mut deduction = Deduction::of(position);
    let mut rules = vec![Rule::Count; grid.len()];
    // Pairs are tried only when singles are used up, so all that comes after the first needs one.
    let mut rule = Rule::Single;
    while let Some(step) = deduction.next_step()? {
        rule = rule.max(step.rule());
        step.safe(grid).chain(step.mines(grid)).for_each(|index| rules[index] = rule);
        deduction.take(&step);
    }

    let chances = match count::odds(&deduction, &mut budget) {
        Ok(odds) => {
            let mut chances = vec![0.0; grid.len()];
            for (index, odds) in odds {
                chances[index] = odds.chance();
                if let Some(mark) = odds.verdict() {
                    deduction.settle(index, mark);
                }
            }
            Some(grid.rows(|index| match deduction.mark(index) {
                Mark::Open => None,
                Mark::Mine => Some(1.0),
                _ => Some(chances[index]),
            }))
        }
        Err(Stop::GaveUp) => None,
        Err(Stop::Contradiction(contradiction)) => return Err(contradiction),
    };
    let settled = |mark| {
        let cells = grid.indices().filter(|&index| deduction.mark(index) == mark);
        cells.map(|index| Settled { cell: grid.cell(index), rule: rules[index] }).collect()
    };
    Ok(Analysis { safe: settled(Mark::Safe), mines: settled(Mark::Mine), chances })
}

impl Analysis {
    /// Each covered cell with its chance of a mine, row by row. There is none if counting gave up.
    pub fn covered(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.chances.iter().flatten().enumerate().flat_map(|(row, chances)| {
            let cells = chances.iter().enumerate();
            cells.filter_map(move |(column, &chance)| Some(([row, column], chance?)))
        })
    }

    /// The first of the cells that are least likely to hold a mine, and its chance.
    pub fn safest(&self) -> Option<(Cell, f64)> {
        let proven = self.safe.first().map(|safe| (safe.cell, 0.0));
        let possible = self.covered().filter(|&(_, chance)| chance < 1.0);
        proven.or_else(|| possible.min_by(|a, b| a.1.total_cmp(&b.1)))
    }
}
