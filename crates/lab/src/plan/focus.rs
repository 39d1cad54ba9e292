//! What is found out about a plan's matches besides how they end, and what that may cost.

use parlour_catalog::{Restriction, Trial};
use parlour_engine::{Pcg32, derive_seed};

use crate::{
    limits::FEWEST_TO_JUDGE,
    stats::ratio,
    tally::{Sample, entry},
};

/// No move has this number, so the choice of trials is unrelated to the match's own chance.
const TRIAL_SEED: u64 = u64::MAX - 2;
/// A trial's share of the matches is counted in these parts.
const PARTS: u32 = 1 << 16;
/// The share of the matches that have a trial while nothing is known of its cost.
const FIRST_SHARE: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub(crate) struct Focus {
    /// Each with its share of the matches.
    trials: Vec<(Trial, u32)>,
    /// How many matches' worth of moves the trials add to each match, by an estimate.
    pub replays: f64,
    pub wants_course: bool,
}

/// The trials that give these items a value.
pub(crate) fn forbidding(items: impl IntoIterator<Item = usize>) -> Vec<Trial> {
    items.into_iter().map(|subject| Trial { subject, restriction: Restriction::Forbid }).collect()
}

impl Focus {
    /// Shares up to `budget` replays a match among some trials, by what they have cost `so_far`. All
    /// get the same work, unless one can be had in every match for less.
    pub fn new(trials: Vec<Trial>, so_far: &Sample, seats: usize, budget: f64) -> Self {
        if so_far.finished == 0 {
            let trials = trials.into_iter().map(|trial| (trial, parts(FIRST_SHARE))).collect();
            return Self { trials, replays: budget, wants_course: false };
        }
        let mut costs = Vec::from_iter(trials.into_iter().map(|it| (it, cost(it, so_far, seats))));
        costs.sort_by(|one, other| one.1.total_cmp(&other.1));
        let mut focus = Self::default();
        for (nth, &(trial, cost)) in costs.iter().enumerate() {
            let allowance = (budget - focus.replays) / (costs.len() - nth) as f64;
            let share = if cost > allowance { allowance / cost } else { 1.0 };
            focus.replays += share * cost;
            focus.trials.push((trial, parts(share)));
        }
        focus
    }

    pub fn with_course(self) -> Self {
        Self { wants_course: true, ..self }
    }

    /// The trials of the match with this seed. They are drawn before it is played, so those matches
    /// that have a trial are a fair sample.
    pub fn trials_of(&self, seed: u64) -> Vec<Trial> {
        let mut rng = Pcg32::seeded(derive_seed(seed, TRIAL_SEED));
        let drawn = self.trials.iter().filter(|&&(_, share)| rng.below(PARTS) < share);
        drawn.map(|&(trial, _)| trial).collect()
    }
}

fn parts(share: f64) -> u32 {
    (share * f64::from(PARTS)).ceil() as u32
}

/// The matches' worth of moves that a trial takes in each match that has it.
fn cost(Trial { subject, restriction }: Trial, so_far: &Sample, seats: usize) -> f64 {
    let tally = entry(&so_far.subjects, subject);
    let (tried, length) =
        (tally.trial(restriction), ratio(so_far.moves as f64, so_far.games() as f64));
    if tried.gains.matches >= FEWEST_TO_JUDGE && tried.moves > 0 {
        return ratio(tried.moves as f64, length * tried.gains.matches as f64);
    }
    let [chosen, offered] = tally.choices.sums();
    let breaches = if restriction == Restriction::Forbid { chosen } else { offered - chosen };
    // A seat's first breach comes about a third of the way through.
    (2.0 / 3.0) * (breaches / so_far.finished as f64).min(seats as f64)
}
