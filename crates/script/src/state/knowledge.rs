//! What each viewer can work out about the cards that it doesn't see.
//!
//! For each viewer, the cards fall into classes that it can't tell apart. It knows which kinds a
//! class holds, and where its cards lie, but in a hand only how many do. A shuffle or an unseen pick
//! merges classes. A redeal permutes the cards within each class, so a hand that was passed on stays
//! known. Where classes can't say what a viewer knows, they say less, never more.

use parlour_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::value::Id;

/// The class of all cards whose place the viewer knows.
pub const KNOWN: u16 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// For each seat and then the spectator, each card's class.
    pub classes: Vec<Classes>,
    /// Hands, each with the sorted kinds that everyone has seen it lack.
    pub lacks: Vec<(Id, Vec<Id>)>,
}

impl Knowledge {
    /// At the start, everyone knows how the cards lie.
    pub fn complete(seats: usize, cards: usize) -> Self {
        Self { classes: vec![Classes(vec![KNOWN; cards]); seats + 1], lacks: Vec::new() }
    }

    pub fn of(&self, viewer: Option<Seat>) -> &Classes {
        &self.classes[viewer.unwrap_or(self.classes.len() - 1)]
    }

    pub fn viewers(&mut self) -> impl Iterator<Item = (Option<Seat>, &mut Classes)> {
        let seats = self.classes.len() - 1;
        (0..seats).map(Some).chain([None]).zip(&mut self.classes)
    }

    pub fn note_lack(&mut self, hand: Id, mut kinds: Vec<Id>) {
        kinds.extend(self.lacks.extract_if(.., |lack| lack.0 == hand).flat_map(|lack| lack.1));
        kinds.sort_unstable();
        kinds.dedup();
        self.lacks.insert(self.lacks.partition_point(|lack| lack.0 < hand), (hand, kinds));
    }

    /// A hand that gets a card may hold anything again.
    pub fn forget_lack(&mut self, hand: Id) {
        self.lacks.retain(|lack| lack.0 != hand);
    }
}

/// One viewer's class for each card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes(pub Vec<u16>);

impl Classes {
    #[inline]
    pub fn of(&self, card: Id) -> u16 {
        self.0[usize::from(card)]
    }

    /// The viewer sees a card whose place it could follow.
    #[inline]
    pub fn see(&mut self, card: Id) {
        self.0[usize::from(card)] = KNOWN;
    }

    /// The viewer sees `card`, which is one of the unseen cards of a `hand`.
    ///
    /// Which class loses the card would tell the viewer more than its kind does. So a known copy is
    /// used up first, and otherwise all of the hand's classes that hold that kind become one.
    pub fn see_among(&mut self, card: Id, hand: impl Iterator<Item = Id> + Clone, copies: &[Id]) {
        let class = self.of(card);
        if hand.clone().any(|other| self.of(other) != class) {
            let is_known_copy = |other: &Id| self.of(*other) == KNOWN && copies.contains(other);
            if let Some(copy) = hand.clone().find(is_known_copy) {
                self.0[usize::from(copy)] = class;
            } else {
                let holds_kind =
                    |class| class != KNOWN && copies.iter().any(|&c| self.of(c) == class);
                let suspects: Vec<Id> = hand.filter(|&other| holds_kind(self.of(other))).collect();
                self.merge(suspects.into_iter());
            }
        }
        self.see(card);
    }

    /// The viewer can no longer tell these cards apart.
    pub fn merge(&mut self, cards: impl Iterator<Item = Id> + Clone) {
        let mut others = cards.clone().map(|card| self.of(card));
        let Some(first) = others.next() else { return };
        if others.all(|class| class == first && class != KNOWN) {
            return;
        }
        let mut merged: Vec<u16> = cards.clone().map(|card| self.of(card)).collect();
        merged.retain(|&class| class != KNOWN);
        merged.sort_unstable();
        merged.dedup();
        let class = merged.first().copied().unwrap_or_else(|| self.unused_class());
        if merged.len() > 1 {
            let is_merged = |old: &&mut u16| merged.binary_search(old).is_ok();
            self.0.iter_mut().filter(is_merged).for_each(|old| *old = class);
        }
        cards.for_each(|card| self.0[usize::from(card)] = class);
    }

    fn unused_class(&self) -> u16 {
        let mut is_used = vec![false; self.0.len() + 2];
        self.0.iter().for_each(|&class| is_used[usize::from(class)] = true);
        (1..).find(|&class| !is_used[usize::from(class)]).unwrap_or(KNOWN)
    }
}
