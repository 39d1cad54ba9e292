//! Every layout that fits a position, one by one. It shares no reasoning with the solver, which is
//! what makes it a fair judge. Its time doubles with each covered cell.

use crate::{grid::Cell, position::Position};

/// For each covered cell, row by row, in how many of the fitting layouts it is a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MineCounts {
    /// The layouts that fit the numbers and the mine total.
    pub layouts: u64,
    /// The covered cells with their counts.
    pub mines: Vec<(Cell, u64)>,
}

/// Tries every way to put the mines on the covered cells.
///
/// # Panics
/// If more than 32 cells are covered.
pub fn count_mines(position: &Position) -> MineCounts {
    let grid = position.grid();
    let covered: Vec<_> =
        grid.indices().filter(|&index| position.number(index).is_none()).collect();
    assert!(covered.len() <= 32, "too many covered cells for brute force");
    let bits_around = |number| {
        let touching = covered.iter().enumerate().filter(|&(_, &c)| grid.distance(number, c) == 1);
        touching.map(|(bit, _)| 1_u64 << bit).sum::<u64>()
    };
    let numbers: Vec<_> =
        position.numbers().map(|(at, n)| (bits_around(at), u32::from(n))).collect();

    let mut counts =
        MineCounts { layouts: 0, mines: covered.iter().map(|&c| (grid.cell(c), 0)).collect() };
    for layout in subsets(covered.len(), position.shape().mines) {
        if numbers.iter().all(|&(around, number)| (layout & around).count_ones() == number) {
            counts.layouts += 1;
            for (bit, (_, count)) in counts.mines.iter_mut().enumerate() {
                *count += layout >> bit & 1;
            }
        }
    }
    counts
}

/// Every number of `bits` bits with `ones` of them set, by Gosper's rule for the next.
fn subsets(bits: usize, ones: usize) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let lowest = set & set.wrapping_neg();
        Some((set + lowest) | (((set + lowest) ^ set) >> 2).checked_div(lowest)?)
    };
    let first = (ones <= bits).then(|| (1 << ones) - 1);
    std::iter::successors(first, next).take_while(move |set| set >> bits == 0)
}
