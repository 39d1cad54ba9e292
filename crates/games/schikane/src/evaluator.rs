//! Judges a seat by its stock, its way to the next stock card and the order of its discards.

use parlour_engine::{Evaluator, Seat};

use crate::{Card, Schikane, State, layout::Pile, rules::Rules};

/// Outweighs all else that one move changes, so that no stock card is ever held back.
const STOCK_CARD: i32 = -200;
/// For each card that must be played before the stock card fits.
const STEP: i32 = -3;
/// For each such card that the seat doesn't have at hand.
const MISSING_STEP: i32 = -5;
const JOKER: i32 = 9;
const DISCARDED: i32 = -6;
/// For each discard that covers a card which is needed before it.
const BLOCKING: i32 = -4;

pub struct Balanced {
    pub rules: Rules,
}

impl Evaluator<Schikane> for Balanced {
    #[inline]
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        let layout = &state.layout;
        let Some(goal) = layout.top(Pile::Stock(seat)) else { return 0 };
        let discards = (0..self.rules.discards).map(|pile| layout.cards(Pile::Discard(seat, pile)));
        let at_hand = (discards.clone().filter_map(<[Card]>::last))
            .chain(layout.cards(Pile::Hand(seat)))
            .chain(layout.cards(Pile::Jokers(seat)))
            .copied();
        let way = goal.way(&state.heights(&self.rules));
        let ranks_at_hand =
            at_hand.clone().filter_map(Card::rank).fold(0_u16, |ranks, rank| ranks | (1 << rank));
        let disorder = |pile: &[Card]| {
            let blocking = pile.windows(2).filter(|pair| pair[1].rank() > pair[0].rank()).count();
            DISCARDED * pile.len() as i32 + BLOCKING * blocking as i32
        };
        STOCK_CARD * layout.count(Pile::Stock(seat)) as i32
            + STEP * way.len() as i32
            + MISSING_STEP * way.filter(|rank| ranks_at_hand & (1 << rank) == 0).count() as i32
            + JOKER * at_hand.filter(|&card| card == Card::JOKER).count() as i32
            + discards.map(disorder).sum::<i32>()
    }

    fn clear_lead(&self) -> i32 {
        -2 * STOCK_CARD
    }

    /// Random play throws its cards away and ends in a stalemate, so search stops at once.
    fn playout_moves(&self) -> Option<u32> {
        Some(0)
    }
}
