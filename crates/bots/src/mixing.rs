//! Choosing in a simultaneous step: regret matching on sampled playouts, after Lanctot, Lisý and
//! Winands (2013), with each move's mean as a baseline. The average mix tends to an equilibrium,
//! which the visits of upper confidence bounds do not.

use parlour_engine::{Pcg32, Seat};

use crate::reward::{FULL, Rewards};

/// A move that a seat may choose.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// Its number in the search.
    pub node: usize,
    pub visits: u32,
    /// The mover's mean score after it.
    pub value: f32,
}

#[derive(Default)]
pub(crate) struct Mixer {
    /// By the index of the move's node. It is as long as it needs to be.
    moves: Vec<Regret>,
    /// The moves that were on offer in this iteration, decision by decision.
    offers: Vec<Offer>,
    draws: Vec<Draw>,
}

#[derive(Clone, Copy, Default)]
struct Regret {
    /// How much better this move would have done than the mix.
    total: f32,
    /// Its part in all mixes so far, of which the later count for more.
    weight: f32,
}

struct Offer {
    node: usize,
    /// Its chance in the mix.
    chance: f32,
    /// The reward that is expected of it.
    value: f32,
}

struct Draw {
    mover: Seat,
    /// Where this decision's offers begin, and the one that was drawn.
    first: usize,
    drawn: usize,
    /// The chance of that, with exploration.
    chance: f32,
}

impl Mixer {
    pub fn reset(&mut self) {
        self.moves.clear();
    }

    /// Draws one of `mover`'s moves, by how much it is regretted, and gives its number.
    pub fn select(
        &mut self,
        mover: Seat,
        offered: impl Iterator<Item = Candidate> + Clone,
        rng: &mut Pcg32,
    ) -> Option<usize> {
        let newest = offered.clone().map(|it| it.node).max()?;
        if self.moves.len() <= newest {
            self.moves.resize(newest + 1, Regret::default());
        }
        let (count, first) = (offered.clone().count() as f32, self.offers.len());
        let regrets: f32 = offered.clone().map(|it| self.moves[it.node].total.max(0.0)).sum();
        let round = offered.clone().map(|it| it.visits).sum::<u32>() as f32 + 1.0;
        for Candidate { node, value, .. } in offered {
            let Regret { total, weight } = &mut self.moves[node];
            let chance = if regrets > 0.0 { total.max(0.0) / regrets } else { 1.0 / count };
            *weight += round * chance;
            self.offers.push(Offer { node, chance, value });
        }
        let exploration = (count / round).sqrt().min(1.0);
        let chance = |offer: &Offer| (1.0 - exploration) * offer.chance + exploration / count;
        let drawn = first + sample(self.offers[first..].iter().map(chance), rng)?;
        let offer = &self.offers[drawn];
        self.draws.push(Draw { mover, first, drawn, chance: chance(offer) });
        Some(offer.node)
    }

    /// Takes the result of an iteration's draws.
    #[inline]
    pub fn learn(&mut self, rewards: &Rewards) {
        while let Some(Draw { mover, first, drawn, chance }) = self.draws.pop() {
            let value = &mut self.offers[drawn].value;
            *value += (rewards[mover] as f32 / FULL as f32 - *value) / chance;
            let of_mix: f32 = self.offers[first..].iter().map(|it| it.chance * it.value).sum();
            for Offer { node, value, .. } in self.offers.drain(first..) {
                self.moves[node].total += value - of_mix;
            }
        }
    }

    /// Draws one of `nodes` from the average mix.
    pub fn draw(
        &self,
        mut nodes: impl Iterator<Item = usize> + Clone,
        rng: &mut Pcg32,
    ) -> Option<usize> {
        let weight = |node| self.moves.get(node).map_or(0.0, |it: &Regret| it.weight);
        nodes.nth(sample(nodes.clone().map(weight), rng)?)
    }
}

/// An index, drawn in proportion to the weights.
fn sample(weights: impl Iterator<Item = f32> + Clone, rng: &mut Pcg32) -> Option<usize> {
    let mut left = weights.clone().sum::<f32>() * (rng.next_u32() as f32 / u32::MAX as f32);
    let mut last = None;
    for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        (last, left) = (Some(index), left - weight);
        if left < 0.0 {
            break;
        }
    }
    last
}
