//! Who sees something.

use std::ops::BitOr;

use parlour_engine::{MAX_SEATS, Seat, Seats};
use serde::{Deserialize, Serialize};

/// Some seats, or everyone, spectators included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Audience(u16);

impl Audience {
    pub const NOBODY: Self = Self(0);
    pub const EVERYONE: Self = Self((2 << MAX_SEATS) - 1);

    pub fn of(seats: Seats) -> Self {
        Self(seats.bits().into())
    }

    pub fn only(seat: Seat) -> Self {
        Self::of(Seats::only(seat))
    }

    #[inline]
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        self.0 >> viewer.unwrap_or(MAX_SEATS) & 1 == 1
    }

    #[inline]
    pub fn is_everyone(self) -> bool {
        self.includes(None)
    }

    /// Those who are in both.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn seats(self) -> Seats {
        Seats::from_bits(self.0 as u8)
    }

    pub fn bits(self) -> u16 {
        self.0
    }
}

impl BitOr for Audience {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
