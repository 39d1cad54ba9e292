//! The position and the one thing that happens to it: a disc drops.

use std::fmt;

use parlour_engine::{Invalid, Pcg32, Seat};

use crate::bitboard::{self, ALL_CELLS, BOTTOM_ROW, COLUMNS, ROWS, STRIDE, TOP_ROW};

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

/// A position: one bitboard for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    discs: [u64; 2],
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
        Ok(Self { discs, moves, won: bitboard::has_line(discs[1 - mover]) })
    }

    #[inline]
    pub(crate) fn discs(&self, seat: Seat) -> u64 {
        self.discs[seat]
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
        self.free() & column.cells() != 0
    }

    pub(crate) fn height(&self, column: Column) -> usize {
        (self.taken() & column.cells()).count_ones() as usize
    }

    #[inline]
    pub(crate) fn random_column(&self, rng: &mut Pcg32) -> Column {
        let mut open = self.free() & TOP_ROW;
        if open == TOP_ROW {
            return Column(rng.below(COLUMNS as u32) as u8);
        }
        for _ in 0..rng.below(open.count_ones()) {
            open &= open - 1;
        }
        Column((open.trailing_zeros() as usize / STRIDE) as u8)
    }

    #[inline]
    pub(crate) fn drop_disc(&mut self, column: Column) {
        // Adding 1 to a column's stack of bits carries into its lowest free cell.
        let landing = (self.taken() + BOTTOM_ROW) & column.cells();
        let mover = self.mover();
        self.discs[mover] |= landing;
        self.won = bitboard::has_line(self.discs[mover]);
        self.moves += 1;
    }

    #[inline]
    fn taken(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    #[inline]
    fn free(&self) -> u64 {
        ALL_CELLS & !self.taken()
    }
}
