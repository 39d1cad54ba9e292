//! A model in place of the playouts of an information-set search.

use parlour_engine::{Game, Pcg32, Seat, Seats};

use super::judge::Judge;
use crate::{
    ismcts::Guide,
    reward::{FULL, Rewards},
};

/// A model's verdicts scatter far less than wins and losses.
const EXPLORATION: f32 = 0.05;

pub struct ModelGuide<'a, G: Game> {
    pub game: &'a G,
    pub judge: &'a mut Judge<G>,
    pub rng: Pcg32,
}

impl<G: Game> Guide<G> for ModelGuide<'_, G> {
    #[inline]
    fn rng(&mut self) -> &mut Pcg32 {
        &mut self.rng
    }

    #[inline]
    fn exploration(&self) -> f32 {
        EXPLORATION
    }

    #[inline]
    fn prior(&mut self, state: &G::State, mover: Seat, choice: G::Move) -> u32 {
        reward(self.judge.value_after(self.game, state, mover, choice))
    }

    #[inline]
    fn rewards(&mut self, state: &mut G::State, _: Seat, movers: Seats) -> Rewards {
        let mut rewards = Rewards::default();
        for seat in movers {
            rewards[seat] = reward(self.judge.value(self.game, state, seat));
        }
        rewards
    }
}

#[inline]
fn reward(value: f32) -> u32 {
    (value * FULL as f32) as u32
}
