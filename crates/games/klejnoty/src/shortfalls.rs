//! What a player lacks for every card at once. Adding rows of bytes compiles to vector
//! instructions, and takes less time than pricing the fifteen cards on offer one by one.

use crate::{Card, Gem, Gems, cards::CARDS};

/// An empty place and then each card, padded to whole vectors.
const PLACES: usize = (1 + CARDS).next_multiple_of(16);
/// Having more of a colour than any card can cost changes nothing.
const AMOUNTS: usize = Gems::MOST as usize + 1;

/// The tokens lacking for each card. An empty place lacks more than all the gold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortfalls([u8; PLACES]);

impl Shortfalls {
    #[inline]
    pub fn at(&self, place: Option<Card>) -> u8 {
        self.0[slot(place)]
    }
}

/// For each colour and each amount of it, the shortfalls in that colour.
#[derive(Clone, Debug)]
pub(crate) struct ShortfallTable(Box<[[Shortfalls; AMOUNTS]; Gem::COLOURS.len()]>);

impl ShortfallTable {
    pub fn new(cost: impl Fn(Card) -> Gems) -> Self {
        let row = |colour, amount: usize| {
            let mut row = [Gems::MOST; PLACES];
            for card in Card::all() {
                row[slot(Some(card))] = cost(card).count(colour).saturating_sub(amount as u8);
            }
            Shortfalls(row)
        };
        let rows = |colour| std::array::from_fn(|amount| row(colour, amount));
        Self(Box::new(Gem::COLOURS.map(rows)))
    }

    /// The shortfalls in all colours together, for someone who can put up `means`.
    #[inline]
    pub fn with(&self, means: Gems) -> Shortfalls {
        let mut total = [0; PLACES];
        for (rows, colour) in self.0.iter().zip(Gem::COLOURS) {
            let row = &rows[usize::from(means.count(colour).min(Gems::MOST))];
            for (total, &lacking) in total.iter_mut().zip(&row.0) {
                // Five costs fit a byte, and a check for overflow would undo the vectors.
                *total = lacking.wrapping_add(*total);
            }
        }
        Shortfalls(total)
    }
}

#[inline]
fn slot(place: Option<Card>) -> usize {
    place.map_or(0, |card| card.index() + 1)
}

#[cfg(test)]
mod tests {
    use parlour_engine::Pcg32;

    use super::*;

    #[test]
    fn the_table_agrees_with_pricing_each_card() {
        let mut dice = Pcg32::seeded(1);
        let mut gems = |most: u32| Gems::from_counts([(); 5].map(|()| dice.below(most + 1) as u8));
        let costs = [(); CARDS].map(|()| gems(Gems::MOST.into()));
        let table = ShortfallTable::new(|card| costs[card.index()]);
        for means in (0..200).map(|_| gems(25)) {
            let shortfalls = table.with(means);
            assert!(shortfalls.at(None) > Gems::MOST);
            for (card, cost) in Card::all().zip(costs) {
                assert_eq!(shortfalls.at(Some(card)), cost.beyond(means).total());
            }
        }
    }
}
