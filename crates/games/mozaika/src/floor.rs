//! The floor: what fell there this round, in order.

use std::fmt;

use crate::{Colour, tiles::Tiles};

/// The most places that a variant may give the floor.
pub(crate) const LONGEST_FLOOR: usize = 10;
/// What a picture of the floor shows for the first-player marker.
pub(crate) const MARKER: char = '1';

/// Pieces as octal digits, the first one lowest: 1 to 5 for the colours, 6 for the marker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Floor(u32);

/// Something that takes up a place on the floor.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Tile(Colour),
    Marker,
}

impl Floor {
    const BITS: u32 = 3;

    #[inline]
    pub fn len(self) -> u8 {
        (u32::BITS - self.0.leading_zeros()).div_ceil(Self::BITS) as u8
    }

    /// Adds as many of `count` pieces as fit on a floor of `places`, and says how many that was.
    #[inline]
    pub fn add(&mut self, piece: Piece, count: u8, places: u8) -> u8 {
        let digit = match piece {
            Piece::Tile(colour) => colour as u32 + 1,
            Piece::Marker => 6,
        };
        let fitting = count.min(places - self.len());
        let ones = 0o11_1111_1111 & ((1 << (u32::from(fitting) * Self::BITS)) - 1);
        self.0 |= (ones * digit) << (u32::from(self.len()) * Self::BITS);
        fitting
    }

    #[inline]
    pub fn tiles(self) -> Tiles {
        self.colours().flatten().map(|colour| Tiles::of(colour, 1)).sum()
    }

    /// Each piece's colour. The marker has none.
    #[inline]
    fn colours(self) -> impl Iterator<Item = Option<Colour>> {
        let digit = move |place: u32| (self.0 >> (place * Self::BITS)) as usize & 0o7;
        (0..self.len().into()).map(move |place| Colour::ALL.get(digit(place) - 1).copied())
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().try_for_each(|colour| write!(f, "{}", colour.map_or(MARKER, Colour::letter)))
    }
}
