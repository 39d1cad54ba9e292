//! The position and the one thing that happens to it: a disc drops.

use std::fmt;

use parlour_engine::{Invalid, Pcg32, Seat};

use crate::bitboard::{self, ALL_CELLS, BOTTOM_ROW, COLUMNS, ROWS};

/// A move: the column that a disc drops into. It displays as `1` to `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(u8);

impl Column {
    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS as u8).map(Self)
    }

    /// The column's place, from 0 on the left.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    fn cells(self) -> u64 {
        bitboard::column(self.index())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A position, as two bitboards that a move changes without asking whose it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    taken: u64,
    /// The discs of the seat that moved last.
    latest: u64,
    // Both follow from the discs, and playouts ask for them after every move.
    moves: u8,
    won: bool,
}

impl Board {
    /// The position with these discs, if they rest on each other and the seats took turns.
    pub(crate) fn from_discs(discs: [u64; 2]) -> Result<Self, Invalid> {
        let [first, second] = discs.map(u64::count_ones);
        let taken = discs[0] | discs[1];
        if (taken + BOTTOM_ROW) & taken != 0 {
            return Err(Invalid::new("a disc floats above an empty cell"));
        }
        if !(second..=second + 1).contains(&first) {
            return Err(Invalid(format!(
                "taking turns can't give X {first} and O {second} of the discs"
            )));
        }
        let moves = (first + second) as u8;
        let mover = usize::from(moves % 2);
        if bitboard::has_line(discs[mover]) {
            return Err(Invalid::new("a disc was dropped after the match had been won"));
        }
        let latest = discs[1 - mover];
        Ok(Self { taken, latest, moves, won: bitboard::has_line(latest) })
    }

    #[inline]
    pub(crate) fn discs(&self, seat: Seat) -> u64 {
        if seat == self.mover() { self.taken ^ self.latest } else { self.latest }
    }

    #[inline]
    pub(crate) fn mover(&self) -> Seat {
        usize::from(self.moves % 2)
    }

    #[inline]
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.won.then(|| 1 - self.mover())
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.won || usize::from(self.moves) == COLUMNS * ROWS
    }

    #[inline]
    pub(crate) fn has_room(&self, column: Column) -> bool {
        self.landing(column) != 0
    }

    pub(crate) fn height(&self, column: Column) -> usize {
        (self.taken & column.cells()).count_ones() as usize
    }

    /// Columns are seldom full, so drawing again is quicker than counting the open ones.
    #[inline]
    pub(crate) fn random_column(&self, rng: &mut Pcg32) -> Column {
        loop {
            let column = Column(rng.quick_below(COLUMNS as u32) as u8);
            if self.has_room(column) {
                return column;
            }
            assert!(self.taken != ALL_CELLS, "a full board has no move to draw");
        }
    }

    #[inline]
    pub(crate) fn drop_disc(&mut self, column: Column) {
        self.taken |= self.landing(column);
        self.latest ^= self.taken;
        self.won = bitboard::has_line(self.latest);
        self.moves += 1;
    }

    /// A column's lowest free cell, if it has one. Adding 1 to its stack of bits carries there.
    #[inline]
    fn landing(&self, column: Column) -> u64 {
        (self.taken + BOTTOM_ROW) & column.cells()
    }
}
