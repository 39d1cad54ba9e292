//! Moves, their notation, and what one did.

use std::{fmt, str::FromStr};

use parlour_engine::{Invalid, Seat, text};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Colour, market::CENTRE, tiles::SIDE};

/// The floor's number among the targets, which follows those of the pattern rows.
pub(crate) const FLOOR: usize = SIDE;

/// A whole turn, written as source, colour and target: `3R2`, or `cRf` from centre to floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) source: u8,
    pub(crate) colour: Colour,
    pub(crate) target: u8,
}

impl Move {
    #[inline]
    pub(crate) fn new(source: usize, colour: Colour, target: usize) -> Self {
        Self { source: source as u8, colour, target: target as u8 }
    }

    /// The workshop, counted from 0, or `None` for the centre.
    #[inline]
    pub fn workshop(self) -> Option<usize> {
        Some(self.source()).filter(|&source| source != CENTRE)
    }

    /// The colour that is taken.
    #[inline]
    pub fn colour(self) -> Colour {
        self.colour
    }

    /// The pattern row, counted from 0, or `None` for the floor.
    #[inline]
    pub fn row(self) -> Option<usize> {
        Some(self.target.into()).filter(|&target| target != FLOOR)
    }

    #[inline]
    pub(crate) fn source(self) -> usize {
        self.source.into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |index: Option<usize>, otherwise| {
            index.map_or(otherwise, |index| char::from(b'1' + index as u8))
        };
        write!(f, "{}{}{}", sign(self.workshop(), 'c'), self.colour.letter(), sign(self.row(), 'f'))
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let refuse = |reason| Invalid(format!("{} is not a move: {reason}", text::quote(typed)));
        let [source, colour, target] = text::fold(typed).chars().collect::<Vec<_>>()[..] else {
            return Err(refuse("moves look like 3R2 (workshop, colour, row) and cRf"));
        };
        Ok(Self::new(
            ("123456789c".find(source))
                .ok_or_else(|| refuse("take from a workshop, 1 to 9, or from the centre, c"))?,
            Colour::from_letter(colour)
                .ok_or_else(|| refuse("the colours are B, Y, R, G and V"))?,
            ("12345f".find(target))
                .ok_or_else(|| refuse("tiles go to a row, 1 to 5, or to the floor, f"))?,
        ))
    }
}

/// Where tiles came from and where they went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Pick {
    /// Who took them.
    pub seat: Seat,
    /// The workshop, from 0, unless they came from the centre.
    pub workshop: Option<usize>,
    /// Their colour.
    pub colour: Colour,
    /// The pattern row, from 0, unless all went to the floor.
    pub row: Option<usize>,
    /// How many went into that row.
    pub placed: u8,
    /// How many fell to the floor.
    pub dropped: u8,
    /// How many found no room there either, and went into the box.
    pub discarded: u8,
    /// Whether the first-player marker came along.
    pub marker: bool,
}
