//! Seats, and sets of them.

use std::fmt;

/// A place at the table, counted from 0.
pub type Seat = usize;

/// The most seats that a game may have.
pub const MAX_SEATS: usize = 8;

/// A set of seats. It iterates from the lowest.
///
/// ```
/// use parlour_engine::Seats;
///
/// let thinking = Seats::all(4).without(0).without(2);
/// assert_eq!(thinking, Seats::from_iter([3, 1]));
/// assert_eq!((thinking.first(), thinking.len()), (Some(1), 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// Nobody.
    pub const NONE: Self = Self(0);

    /// Just this seat.
    ///
    /// # Panics
    /// If no game can have it.
    #[inline]
    pub const fn only(seat: Seat) -> Self {
        assert!(seat < MAX_SEATS, "a game has eight seats at most");
        Self(1 << seat)
    }

    /// Every seat at a table for `count`.
    #[inline]
    pub const fn all(count: usize) -> Self {
        assert!(count <= MAX_SEATS, "a game has eight seats at most");
        Self(((1_u16 << count) - 1) as u8)
    }

    /// The seats whose bits are set, with seat 0 in the lowest.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// One bit for each, with seat 0 in the lowest.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `seat` is one of them.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        seat < MAX_SEATS && self.0 >> seat & 1 == 1
    }

    /// Whether `viewer` is one of them. A spectator never is.
    #[inline]
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        viewer.is_some_and(|seat| self.contains(seat))
    }

    /// These and `seat`.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    /// These but for `seat`.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !Self::only(seat).0)
    }

    /// Those of them that `keep` accepts.
    #[inline]
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Seat) -> bool) -> Self {
        self.into_iter().filter(|&seat| keep(seat)).collect()
    }

    /// The lowest.
    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as Seat) }
    }

    /// How many there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    #[inline]
    fn into_iter(self) -> SeatsIter {
        SeatsIter(self)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}

/// The members of a [`Seats`], from the lowest.
#[derive(Clone, Debug)]
pub struct SeatsIter(Seats);

impl Iterator for SeatsIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        self.0.first().inspect(|&seat| self.0 = self.0.without(seat))
    }
}
