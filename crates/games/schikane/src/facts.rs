//! What a learned bot is told: each seat's way to its stock card, and the cards that it has for that.

use parlour_engine::{Facts, Seat, seats_from};

use crate::{Card, State, card::KING, layout::Pile, rules::Rules};

const RANKS: usize = KING as usize + 1;

#[inline]
pub(crate) fn list(rules: &Rules, state: &State, seat: Seat, facts: &mut Facts) {
    let (layout, heights) = (&state.layout, state.heights(rules));
    let stock = |seat| layout.count(Pile::Stock(seat)) as i32;
    let builds = facts.counts(RANKS, 2);
    heights.iter().for_each(|&height| builds[usize::from(height)] += 1);
    facts.count(8 - layout.count(Pile::Draw).min(8), 8);
    for other in seats_from(seat, rules.seats) {
        let discards = (0..rules.discards).map(|pile| layout.cards(Pile::Discard(other, pile)));
        let hand = if other == seat { layout.cards(Pile::Hand(seat)) } else { &[] };
        let at_hand = (discards.clone().filter_map(<[Card]>::last))
            .chain(hand)
            .chain(layout.cards(Pile::Jokers(other)));
        // Jokers are counted at 0.
        let mut ranks = [0_u8; RANKS];
        at_hand.for_each(|card| ranks[usize::from(card.rank().unwrap_or(0))] += 1);
        facts.counts(RANKS, 3).copy_from_slice(&ranks);

        let way = layout.top(Pile::Stock(other)).unwrap_or(Card::JOKER).way(&heights);
        let (steps, missing) =
            (way.len(), way.filter(|&rank| ranks[usize::from(rank)] == 0).count());
        facts.count(stock(other), 30);
        facts.difference(stock(other) - stock(seat), 12);
        facts.count(steps, KING);
        facts.count(missing, KING);
        facts.count(missing.saturating_sub(ranks[0].into()), KING);
        facts.count(layout.count(Pile::Hand(other)), 10);

        let pairs = discards.clone().flat_map(|pile| pile.windows(2));
        facts.count(discards.clone().map(<[Card]>::len).sum::<usize>(), 30);
        facts.count(discards.filter(|pile| pile.is_empty()).count(), 6);
        facts.count(pairs.filter(|pair| pair[1].rank() > pair[0].rank()).count(), 12);
    }
}
