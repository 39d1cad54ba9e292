//! The sequences of plays that a seat can make with the cards that it sees.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use parlour_engine::Seat;

use crate::{
    Card, Move, SeatView, Source, View,
    card::KING,
    rules::{MAX_BUILDS, MAX_DISCARDS, MAX_HAND},
};

/// Bounds the search. It goes breadth first, so only the longest sequences are ever left out.
const MOST_SEQUENCES: usize = 1500;

/// The cards that a seat can play from, other than its stock.
#[derive(Clone)]
pub struct Holding<'a> {
    pub hand: ArrayVec<Card, MAX_HAND>,
    pub discards: ArrayVec<&'a [Card], MAX_DISCARDS>,
    pub jokers: usize,
}

impl<'a> Holding<'a> {
    /// A rival's hand is hidden, and so counts as empty.
    pub fn of(seat: &'a SeatView) -> Self {
        Self {
            hand: seat.hand.iter().flatten().copied().collect(),
            discards: seat.discards.iter().map(Vec::as_slice).collect(),
            jokers: seat.jokers,
        }
    }

    /// Each card that can be played next. Discards come first, since they uncover others.
    pub fn offers(&self) -> impl Iterator<Item = (Source, Card)> {
        let tops = (0..).zip(&self.discards);
        tops.filter_map(|(pile, cards)| Some((Source::Discard(pile), *cards.last()?)))
            .chain(self.hand.iter().map(|&card| (Source::Hand(card), card)))
            .chain((self.jokers > 0).then_some((Source::Jokers, Card::JOKER)))
    }

    /// The jokers that no other card covers.
    pub fn open_jokers(&self) -> usize {
        let tops = self.discards.iter().filter_map(|pile| pile.last());
        self.jokers + tops.chain(&self.hand).filter(|&&card| card == Card::JOKER).count()
    }

    /// Removes one of the [`Holding::offers`].
    pub fn take(&mut self, source: Source) {
        match source {
            Source::Hand(card) => {
                self.hand.remove(self.hand.partition_point(|&held| held < card));
            }
            Source::Discard(pile) => {
                self.discards[usize::from(pile)].split_off_last();
            }
            Source::Jokers => self.jokers -= 1,
            Source::Stock => {}
        }
    }
}

/// Where some plays in a row lead.
#[derive(Clone)]
pub struct Sequence<'a> {
    /// The first play, unless there is none.
    pub first: Option<Move>,
    pub holding: Holding<'a>,
    pub heights: ArrayVec<u8, MAX_BUILDS>,
    /// How many cards the draw pile holds.
    pub draw: usize,
}

/// What tells sequences apart: neither the order of the plays nor which pile is which.
type SequenceKey =
    (ArrayVec<u8, MAX_BUILDS>, ArrayVec<Card, MAX_HAND>, ArrayVec<u8, MAX_DISCARDS>, usize);

impl<'a> Sequence<'a> {
    /// The empty sequence and all others, each up to the point where an unseen card would turn up.
    pub fn all(view: &'a View, seat: Seat) -> Vec<Self> {
        let mut found = vec![Self {
            first: None,
            holding: Holding::of(&view.seats[seat]),
            heights: view.builds.iter().map(|pile| pile.len() as u8).collect(),
            draw: view.draw,
        }];
        let mut known = BTreeSet::new();
        let mut next = 0;
        while next < found.len() && found.len() < MOST_SEQUENCES {
            let sequence = found[next].clone();
            if !sequence.draws_a_new_hand() && !sequence.reaches(view.seats[seat].stock_top) {
                found.extend(sequence.longer().filter(|longer| known.insert(longer.key())));
            }
            next += 1;
        }
        found
    }

    pub fn draws_a_new_hand(&self) -> bool {
        self.holding.hand.is_empty() && self.draw > 0
    }

    /// Whether a stock card fits a build pile now.
    pub fn reaches(&self, stock_top: Option<Card>) -> bool {
        stock_top.is_some_and(|card| self.heights.iter().any(|&height| card.fits(height.into())))
    }

    fn longer(&self) -> impl Iterator<Item = Self> {
        self.holding.offers().flat_map(move |(source, card)| {
            let fitting = (0..).zip(&self.heights).filter(move |&(_, &at)| card.fits(at.into()));
            fitting.map(move |(pile, _)| self.then(source, pile))
        })
    }

    fn then(&self, source: Source, pile: u8) -> Self {
        let mut next = self.clone();
        next.first = self.first.or(Some(Move::Build(source, pile)));
        next.holding.take(source);
        let height = &mut next.heights[usize::from(pile)];
        *height = (*height + 1) % KING;
        if *height == 0 {
            next.draw += usize::from(KING);
        }
        next
    }

    fn key(&self) -> SequenceKey {
        let mut heights = self.heights.clone();
        heights.sort_unstable();
        let discards = self.holding.discards.iter().map(|pile| pile.len() as u8).collect();
        (heights, self.holding.hand.clone(), discards, self.holding.jokers)
    }
}
