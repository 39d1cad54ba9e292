//! The position, and the two steps of a move: a stone is placed, then waves follow.

use parlour_engine::{Invalid, Seat};

use crate::{
    grid::{Cell, Grid},
    stones::Stones,
};

/// A position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    stones: Stones,
    owned: [u64; 2],
    /// Equal to the number of stones, since each move adds one and none is ever lost.
    moves: u16,
}

impl Board {
    /// The position with these stones and owners, if a move could have ended in it.
    pub(crate) fn from_parts(
        grid: &Grid,
        stones: Stones,
        owned: [u64; 2],
    ) -> Result<Self, Invalid> {
        let board = Self { stones, owned, moves: stones.total(grid.all) as u16 };
        if board.moves > 0 && owned[board.last_mover()] == 0 {
            return Err(Invalid::new("the player who moved last has no stones"));
        }
        match Cell::each(stones.full(grid)).next() {
            Some(cell) if board.winner().is_none() => {
                Err(Invalid(format!("{cell} is full but has not burst")))
            }
            _ => Ok(board),
        }
    }

    #[inline]
    pub(crate) fn stones(&self) -> &Stones {
        &self.stones
    }

    #[inline]
    pub(crate) fn owned(&self, seat: Seat) -> u64 {
        self.owned[seat]
    }

    pub(crate) fn owner(&self, cell: Cell) -> Option<Seat> {
        self.owned.iter().position(|cells| cells & cell.bit() != 0)
    }

    #[inline]
    pub(crate) fn mover(&self) -> Seat {
        usize::from(self.moves % 2)
    }

    #[inline]
    pub(crate) fn winner(&self) -> Option<Seat> {
        (self.moves >= 2 && self.owned[self.mover()] == 0).then(|| self.last_mover())
    }

    /// The cells on which the mover may put a stone.
    #[inline]
    pub(crate) fn playable(&self, grid: &Grid) -> u64 {
        if self.winner().is_some() { 0 } else { grid.all & !self.owned[self.last_mover()] }
    }

    /// Adds the mover's stone and passes the turn. Call [`Board::next_wave`] until it is done.
    #[inline]
    pub(crate) fn place(&mut self, cell: Cell) {
        self.stones.add_one(cell.bit());
        self.owned[self.mover()] |= cell.bit();
        self.moves += 1;
    }

    /// Bursts every full cell and returns them, or `None` once the board rests or the match is won.
    ///
    /// No avalanche is endless: a cell that burst for ever would keep its neighbours bursting too,
    /// and so on across the board, which takes every opposing cell and wins.
    #[inline]
    pub(crate) fn next_wave(&mut self, grid: &Grid) -> Option<u64> {
        let bursts = self.stones.full(grid);
        if bursts == 0 || self.winner().is_some() {
            return None;
        }
        for givers in grid.with_neighbour {
            self.stones.remove_one(bursts & givers);
        }
        let opponent = self.mover();
        for receivers in grid.neighbours(bursts) {
            self.stones.add_one(receivers);
            self.owned[opponent] &= !receivers;
        }
        self.owned[self.last_mover()] = self.stones.occupied() & !self.owned[opponent];
        Some(bursts)
    }

    #[inline]
    fn last_mover(&self) -> Seat {
        1 - self.mover()
    }
}
