//! Counting cards: how likely a seat is to get through to its stock card.

use super::sequence::Holding;
use crate::{
    Card, View,
    card::{ACE, KING},
    rules::{MAX_HAND, Rules},
};

/// Jokers are counted as rank 0.
const KINDS: usize = KING as usize + 1;

fn kind(card: Card) -> usize {
    card.rank().map_or(0, usize::from)
}

/// The chances of drawing each rank, from the cards that a seat has not seen.
pub struct Odds {
    /// By the number of cards drawn and the kind: the chance that at least one is among them.
    found: [[f32; KINDS]; MAX_HAND + 1],
}

impl Odds {
    pub fn count(rules: &Rules, view: &View) -> Self {
        let mut unseen = [0_usize; KINDS];
        Card::deck(rules.jokers).for_each(|card| unseen[kind(card)] += 1);
        let own = view.seats.iter().flat_map(|seat| {
            let piles = seat.discards.iter().chain(&seat.hand).flatten().copied();
            piles.chain(seat.stock_top).chain(std::iter::repeat_n(Card::JOKER, seat.jokers))
        });
        own.chain(view.builds.iter().flatten().copied()).for_each(|card| unseen[kind(card)] -= 1);

        let total: usize = unseen.iter().sum();
        let found = std::array::from_fn(|drawn| {
            unseen.map(|copies| {
                let miss = |gone: usize| {
                    (total - gone).saturating_sub(copies) as f32 / (total - gone) as f32
                };
                1.0 - (0..drawn.min(total)).map(miss).product::<f32>()
            })
        });
        Self { found }
    }

    /// The chance to play all of `way` from `holding` and `drawn` more cards, jokers filling gaps.
    ///
    /// It treats ranks as independent of each other, which is close enough to compare plans.
    pub fn of_playing(
        &self,
        way: impl Iterator<Item = u8>,
        mut holding: Holding<'_>,
        drawn: usize,
    ) -> f32 {
        let found = &self.found[drawn];
        // The chance of each number of gaps so far.
        let mut gaps = [0.0; KINDS];
        gaps[0] = 1.0;
        for rank in way {
            let held = holding.offers().find(|(_, card)| card.rank() == Some(rank));
            if let Some((source, _)) = held {
                holding.take(source);
                continue;
            }
            let hit = found[usize::from(rank)];
            let bridged = if rank == ACE { 0.0 } else { 1.0 - hit };
            gaps = std::array::from_fn(|n| {
                gaps[n] * hit + n.checked_sub(1).map_or(0.0, |fewer| gaps[fewer] * bridged)
            });
        }
        let jokers = holding.open_jokers();
        let with_a_drawn_joker = gaps.get(jokers + 1).map_or(0.0, |chance| chance * found[0]);
        gaps.iter().take(jokers + 1).sum::<f32>() + with_a_drawn_joker
    }
}
