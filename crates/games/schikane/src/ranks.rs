//! Sets of ranks, for reasoning about the way to a stock card.

use crate::{
    Card,
    card::{ACE, KING},
};

/// A set of ranks. A joker has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks(u16);

impl Ranks {
    /// The ranks that must be played before `card` fits one of the build piles with these
    /// `heights`. Where all piles are past it, the way leads over the king and a new ace.
    #[inline]
    pub fn way_to(card: Card, heights: &[u8]) -> Self {
        let Some(rank) = card.rank() else { return Self::default() };
        let steps = |height: &u8| (rank - ACE + KING - height) % KING;
        let fewest = heights.iter().map(steps).min().unwrap_or_default();
        (1..=fewest).map(|back| (rank - ACE + KING - back) % KING + ACE).collect()
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<u8> for Ranks {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(ranks: I) -> Self {
        Self(ranks.into_iter().fold(0, |set, rank| set | (1 << rank)))
    }
}

impl FromIterator<Card> for Ranks {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().filter_map(Card::rank).collect()
    }
}
