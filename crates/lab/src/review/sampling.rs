//! Judging by many redeals of what the mover could not see.

use std::sync::Arc;

use parlour_catalog::{BotSpec, Chances, Continuation, Match, Model, Rules};
use parlour_engine::{Seat, derive_seed};

use super::effort::{HORIZON, REDEALS, SampleEffort};
use super::error::ReviewError;
use super::verdict::{Method, Verdict};

const LEAST_COST: f64 = 0.05;
/// A mistake's cost is at least half of the least, even after so many standard errors are taken off.
/// A match has many choices, and with three, noise would mark about one in 300 of them.
const SURE: f64 = 4.0;
/// A move is cleared once its cost is so many standard errors short of the least.
const CLEARED: f64 = 1.5;
/// A smaller standard error would not show in whole percentages.
const EXACT_ENOUGH: f64 = 0.004;

/// With no model, a point of the graph rests on about so many matches: its own, and earlier points'.
const MATCHES_PER_POINT: f32 = 100.0;

pub(super) struct Sampling {
    model: Option<Arc<Model>>,
    /// Finds the move to set beside the played one.
    adviser: BotSpec,
    /// They sometimes move at random. Otherwise all continuations without chance would be one line
    /// of play, whose accidents would pass for a sure result.
    players: Vec<BotSpec>,
    redeals: u32,
}

impl Sampling {
    pub fn new(
        rules: &Rules,
        model: Option<Arc<Model>>,
        SampleEffort { iterations, redeals, .. }: SampleEffort,
    ) -> Result<Self, ReviewError> {
        let (adviser, player) = match &model {
            Some(model) => {
                let bot = |spec: &str| rules.bot(spec).map(|bot| bot.with_model(model));
                (bot(&format!("learned:{iterations}"))?, bot("learned")?)
            }
            None => (rules.bot(&format!("ismcts:{iterations}"))?, rules.bot("greedy")?),
        };
        Ok(Self { model, adviser, players: vec![player.with_noise(); rules.seats()], redeals })
    }

    fn redeals_for_graph(&self) -> u32 {
        self.redeals / 2
    }

    fn continuation(&self, seed: u64, redeal: u32) -> Continuation<'_> {
        Continuation {
            first: None,
            others_at_random: false,
            bots: &self.players,
            cut_short: self.model.as_ref().map(|model| (model, HORIZON)),
            seed: derive_seed(seed, redeal.into()),
        }
    }

    /// Tries the played move and its rival in the same redeals, none of which had a part in choosing
    /// that rival.
    fn compare(
        &self,
        at: &Match,
        (seat, moves): (Seat, [&str; 2]),
        others_at_random: bool,
        seed: u64,
    ) -> Result<Option<Verdict>, ReviewError> {
        let mut pairs = Pairs::default();
        for redeal in 0..self.redeals {
            let both = Continuation { others_at_random, ..self.continuation(seed, redeal) };
            let chance = |text| at.play_on(&Continuation { first: Some((seat, text)), ..both });
            pairs.add([chance(moves[0])?[seat], chance(moves[1])?[seat]]);
            if (redeal + 1).is_multiple_of(REDEALS.0) && pairs.is_settled() {
                break;
            }
        }
        Ok(pairs.is_mistake().then(|| Verdict::new(moves, pairs.means())))
    }
}

impl Method for Sampling {
    fn chances(&self, at: &Match, seed: u64) -> Result<Chances, ReviewError> {
        // A model learns from the positions after moves, so it has never seen the first.
        let model = self.model.as_ref().filter(|_| at.moves_made() > 0);
        let known = model.map(|model| at.forecast(model));
        if let Some(chances) = known.or_else(|| at.final_chances()) {
            return Ok(chances);
        }
        let (mut means, redeals) = (Chances::default(), self.redeals_for_graph());
        for redeal in 0..redeals {
            let chances = at.play_on(&self.continuation(seed, redeal))?;
            means.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        }
        Ok(means.map(|sum| sum / redeals as f32))
    }

    fn smoothing(&self) -> f32 {
        let own = self.redeals_for_graph() as f32 / MATCHES_PER_POINT;
        if self.model.is_some() { 0.0 } else { ((1.0 - own) / (1.0 + own)).max(0.0) }
    }

    fn judge(
        &self,
        at: &Match,
        seat: Seat,
        played: &str,
        seed: u64,
    ) -> Result<(Chances, Option<Verdict>), ReviewError> {
        let chances = self.chances(at, seed)?;
        let best = at.decide_for(seat, &self.adviser, seed, None)?.best;
        if best == played {
            return Ok((chances, None));
        }
        let moves = (seat, [played, best.as_str()]);
        let mut verdict = self.compare(at, moves, false, seed)?;
        // Bots' habits are no part of what a player could see. So where others choose at the same time,
        // the rival must also be better against random choices.
        if verdict.is_some() && at.is_simultaneous_for(seat) {
            let other = self.compare(at, moves, true, seed)?;
            let lesser = |(a, b): (Verdict, Verdict)| if a.cost() <= b.cost() { a } else { b };
            verdict = verdict.zip(other).map(lesser);
        }
        Ok((chances, verdict))
    }
}

/// Sums over the redeals, of the played move's chance and its rival's.
#[derive(Default)]
struct Pairs {
    count: f64,
    sums: [f64; 2],
    squared_costs: f64,
}

impl Pairs {
    fn add(&mut self, chances: [f32; 2]) {
        let [played, rival] = chances.map(f64::from);
        self.count += 1.0;
        self.sums = [self.sums[0] + played, self.sums[1] + rival];
        self.squared_costs += (rival - played) * (rival - played);
    }

    fn means(&self) -> [f32; 2] {
        self.sums.map(|sum| (sum / self.count) as f32)
    }

    /// The mean cost and its standard error.
    fn cost(&self) -> (f64, f64) {
        let mean = (self.sums[1] - self.sums[0]) / self.count;
        let variance = (self.squared_costs / self.count - mean * mean).max(0.0);
        (mean, (variance / (self.count - 1.0)).sqrt())
    }

    /// A lucky run never ends the sampling, or more noise would pass for mistakes.
    fn is_settled(&self) -> bool {
        let (cost, error) = self.cost();
        cost + CLEARED * error < LEAST_COST || error < EXACT_ENOUGH
    }

    fn is_mistake(&self) -> bool {
        let (cost, error) = self.cost();
        cost >= LEAST_COST && cost - SURE * error >= LEAST_COST / 2.0
    }
}

#[cfg(test)]
mod tests {
    use parlour_engine::Pcg32;

    use super::*;

    /// How many of 1,000 moves are marked, if each redeal is a coin's toss for either move.
    fn marked(redeals: u32, wins_in_100: [u32; 2]) -> usize {
        let mut rng = Pcg32::seeded(1);
        let is_marked = |_: &u32| {
            let mut pairs = Pairs::default();
            for _ in 0..redeals {
                pairs.add(wins_in_100.map(|wins| f32::from(rng.below(100) < wins)));
            }
            pairs.is_mistake()
        };
        (0..1000).filter(is_marked).count()
    }

    #[test]
    fn noise_is_no_mistake_and_a_real_cost_is_found() {
        assert_eq!([REDEALS.0, 100, 500].map(|redeals| marked(redeals, [50, 50])), [0; 3]);
        assert!(marked(500, [40, 60]) > 900);
    }
}
