//! The frontier, split into regions that no number joins.

use arrayvec::ArrayVec;

use super::deduction::Deduction;
use crate::grid::Index;

/// A number that has unknown neighbours.
pub(super) struct Clue {
    pub index: Index,
    /// The mines that it still lacks.
    pub missing: usize,
    /// Its unknown neighbours, as places in [`Region::groups`].
    pub groups: ArrayVec<usize, 8>,
}

/// Unknown cells that touch the same clues, and so are alike.
pub(super) struct Group {
    pub cells: ArrayVec<Index, 8>,
    /// Places in [`Region::clues`].
    pub clues: ArrayVec<usize, 8>,
}

/// Clues that hang together by shared cells. They are listed as a search from the first finds them.
#[derive(Default)]
pub(super) struct Region {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Nothing,
    WaitingClue,
    Clue(u16),
    GroupedCell,
}

/// Splits `clues` and their unknown neighbours into regions. Other numbers are ignored.
pub(super) fn regions(deduction: &Deduction, clues: &[Index]) -> Vec<Region> {
    let mut visits = vec![Visit::Nothing; deduction.grid().len()];
    clues.iter().for_each(|&clue| visits[clue] = Visit::WaitingClue);
    let mut regions = Vec::new();
    for &first in clues {
        if visits[first] == Visit::WaitingClue {
            let mut search = Search { deduction, visits: &mut visits, region: Region::default() };
            search.spread_from(first);
            regions.push(search.region);
        }
    }
    regions
}

struct Search<'a> {
    deduction: &'a Deduction,
    visits: &'a mut [Visit],
    region: Region,
}

impl Search<'_> {
    fn spread_from(&mut self, first: Index) {
        self.clue_at(first);
        let mut next = 0;
        while let Some(clue) = self.region.clues.get(next) {
            for cell in self.deduction.unknown_around(clue.index) {
                if self.visits[cell] == Visit::Nothing {
                    self.visits[cell] = Visit::GroupedCell;
                    self.group(cell, next);
                }
            }
            next += 1;
        }
    }

    /// The place of the clue on a cell, which joins the region if it is new.
    fn clue_at(&mut self, index: Index) -> Option<usize> {
        match self.visits[index] {
            Visit::Clue(place) => Some(place.into()),
            Visit::WaitingClue => {
                let (place, missing) =
                    (self.region.clues.len(), self.deduction.missing(index).into());
                self.visits[index] = Visit::Clue(place as u16);
                self.region.clues.push(Clue { index, missing, groups: ArrayVec::new() });
                Some(place)
            }
            Visit::Nothing | Visit::GroupedCell => None,
        }
    }

    /// Puts a neighbour of the clue `beside` with the cells that are like it.
    fn group(&mut self, cell: Index, beside: usize) {
        let around = self.deduction.grid().around(cell);
        let touched: ArrayVec<usize, 8> =
            around.into_iter().filter_map(|n| self.clue_at(n)).collect();
        let Region { clues, groups } = &mut self.region;
        if let Some(&alike) = clues[beside].groups.iter().find(|&&g| groups[g].clues == touched) {
            groups[alike].cells.push(cell);
        } else {
            touched.iter().for_each(|&clue| clues[clue].groups.push(groups.len()));
            groups.push(Group { cells: [cell].into_iter().collect(), clues: touched });
        }
    }
}
