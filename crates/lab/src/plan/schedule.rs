//! From a unit's index to its deal and its seating.

use parlour_catalog::Rules;
use parlour_engine::{Cast, Pcg32, derive_seed, fnv1a};

use super::{Design, Plan};

/// What a unit plays. No two units share a deal, so they are independent samples.
pub(super) struct Fixture {
    pub index: u64,
    pub seed: u64,
    /// Each seat's bot.
    pub seating: Vec<usize>,
    /// How many times the bots have been all round the table.
    round: u64,
}

impl Fixture {
    /// Roles move on a seat each time that the bots have been round the table, so over a full
    /// turn every seat and every bot has each role equally often. Then they are shuffled.
    pub fn cast(&self, rules: &Rules, seed: u64) -> Cast {
        let mut roles: Vec<u8> = (0..rules.roles().names.len() as u8).collect();
        let count = roles.len().max(1) as u64;
        Pcg32::new(seed, self.round / count).shuffle(&mut roles);
        roles.rotate_left((self.round % count) as usize);
        std::array::from_fn(|seat| roles.get(seat).copied().filter(|_| seat < rules.seats()))
    }
}

impl Plan {
    pub(super) fn fixture(&self, index: u64) -> Fixture {
        let Design::League { pairs } = &self.design else {
            let seed = derive_seed(self.deals, index);
            let round = index / self.bots.len() as u64;
            return Fixture { index, seed, seating: rotation(self.bots.len(), index), round };
        };
        // A pair's matches follow from its two names alone, whoever else is in the league.
        let (round, mut pair) = (index / pairs.len() as u64, pairs[pair_of(pairs, index)]);
        pair.sort_by_key(|&bot| &self.names[bot]);
        let names = pair.map(|bot| &*self.names[bot]).join(" ");
        let seed = derive_seed(derive_seed(self.deals, fnv1a(names.as_bytes())), round);
        // The two take every other seat, so with fixed partners each has a team.
        let seating =
            (0..self.rules.seats()).map(|seat| pair[(seat + round as usize % 2) % 2]).collect();
        Fixture { index, seed, seating, round: round / 2 }
    }
}

/// Pairs take turns, so that slow bots are spread evenly over the work.
pub(super) fn pair_of(pairs: &[[usize; 2]], index: u64) -> usize {
    (index % pairs.len() as u64) as usize
}

/// Within a rotation of `seats` matches everyone moves up a seat each time. Successive rotations go
/// through all orders round the table, since it can matter who sits before whom.
fn rotation(seats: usize, index: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..seats).collect();
    let mut digits = index / seats as u64;
    for place in 1..seats {
        let choices = (seats - place) as u64;
        order.swap(place, place + (digits % choices) as usize);
        digits /= choices;
    }
    order.rotate_left((index % seats as u64) as usize);
    order
}
