//! Learning a game from its rules alone.
//!
//! Training goes in rounds. A round's matches are all played by one model, while the network learns
//! from those of the round before, in their order. So no result depends on which thread did what.

mod matches;
mod self_play;
mod weights;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use parlour_engine::{FactKind, Pcg32, checkpoint, derive_seed, fail};

pub use self::self_play::SelfPlay;
use self::{
    matches::Played,
    weights::{Sample, Weights},
};
use super::model::{Leads, Model};

/// A round is this part of the matches so far, within these bounds.
const ROUND_SHARE: u64 = 64;
const ROUND_MATCHES: (u64, u64) = (16, 256);
/// Positions are learnt from a pool of the latest: this part of all, within these bounds.
const POOL_SHARE: usize = 16;
const POOL_POSITIONS: (usize, usize) = (20_000, 100_000);
/// How often a position is drawn from the pool, on average, and how many are drawn for one step.
const REPEATS: usize = 2;
const BATCH: usize = 64;
/// The size of a step at first. It falls with the fourth root of the matches, counted in these units.
const FIRST_RATE: f32 = 0.0015;
const RATE_MATCHES: f32 = 2000.0;
/// The model is the average of the weights over about this part of the matches, which is steadier
/// than the latest weights are.
const AVERAGE_SHARE: f32 = 20.0;
/// Going on from a model counts as a head start of this many matches at most, so that the first
/// rounds neither spoil it nor leave it unable to change.
const GREATEST_HEAD_START: u64 = 16_000;
/// The facts that a round's matches may hold in all, and so may the pool. Each takes four bytes.
const MOST_FACTS: usize = 24_000_000;
/// Each row takes a kilobyte while it is trained.
const MOST_ROWS: usize = 250_000;

/// Runs jobs, perhaps on several threads.
pub trait Workers {
    /// Calls `job` once with each number below `count`, and begins with 0, which takes longest.
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync));
}

/// The calling thread alone.
impl Workers for () {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(job);
    }
}

/// A training that is under way. The same start, seed and number of matches give the same model.
pub struct Trainer {
    /// They take turns, match by match.
    variants: Vec<SelfPlay>,
    seed: u64,
    /// In this training.
    matches: u64,
    head_start: u64,
    learner: Learner,
    /// The last round's matches, which have yet to be learnt from.
    waiting: Vec<Played>,
}

struct Learner {
    model: Arc<Model>,
    weights: Weights,
    pool: VecDeque<Sample>,
    positions: usize,
    /// The matches that were learnt from in this training, and any head start.
    matches: u64,
    rng: Pcg32,
}

impl Trainer {
    /// Begins with nothing, or with a model that [fits](SelfPlay::check) the game. The model is for
    /// one or more variants with [the same facts](SelfPlay::has_facts_of).
    ///
    /// It [fails](fail) for a game with too many facts.
    pub fn new(variants: Vec<SelfPlay>, start: Option<&Model>, seed: u64) -> Self {
        let mut kinds = variants[0].kinds().to_vec();
        for variant in &variants {
            kinds
                .iter_mut()
                .zip(variant.kinds())
                .for_each(|(kind, it)| kind.most = kind.most.max(it.most));
        }
        if kinds.iter().map(|kind| usize::from(kind.most)).sum::<usize>() > MOST_ROWS {
            fail("its cards times its zones are more than a model has room for");
        }
        // A model's own matches would teach it less than new ones.
        let seed = derive_seed(seed, start.map_or(0, Model::matches));
        let learner = Learner::new(&variants[0], &kinds, start, Pcg32::new(seed, 1));
        Self {
            variants,
            seed,
            matches: 0,
            head_start: learner.matches,
            learner,
            waiting: Vec::new(),
        }
    }

    /// The matches played in this training.
    pub fn matches(&self) -> u64 {
        self.matches
    }

    /// The model so far. It lags one round behind.
    pub fn model(&self) -> &Arc<Model> {
        &self.learner.model
    }

    /// Plays one round, but not beyond `goal` matches in all.
    pub fn play_round(&mut self, goal: u64, workers: &dyn Workers) {
        let size = ((self.head_start + self.matches) / ROUND_SHARE)
            .clamp(ROUND_MATCHES.0, ROUND_MATCHES.1);
        let held: usize = self.waiting.iter().map(Played::size).sum();
        let fitting = (MOST_FACTS as u64 * self.waiting.len() as u64).checked_div(held as u64);
        let size = size.min(fitting.unwrap_or(size)).min(goal.saturating_sub(self.matches));
        let played: Vec<OnceLock<Played>> = (0..size).map(|_| OnceLock::new()).collect();
        let (model, learner) = (Arc::clone(&self.learner.model), Mutex::new(&mut self.learner));
        workers.run(1 + played.len(), &|job| match job.checked_sub(1) {
            None => learner.lock().unwrap_or_else(PoisonError::into_inner).learn(&self.waiting),
            Some(nth) => {
                let (index, count) = (self.matches + nth as u64, self.variants.len() as u64);
                let rules = &self.variants[(index % count) as usize];
                played[nth]
                    .get_or_init(|| rules.play(&model, derive_seed(self.seed, index / count)));
            }
        });
        self.matches += size;
        self.waiting = played.into_iter().filter_map(OnceLock::into_inner).collect();
    }

    /// Learns from the last round, and gives the model.
    pub fn finish(mut self) -> Arc<Model> {
        self.learner.learn(&self.waiting);
        self.learner.model
    }
}

impl Learner {
    fn new(game: &SelfPlay, kinds: &[FactKind], start: Option<&Model>, mut rng: Pcg32) -> Self {
        let weights = Weights::new(kinds, start.map(|model| &model.network), &mut rng);
        let model = Model {
            game: game.id().to_owned(),
            seats: game.seats(),
            items: game.items(),
            matches: start.map_or(0, |model| model.matches),
            leads: start.map_or(Leads { mean: 0.0, spread: 1.0 }, |model| model.leads),
            network: weights.to_network(),
        };
        let matches = model.matches.min(GREATEST_HEAD_START);
        Self { model: model.into(), weights, pool: VecDeque::new(), positions: 0, matches, rng }
    }

    fn learn(&mut self, played: &[Played]) {
        if played.is_empty() {
            return;
        }
        let before = self.positions;
        for (facts, targets) in played.iter().flat_map(Played::positions) {
            self.pool.push_back(self.weights.sample(facts, targets, &mut self.rng));
            self.positions += 1;
        }
        let room = (self.positions / POOL_SHARE).clamp(POOL_POSITIONS.0, POOL_POSITIONS.1);
        let mut held = 0;
        let fitting = self.pool.iter().rev().take(room).take_while(|sample| {
            held += sample.size();
            held <= MOST_FACTS
        });
        self.pool.drain(..self.pool.len() - fitting.count());
        let (new, matches) = (played.len() as u64, self.model.matches + played.len() as u64);
        let rate = FIRST_RATE / (1.0 + matches as f32 / RATE_MATCHES).sqrt().sqrt();
        for _ in 0..(REPEATS * (self.positions - before)).div_ceil(BATCH) {
            checkpoint();
            for _ in 0..BATCH {
                self.weights.add_gradient(
                    &self.pool[self.rng.quick_below(self.pool.len() as u32) as usize],
                );
            }
            self.weights.step(rate);
        }
        self.matches += new;
        let share = (AVERAGE_SHARE * new as f32 / self.matches as f32).min(1.0);
        self.weights.average(share);
        let leads = follow(self.model.leads, played, share);
        let (game, network) = (self.model.game.clone(), self.weights.to_network());
        self.model = Model { game, matches, leads, network, ..*self.model }.into();
    }
}

/// Moves the usual size of a lead by `share` of the way to that in some matches.
fn follow(old: Leads, played: &[Played], share: f32) -> Leads {
    let leads = || played.iter().flat_map(|it| &it.leads).copied();
    let count = leads().count().max(1) as f32;
    let mean = old.mean + share * (leads().sum::<f32>() / count - old.mean);
    let spread = leads().map(|lead| (lead - mean).abs()).sum::<f32>() / count;
    Leads { mean, spread: (old.spread + share * (spread - old.spread)).max(1.0) }
}
