//! Where every card lies.

use std::ops::Range;

use parlour_engine::Seat;

use crate::{
    Card,
    rules::{MAX_BUILDS, MAX_CARDS, MAX_DISCARDS},
};

/// Room for more seats than the game has would make every copy of a state slower.
const MOST_SEATS: usize = 4;

const FIRST_SEAT_PILE: usize = 1 + MAX_BUILDS;
const PILES_PER_SEAT: usize = 3 + MAX_DISCARDS;
const PILES: usize = FIRST_SEAT_PILE + MOST_SEATS * PILES_PER_SEAT;

/// A place that holds cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Draw,
    Build(usize),
    Hand(Seat),
    Stock(Seat),
    Jokers(Seat),
    Discard(Seat, usize),
}

impl Pile {
    #[inline]
    fn index(self) -> usize {
        let own = |seat: Seat, offset: usize| FIRST_SEAT_PILE + seat * PILES_PER_SEAT + offset;
        match self {
            Self::Draw => 0,
            Self::Build(pile) => 1 + pile,
            Self::Hand(seat) => own(seat, 0),
            Self::Stock(seat) => own(seat, 1),
            Self::Jokers(seat) => own(seat, 2),
            Self::Discard(seat, pile) => own(seat, 3 + pile),
        }
    }
}

/// All piles end to end in one array, each from its bottom card to its top one.
///
/// Any pile can grow to nearly the whole deck, so an array for each would be forty times the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    cards: [Card; MAX_CARDS],
    /// Pile `n` is `cards[bounds[n]..bounds[n + 1]]`.
    bounds: [u8; PILES + 1],
}

impl Layout {
    pub const EMPTY: Self = Self { cards: [Card::JOKER; MAX_CARDS], bounds: [0; PILES + 1] };

    #[inline]
    fn range(&self, pile: Pile) -> Range<usize> {
        let index = pile.index();
        usize::from(self.bounds[index])..usize::from(self.bounds[index + 1])
    }

    #[inline]
    pub fn cards(&self, pile: Pile) -> &[Card] {
        &self.cards[self.range(pile)]
    }

    #[inline]
    pub fn cards_mut(&mut self, pile: Pile) -> &mut [Card] {
        let range = self.range(pile);
        &mut self.cards[range]
    }

    #[inline]
    pub fn count(&self, pile: Pile) -> usize {
        self.range(pile).len()
    }

    #[inline]
    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.cards(pile).last().copied()
    }

    /// Brings a card into the game, on top of `pile`. There is room for [`MAX_CARDS`].
    pub fn add(&mut self, pile: Pile, card: Card) {
        let end = self.range(pile).end;
        self.cards[end..].rotate_right(1);
        self.cards[end] = card;
        self.bounds[pile.index() + 1..].iter_mut().for_each(|bound| *bound += 1);
    }

    /// Moves the card at `position` in one pile to the top of another, and returns it.
    #[inline]
    pub fn shift(&mut self, from: Pile, position: usize, to: Pile) -> Card {
        let (source, end) = (self.range(from).start + position, self.range(to).end);
        let (from, to, card) = (from.index(), to.index(), self.cards[source]);
        if from < to {
            self.cards.copy_within(source + 1..end, source);
            self.cards[end - 1] = card;
            self.bounds[from + 1..=to].iter_mut().for_each(|bound| *bound -= 1);
        } else {
            self.cards.copy_within(end..source, end + 1);
            self.cards[end] = card;
            self.bounds[to + 1..=from].iter_mut().for_each(|bound| *bound += 1);
        }
        card
    }

    /// Moves the top card of a pile that isn't empty to another, and returns it.
    #[inline]
    pub fn shift_top(&mut self, from: Pile, to: Pile) -> Card {
        self.shift(from, self.count(from) - 1, to)
    }

    /// Moves `count` cards from one pile to another, one by one.
    #[inline]
    pub fn deal(&mut self, from: Pile, count: usize, to: Pile) {
        for _ in 0..count {
            self.shift_top(from, to);
        }
    }
}
