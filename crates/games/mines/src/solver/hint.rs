//! One safe cell, with a proof that is short enough to explain.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{
    Budget, Contradiction, Mark, Rule, Stop, count,
    deduction::{Deduction, Step},
};
use crate::{
    grid::{Cell, Index},
    position::Position,
};

/// A safe cell, and why it is safe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// The safe cell.
    pub cell: Cell,
    /// Whether the player has put a flag on it.
    pub flagged: bool,
    /// The hardest rule in its proof.
    pub rule: Rule,
    /// The last step of the proof.
    pub reason: Reason,
    /// The numbers that this step uses.
    pub numbers: Vec<Cell>,
    /// The proven mines that it relies on.
    pub mines: Vec<Cell>,
    /// The further numbers that prove those mines.
    pub support: Vec<Cell>,
}

/// What a sentence about a hint needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reason {
    /// The first click is always safe.
    Opening,
    /// The number touches that many proven mines.
    Satisfied {
        /// What it shows.
        number: u8,
    },
    /// The second number puts all that the first still lacks in the cells that they share.
    Pair {
        /// What the first shows.
        number: u8,
        /// What the second shows.
        other: u8,
        /// The mines in the shared cells.
        shared: u8,
    },
    /// No way to place mines around the numbers has one here.
    Region,
    /// No way to place the mines that are left has one here.
    Total {
        /// The mines that are not yet proven.
        left: usize,
    },
}

impl Hint {
    pub(crate) fn opening(position: &Position) -> Self {
        let middle = position.grid().index(position.shape().middle());
        Prover::new(position).hint(middle, Rule::Single, Reason::Opening, &[])
    }
}

/// Finds a safe cell by the simplest rule that gives one, or `None` if no cell is provably safe.
pub fn hint(position: &Position, mut budget: Budget) -> Result<Option<Hint>, Stop> {
    let mut prover = Prover::new(position);
    match prover.by_simple_rules()? {
        None => prover.by_count(&mut budget),
        found => Ok(found),
    }
}

struct Prover<'a> {
    position: &'a Position,
    deduction: Deduction,
    /// The steps so far, each of which found only mines.
    steps: Vec<Step>,
    /// For each proven mine, its place in `steps`.
    found_by: Vec<Option<usize>>,
}

impl<'a> Prover<'a> {
    fn new(position: &'a Position) -> Self {
        let found_by = vec![None; position.grid().len()];
        Self { position, deduction: Deduction::of(position), steps: Vec::new(), found_by }
    }

    fn by_simple_rules(&mut self) -> Result<Option<Hint>, Contradiction> {
        let grid = self.position.grid();
        let mut rule = Rule::Single;
        while let Some(step) = self.deduction.next_step()? {
            rule = rule.max(step.rule());
            if let Some(cell) = step.safe(grid).next() {
                return Ok(Some(self.hint(cell, rule, self.reason(&step), &numbers_of(&step))));
            }
            step.mines(grid).for_each(|mine| self.found_by[mine] = Some(self.steps.len()));
            self.deduction.take(&step);
            self.steps.push(step);
        }
        Ok(None)
    }

    fn reason(&self, step: &Step) -> Reason {
        let shown = |index| self.position.number(index).unwrap_or_default();
        let (number, shared) = (shown(step.number), self.deduction.missing(step.number));
        match step.other {
            None => Reason::Satisfied { number },
            Some(other) => Reason::Pair { number, other: shown(other), shared },
        }
    }

    fn by_count(&self, budget: &mut Budget) -> Result<Option<Hint>, Stop> {
        let clues = self.deduction.clues();
        // The second count has a budget of its own, so that a hint is found whenever a list is.
        let mut for_total = *budget;
        if let Some(&cell) = count::safe_by(&self.deduction, &clues, budget)?.first() {
            let numbers = self.fewest_clues(cell, clues, budget);
            return Ok(Some(self.hint(cell, Rule::Count, Reason::Region, &numbers)));
        }
        let safe = count::safe_among(count::odds(&self.deduction, &mut for_total)?);
        Ok(safe.first().map(|&cell| {
            let left = self.position.shape().mines - self.deduction.marked(Mark::Mine).count();
            self.hint(cell, Rule::Count, Reason::Total { left }, &clues)
        }))
    }

    /// Leaves out the clues that the proof of `cell` can do without, as far as the budget goes.
    fn fewest_clues(&self, cell: Index, mut clues: Vec<Index>, budget: &mut Budget) -> Vec<Index> {
        let mut prove = |clues: &[Index]| {
            count::safe_by(&self.deduction, clues, budget).is_ok_and(|safe| safe.contains(&cell))
        };
        clues.sort_by_key(|&clue| self.position.grid().distance(cell, clue));
        let mut nearest = 4;
        while nearest < clues.len() && !prove(&clues[..nearest]) {
            nearest *= 2;
        }
        clues.truncate(nearest);
        for place in (0..clues.len()).rev() {
            let clue = clues.remove(place);
            if !prove(&clues) {
                clues.insert(place, clue);
            }
        }
        clues
    }

    fn hint(&self, safe: Index, rule: Rule, reason: Reason, numbers: &[Index]) -> Hint {
        let grid = self.position.grid();
        let mines = self.mines_around(numbers, self.steps.len());
        let (mut support, mut explained) = (BTreeSet::new(), BTreeSet::new());
        let mut waiting: Vec<Index> = mines.iter().copied().collect();
        while let Some(mine) = waiting.pop() {
            if let Some(place) = self.found_by[mine].filter(|&place| explained.insert(place)) {
                let step = &self.steps[place];
                support.extend(numbers_of(step));
                // With no safe cell known, a single needs nothing but its own covered neighbours.
                if step.rule() == Rule::Pair {
                    waiting.extend(self.mines_around(&numbers_of(step), place));
                }
            }
        }
        support.retain(|number| !numbers.contains(number));
        let cell = grid.cell(safe);
        Hint {
            cell,
            flagged: self.position.is_flagged(cell),
            rule,
            reason,
            numbers: numbers.iter().map(|&index| grid.cell(index)).collect(),
            mines: mines.into_iter().map(|index| grid.cell(index)).collect(),
            support: support.into_iter().map(|index| grid.cell(index)).collect(),
        }
    }

    /// The mines around some numbers that the first `steps` proved.
    fn mines_around(&self, numbers: &[Index], steps: usize) -> BTreeSet<Index> {
        let around = numbers.iter().flat_map(|&number| self.position.grid().around(number));
        around.filter(|&cell| self.found_by[cell].is_some_and(|place| place < steps)).collect()
    }
}

fn numbers_of(step: &Step) -> Vec<Index> {
    [step.number].into_iter().chain(step.other).collect()
}
