//! Judging by search, where two sides play with no secrets and no chance.

use std::sync::Arc;

use parlour_catalog::{Chances, DecideError, Match, Model};
use parlour_engine::{Seat, derive_seed};

use super::effort::SearchEffort;
use super::error::ReviewError;
use super::verdict::{Method, Verdict};

/// A move that seems to cost this much gets a second look, which is so many times as deep.
const DOUBTFUL: f32 = 0.1;
const DEEPER: u32 = 4;
/// A search has no error that could be measured, so only a wide gap counts.
const LEAST_COST: f32 = 0.2;

pub(super) struct Searching {
    model: Option<Arc<Model>>,
    effort: SearchEffort,
}

impl Searching {
    pub fn new(model: Option<Arc<Model>>, effort: SearchEffort) -> Self {
        Self { model, effort }
    }

    /// The best move where there is a choice, and the chances with it.
    fn search(
        &self,
        at: &Match,
        iterations: u32,
        seed: u64,
    ) -> Result<(String, Chances), ReviewError> {
        let mover = at.to_move().ok_or(DecideError::Over)?;
        let (best, chance) = match &self.model {
            Some(model) => at.search(model, iterations, seed)?,
            None => plain_search(at, iterations, seed)?,
        };
        let own = at.sides().into_iter().find(|side| side.contains(mover));
        let is_own = |seat| own.is_some_and(|own| own.contains(seat));
        Ok((best, std::array::from_fn(|seat| if is_own(seat) { chance } else { 1.0 - chance })))
    }

    /// The chances after a move, and after all forced ones that follow.
    fn after(
        &self,
        at: &Match,
        first: Option<&str>,
        iterations: u32,
        seed: u64,
    ) -> Result<Chances, ReviewError> {
        let (mut at, mut next) = (at.clone(), first.map(str::to_owned));
        let forced = |at: &Match| <[String; 1]>::try_from(at.legal_moves()).ok().map(|[it]| it);
        while let Some(text) = next.take().or_else(|| forced(&at)) {
            at.play(&text)?;
        }
        at.final_chances().map_or_else(|| Ok(self.search(&at, iterations, seed)?.1), Ok)
    }
}

impl Method for Searching {
    fn chances(&self, at: &Match, seed: u64) -> Result<Chances, ReviewError> {
        self.after(at, None, self.effort.glance, seed)
    }

    fn judge(
        &self,
        at: &Match,
        seat: Seat,
        played: &str,
        seed: u64,
    ) -> Result<(Chances, Option<Verdict>), ReviewError> {
        let iterations = self.effort.iterations;
        let (best, chances) = self.search(at, iterations, seed)?;
        let chance = |text, iterations| {
            self.after(at, Some(text), iterations, derive_seed(seed, 0)).map(|all| all[seat])
        };
        if best == played || chances[seat] - chance(played, iterations)? < DOUBTFUL {
            return Ok((chances, None));
        }
        let deeper = DEEPER * iterations;
        let verdict =
            Verdict::new([played, &best], [chance(played, deeper)?, chance(&best, deeper)?]);
        Ok((chances, Some(verdict).filter(|verdict| verdict.cost() >= LEAST_COST)))
    }
}

fn plain_search(at: &Match, iterations: u32, seed: u64) -> Result<(String, f32), ReviewError> {
    let decision = at.decide(&at.rules().bot(&format!("mcts:{iterations}"))?, seed, None)?;
    let stats = decision.stats.iter().find(|stats| stats.choice == decision.best);
    let chance = stats.map_or(0.5, |stats| stats.mean_score as f32);
    Ok((decision.best, chance))
}
