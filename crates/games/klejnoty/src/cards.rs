//! Cards and patrons by number. What they cost and are worth is in [`crate::figures`].

use std::{fmt, num::NonZeroU8, ops::Range};

use parlour_engine::Invalid;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bits::ones;

pub(crate) const CARDS: usize = 90;
pub(crate) const PATRONS: usize = 10;
pub(crate) const LEVELS: usize = 3;

/// Defines a number from a fixed range that is checked when it is read and is plain in JSON.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $noun:literal, $first:literal, $count:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(into = "u8", try_from = "u8")]
        #[schemars(inline, extend("minimum" = $first, "maximum" = $first + $count - 1))]
        // Counting from 1 inside makes an `Option` of it one byte.
        pub struct $name(NonZeroU8);

        impl $name {
            /// All of them, in order.
            #[inline]
            pub fn all() -> impl DoubleEndedIterator<Item = Self> {
                (0..$count).map(Self::at)
            }

            #[inline]
            pub(crate) const fn at(index: usize) -> Self {
                Self(NonZeroU8::MIN.saturating_add(index as u8))
            }

            #[inline]
            pub(crate) const fn index(self) -> usize {
                self.0.get() as usize - 1
            }

            /// Reads a number as it is written in a move.
            pub(crate) fn parse(digits: &str) -> Result<Self, Invalid> {
                let number = digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'));
                number.ok_or_else(Self::unknown)?.try_into()
            }

            fn unknown() -> Invalid {
                Invalid(format!("{}s are numbered {} to {}", $noun, $first, $first + $count - 1))
            }
        }

        impl From<$name> for u8 {
            fn from(numbered: $name) -> u8 {
                numbered.index() as u8 + $first
            }
        }

        impl TryFrom<u8> for $name {
            type Error = Invalid;

            fn try_from(number: u8) -> Result<Self, Invalid> {
                let index = usize::from(number).checked_sub($first).filter(|&index| index < $count);
                index.map(Self::at).ok_or_else(Self::unknown)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                u8::from(*self).fmt(f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {self}", $noun)
            }
        }
    };
}

numbered! {
    /// A card, numbered from 0 by level, then colour, then cost pattern.
    Card, "card", 0, CARDS
}

numbered! {
    /// A patron, numbered from 0.
    Patron, "patron", 0, PATRONS
}

numbered! {
    /// A level of cards, 1 to 3.
    Level, "level", 1, LEVELS
}

impl Card {
    /// The deck that the card belongs to.
    #[inline]
    pub fn level(self) -> Level {
        Level::at(Level::all().filter(|level| self.index() >= level.cards().end).count())
    }
}

impl Level {
    /// The numbers of its cards.
    #[inline]
    pub(crate) fn cards(self) -> Range<usize> {
        const STARTS: [usize; LEVELS + 1] = [0, 40, 70, CARDS];
        STARTS[self.index()]..STARTS[self.index() + 1]
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardSet([u64; 2]);

impl CardSet {
    #[inline]
    pub fn insert(&mut self, card: Card) {
        self.0[card.index() / 64] |= 1 << (card.index() % 64);
    }

    /// The cards, lowest number first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> {
        ones(self.0[0]).chain(ones(self.0[1]).map(|bit| bit + 64)).map(Card::at)
    }
}

/// A set of patrons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PatronSet(u16);

impl PatronSet {
    #[inline]
    pub fn insert(&mut self, patron: Patron) {
        self.0 |= 1 << patron.index();
    }

    #[inline]
    pub fn remove(&mut self, patron: Patron) {
        self.0 &= !(1 << patron.index());
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Bit `n` stands for patron `n`.
    #[inline]
    pub fn mask(self) -> u64 {
        self.0.into()
    }

    /// The patrons, lowest number first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Patron> {
        ones(self.mask()).map(Patron::at)
    }
}

impl FromIterator<Patron> for PatronSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Patron>>(patrons: I) -> Self {
        let mut set = Self::default();
        patrons.into_iter().for_each(|patron| set.insert(patron));
        set
    }
}
