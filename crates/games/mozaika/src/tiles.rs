//! The five colours, and a heap of tiles packed into one integer.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign},
};

use parlour_engine::Pcg32;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The number of colours, of pattern rows, and of cells along a side of the wall.
pub(crate) const SIDE: usize = 5;
/// The tiles of each colour.
pub(crate) const PER_COLOUR: u8 = 20;
/// The pattern, in the JSON Schemas, of tiles written as letters.
pub(crate) const TILES_PATTERN: &str = "^[BYRGV]*$";

/// A tile's colour, written as its first letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[allow(missing_docs)]
pub enum Colour {
    #[default]
    #[serde(rename = "B")]
    Blue,
    #[serde(rename = "Y")]
    Yellow,
    #[serde(rename = "R")]
    Red,
    #[serde(rename = "G")]
    Green,
    #[serde(rename = "V")]
    Violet,
}

impl Colour {
    /// The colours in the order of the wall's top row.
    pub const ALL: [Self; SIDE] = [Self::Blue, Self::Yellow, Self::Red, Self::Green, Self::Violet];

    /// The capital that stands for this colour in moves, views and snapshots.
    pub fn letter(self) -> char {
        ['B', 'Y', 'R', 'G', 'V'][self.index()]
    }

    pub(crate) fn name(self) -> &'static str {
        ["blue", "yellow", "red", "green", "violet"][self.index()]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// A count of each colour, up to [`PER_COLOUR`]. It displays as sorted letters: `BBRV`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles(u64);

impl Tiles {
    /// The width of each colour's count.
    pub const BITS: usize = 12;
    const ALL_BITS: u64 = (1 << (SIDE * Self::BITS)) - 1;
    /// The lowest bit of each count.
    pub const LOW_BITS: u64 = Self::ALL_BITS / ((1 << Self::BITS) - 1);

    pub fn all() -> Self {
        Colour::ALL.into_iter().map(|colour| Self::of(colour, PER_COLOUR)).sum()
    }

    #[inline]
    pub fn of(colour: Colour, count: u8) -> Self {
        Self(u64::from(count) << (colour.index() * Self::BITS))
    }

    #[inline]
    pub fn count(self, colour: Colour) -> u8 {
        (self.0 >> (colour.index() * Self::BITS)) as u8
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.running_totals().count(Colour::Violet)
    }

    /// The lowest bit of each count that is above `limit`.
    #[inline]
    pub fn above(self, limit: u8) -> u64 {
        ((self.0 + Self::LOW_BITS * u64::from(u8::MAX - limit)) >> u8::BITS) & Self::LOW_BITS
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Removes every tile of a colour and says how many there were.
    #[inline]
    pub fn take_all(&mut self, colour: Colour) -> u8 {
        let count = self.count(colour);
        self.0 -= Self::of(colour, count).0;
        count
    }

    /// Removes `count` tiles at random, one after the other, from a heap that has so many.
    #[inline]
    pub fn draw(&mut self, count: u8, rng: &mut Pcg32) -> Self {
        let (before, total) = (*self, self.total());
        let mut running = self.running_totals();
        for left in (total - count..total).rev() {
            // With the tiles in a row by colour, one leaves every total that reaches past it.
            running.0 -= running.above(rng.below(u32::from(left) + 1) as u8);
        }
        self.0 = running.0.wrapping_sub(running.0 << Self::BITS) & Self::ALL_BITS;
        Self(before.0 - self.0)
    }

    /// For each colour, the tiles of it and of those before it.
    #[inline]
    fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(Self::LOW_BITS) & Self::ALL_BITS)
    }
}

impl Add for Tiles {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Tiles {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Tiles {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(heaps: I) -> Self {
        heaps.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters =
            |colour: Colour| std::iter::repeat_n(colour.letter(), self.count(colour).into());
        f.write_str(&Colour::ALL.into_iter().flat_map(letters).collect::<String>())
    }
}
