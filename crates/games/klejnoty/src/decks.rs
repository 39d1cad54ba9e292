//! The three face-down decks.

use parlour_engine::Pcg32;

use crate::{
    Card, Level,
    cards::{CARDS, LEVELS},
};

/// Each deck lies, bottom card first, at the start of its level's range of card numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decks {
    places: [Option<Card>; CARDS],
    sizes: [u8; LEVELS],
}

impl Decks {
    /// Puts each card on top of its level's deck. No card may come twice.
    #[inline]
    pub fn stacked(cards: impl Iterator<Item = Card>) -> Self {
        let mut decks = Self { places: [None; CARDS], sizes: [0; LEVELS] };
        cards.for_each(|card| {
            let level = card.level();
            decks.places[level.cards().start + decks.size(level)] = Some(card);
            decks.sizes[level.index()] += 1;
        });
        decks
    }

    #[inline]
    pub fn shuffle(&mut self, rng: &mut Pcg32) {
        for level in Level::all() {
            let size = self.size(level);
            rng.shuffle(&mut self.places[level.cards()][..size]);
        }
    }

    #[inline]
    pub fn size(&self, level: Level) -> usize {
        self.sizes[level.index()].into()
    }

    #[inline]
    pub fn draw(&mut self, level: Level) -> Option<Card> {
        let size = &mut self.sizes[level.index()];
        *size = size.checked_sub(1)?;
        self.places[level.cards().start + usize::from(*size)].take()
    }

    /// One deck, top card first.
    #[inline]
    pub fn cards(&self, level: Level) -> impl Iterator<Item = Card> {
        self.places[level.cards()][..self.size(level)].iter().rev().flatten().copied()
    }
}
