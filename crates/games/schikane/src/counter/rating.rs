//! What a sequence of plays is worth, together with the way in which it ends.

use arrayvec::ArrayVec;
use parlour_engine::Seat;

use super::{
    odds::Odds,
    sequence::{Holding, Sequence},
};
use crate::{
    Card, Move, SeatView, Source, View,
    rules::{MAX_CARDS, Rules},
};

const STOCK_CARD: i32 = 10_000;
/// For a sure way to the own stock card in the next turn.
const OWN_CHANCE: i32 = 500;
/// For a sure way of the next seat to its stock card.
const RIVAL_CHANCE: i32 = -700;
const NEW_HAND: i32 = 300;
const JOKER: i32 = 250;
/// A card that stays in the hand keeps a fresh one out.
const HAND_CARD: i32 = -60;
const DISCARDED: i32 = -30;
/// For each rank that the hand holds twice.
const TWIN: i32 = -20;
/// For each step on the way to the own stock card.
const STEP: i32 = -10;
/// For a discard on the same rank, on the next higher, on any higher and on a lower one.
const ON_SAME: i32 = 0;
const ON_NEXT: i32 = -10;
const ON_HIGHER: i32 = -50;
const ON_LOWER: i32 = -90;

/// A rated way to play the turn, known by its first move.
#[derive(Clone, Copy)]
pub struct Plan {
    pub first: Move,
    pub rating: i32,
}

/// Rates sequences for one seat in one position.
pub struct Rater<'a> {
    full_hand: usize,
    own: &'a SeatView,
    next: &'a SeatView,
    odds: Odds,
}

impl<'a> Rater<'a> {
    pub fn new(rules: &Rules, view: &'a View, seat: Seat) -> Self {
        let (own, next) = (&view.seats[seat], &view.seats[(seat + 1) % rules.seats]);
        Self { full_hand: rules.hand, own, next, odds: Odds::count(rules, view) }
    }

    /// Appends a plan for each way to end `sequence`. The stock card must not fit without a play.
    pub fn rate(&self, sequence: &Sequence<'_>, plans: &mut Vec<Plan>) {
        let Sequence { first, holding, .. } = sequence;
        let opened = weigh(RIVAL_CHANCE, self.rival_chance(sequence));
        let mut plan = |first: Option<Move>, rating: i32| {
            plans.extend(first.map(|first| Plan { first, rating: rating + opened }));
        };
        if sequence.reaches(self.own.stock_top) {
            plan(*first, STOCK_CARD + cards_worth(holding));
        } else if sequence.draws_a_new_hand() {
            plan(*first, NEW_HAND + self.prospects(sequence, holding.clone()));
        } else if holding.hand.is_empty() {
            plan(first.or(Some(Move::Pass)), self.prospects(sequence, holding.clone()));
        } else {
            for &card in &holding.hand {
                for pile in 0..holding.discards.len() as u8 {
                    let first = first.or(Some(Move::Discard(card, pile)));
                    plan(first, self.after_discard(sequence, card, pile));
                }
            }
        }
    }

    fn after_discard(&self, sequence: &Sequence<'_>, card: Card, pile: u8) -> i32 {
        let below = sequence.holding.discards[usize::from(pile)];
        let grown: ArrayVec<Card, MAX_CARDS> = below.iter().copied().chain([card]).collect();
        let mut holding = sequence.holding.clone();
        holding.take(Source::Hand(card));
        holding.discards[usize::from(pile)] = &grown;
        self.prospects(sequence, holding)
    }

    /// What the seat's cards are worth, and its chance to reach the stock card after drawing up.
    fn prospects(&self, sequence: &Sequence<'_>, holding: Holding<'_>) -> i32 {
        let Some(goal) = self.own.stock_top else { return 0 };
        let way = goal.way(&sequence.heights);
        let drawn = (self.full_hand - holding.hand.len()).min(sequence.draw);
        let worth = cards_worth(&holding) + STEP * way.len() as i32;
        worth + weigh(OWN_CHANCE, self.odds.of_playing(way, holding, drawn))
    }

    fn rival_chance(&self, sequence: &Sequence<'_>) -> f32 {
        let Some(goal) = self.next.stock_top else { return 0.0 };
        let hand = (self.next.hand_size + sequence.draw).min(self.full_hand);
        self.odds.of_playing(goal.way(&sequence.heights), Holding::of(self.next), hand)
    }
}

fn weigh(weight: i32, chance: f32) -> i32 {
    (weight as f32 * chance) as i32
}

fn cards_worth(holding: &Holding<'_>) -> i32 {
    let twins = holding.hand.windows(2).filter(|pair| pair[0].rank() == pair[1].rank());
    JOKER * holding.open_jokers() as i32
        + HAND_CARD * holding.hand.iter().filter(|&&card| card != Card::JOKER).count() as i32
        + TWIN * twins.count() as i32
        + holding.discards.iter().map(|pile| pile_worth(pile)).sum::<i32>()
}

/// A pile that falls rank by rank can be played off in one go; a rising one buries its cards.
fn pile_worth(pile: &[Card]) -> i32 {
    let order = |pair: &[Card]| match (pair[0].rank(), pair[1].rank()) {
        (below, above) if below == above => ON_SAME,
        (Some(below), Some(above)) if below == above + 1 => ON_NEXT,
        (Some(below), Some(above)) if below > above => ON_HIGHER,
        _ => ON_LOWER,
    };
    DISCARDED * pile.len() as i32 + pile.windows(2).map(order).sum::<i32>()
}
