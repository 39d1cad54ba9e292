//! What one player has.

use serde::{Deserialize, Serialize};

use crate::{
    Card, Gem, Gems, Patron,
    cards::{CardSet, PatronSet},
    figures::{Figures, RESERVE_LIMIT},
};

/// A card that a player has put aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reserved {
    /// The card.
    pub card: Card,
    /// Whether it came from a deck, so that only its owner knows it.
    pub blind: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    pub tokens: Gems,
    /// The cards bought, counted by colour.
    pub discounts: Gems,
    pub cards: CardSet,
    /// Oldest first, with the free places last.
    pub reserved: [Option<Reserved>; RESERVE_LIMIT],
    pub patrons: PatronSet,
    pub points: u16,
}

impl Player {
    /// The coloured tokens that the player lacks for `cost`.
    #[inline]
    pub fn shortfall(&self, cost: Gems) -> Gems {
        cost.beyond(self.discounts + self.tokens)
    }

    #[inline]
    pub fn can_afford(&self, cost: Gems) -> bool {
        self.shortfall(cost).total() <= self.tokens.count(Gem::Gold)
    }

    /// The tokens that an affordable `cost` takes: colours first, gold for what is missing.
    #[inline]
    pub fn payment(&self, cost: Gems) -> Gems {
        let shortfall = self.shortfall(cost);
        cost.beyond(self.discounts) - shortfall + Gems::of(Gem::Gold, shortfall.total())
    }

    #[inline]
    pub fn reserved_cards(&self) -> [Option<Card>; RESERVE_LIMIT] {
        self.reserved.map(|place| place.map(|reserved| reserved.card))
    }

    #[inline]
    pub fn can_reserve(&self) -> bool {
        self.reserved[RESERVE_LIMIT - 1].is_none()
    }

    #[inline]
    pub fn reserve(&mut self, reserved: Reserved) {
        if let Some(free) = self.reserved.iter_mut().find(|place| place.is_none()) {
            *free = Some(reserved);
        }
    }

    /// Takes `card` out of the reserve, and says whether it was there.
    #[inline]
    pub fn release(&mut self, card: Card) -> bool {
        let Some(place) = self.reserved_cards().iter().position(|&held| held == Some(card)) else {
            return false;
        };
        for gap in place..RESERVE_LIMIT {
            self.reserved[gap] = self.reserved.get(gap + 1).copied().flatten();
        }
        true
    }

    #[inline]
    pub fn gain(&mut self, figures: &Figures, card: Card) {
        let face = figures.card(card);
        self.cards.insert(card);
        self.discounts += Gems::of(face.colour, 1);
        self.points += u16::from(face.points);
    }

    #[inline]
    pub fn welcome(&mut self, figures: &Figures, patron: Patron) {
        self.patrons.insert(patron);
        self.points += u16::from(figures.patron(patron).points);
    }
}
