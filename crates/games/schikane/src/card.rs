//! Cards and their names.

use std::fmt;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// The rank that starts a build pile.
pub const ACE: u8 = 1;
/// The rank that finishes a build pile.
pub const KING: u8 = 13;

const RANKS: [&str; KING as usize] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [char; 4] = ['c', 'd', 'h', 's'];
const DECKS: usize = 2;

/// A card's face, written `Ah`, `10c` or `Jo`. Cards sort by rank, then suit, with jokers last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
pub struct Card(#[schemars(with = "String", pattern("^(Jo|([2-9AJQK]|10)[cdhs])$"))] u8);

impl Card {
    /// The joker.
    pub const JOKER: Self = Self(KING * SUITS.len() as u8);
    /// How many cards there are besides the jokers.
    pub(crate) const SUITED: usize = DECKS * Self::JOKER.0 as usize;

    /// From 1 for an ace to 13 for a king, or `None` for a joker.
    #[inline]
    pub fn rank(self) -> Option<u8> {
        (self != Self::JOKER).then_some(self.0 / SUITS.len() as u8 + ACE)
    }

    /// Whether it may go on a build pile that holds `height` cards.
    #[inline]
    pub(crate) fn fits(self, height: usize) -> bool {
        self.rank().map_or(height > 0, |rank| usize::from(rank) == height + 1)
    }

    /// The ranks to play, in order, before this card fits one of the build piles with these
    /// `heights`. Where all piles are past it, the way leads over the king and a new ace.
    #[inline]
    pub(crate) fn way(self, heights: &[u8]) -> impl ExactSizeIterator<Item = u8> + use<> {
        let steps = |height: u8| self.rank().map_or(0, |rank| (rank - ACE + KING - height) % KING);
        let nearest = heights.iter().copied().min_by_key(|&height| steps(height)).unwrap_or(0);
        (nearest..nearest + steps(nearest)).map(|height| height % KING + ACE)
    }

    /// Every card of the game, in order.
    pub fn deck(jokers: usize) -> impl Iterator<Item = Self> {
        let suited = (0..Self::JOKER.0).flat_map(|face| [Self(face); DECKS]);
        suited.chain(std::iter::repeat_n(Self::JOKER, jokers))
    }

    /// Reads a name in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        if name.eq_ignore_ascii_case("Jo") {
            return Some(Self::JOKER);
        }
        let mut letters = name.chars();
        let suit = letters.next_back()?.to_ascii_lowercase();
        let suit = SUITS.iter().position(|&known| known == suit)?;
        let rank = RANKS.iter().position(|rank| rank.eq_ignore_ascii_case(letters.as_str()))?;
        Some(Self((rank * SUITS.len() + suit) as u8))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = usize::from(self.0);
        match RANKS.get(face / SUITS.len()) {
            Some(rank) => write!(f, "{rank}{}", SUITS[face % SUITS.len()]),
            None => f.write_str("Jo"),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
