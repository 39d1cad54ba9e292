//! What a model thinks of a position, and of each move in it.

use std::sync::Arc;

use parlour_engine::{BotError, Facts, Game, Information, Pcg32, Seat, Turn, checkpoint};

use super::{
    model::{Ending, Model, describe, worth},
    network::{Accumulator, OUTPUTS},
};
use crate::scorer::pick_best;

/// One redeal may flatter a move, so the best few are tried in more. With few moves, there is time
/// for this many tries in all.
const TRIES: usize = 24;
const REDEALS: (usize, usize) = (4, 12);
const CONTENDERS: usize = 3;
/// A move that has come out alike so often owes nothing to chance.
const ALIKE_TRIES: u32 = 2;
const MOVES_PER_CHECKPOINT: usize = 256;

pub struct Judge<G: Game> {
    model: Arc<Model>,
    /// Whether a position's value is its expected result alone, without the lead in points.
    only_results: bool,
    facts: Facts,
    /// One for each seat, since a seat's next position is most like its own last one.
    accumulators: Vec<Accumulator>,
    estimates: Vec<Estimate>,
    /// Kept for its allocations.
    scratch: Option<G::State>,
    buffer: Vec<G::Move>,
}

/// What a move is worth to its seat.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub mean: f32,
    pub samples: u32,
    /// Whether it has ended the match in every try.
    pub is_final: bool,
    has_varied: bool,
}

impl<G: Game> Judge<G> {
    pub fn new(model: Arc<Model>) -> Self {
        Self {
            accumulators: vec![model.network.accumulator(); model.seats],
            model,
            only_results: false,
            facts: Facts::default(),
            estimates: Vec::new(),
            scratch: None,
            buffer: Vec::new(),
        }
    }

    /// A judge whose values are chances.
    pub fn of_results(model: Arc<Model>) -> Self {
        Self { only_results: true, ..Self::new(model) }
    }

    /// What the network is told about an unfinished position.
    #[inline]
    pub fn facts(&mut self, game: &G, state: &G::State, seat: Seat) -> &[u8] {
        describe(game, state, seat, &mut self.facts);
        self.facts.values()
    }

    /// The network's outputs for the last [`Judge::facts`], which were `seat`'s.
    #[inline]
    pub fn outputs(&mut self, seat: Seat) -> [f32; OUTPUTS] {
        self.model.network.evaluate(&mut self.accumulators[seat], self.facts.values())
    }

    /// What a position is worth to `seat`, from 0 to 1.
    #[inline]
    pub fn value(&mut self, game: &G, state: &G::State, seat: Seat) -> f32 {
        let outputs = match game.outcome(state) {
            Some(outcome) => self.model.targets(Ending::of(game, state, outcome, seat)),
            None => {
                self.facts(game, state, seat);
                self.outputs(seat)
            }
        };
        if self.only_results { outputs[0] } else { worth(outputs) }
    }

    /// What the position after one of its moves is worth to `seat`.
    #[inline]
    pub fn value_after(&mut self, game: &G, state: &G::State, seat: Seat, choice: G::Move) -> f32 {
        let mut after = self.scratch.take().unwrap_or_else(|| state.clone());
        after.clone_from(state);
        game.apply_for(&mut after, seat, choice);
        let value = self.value(game, &after, seat);
        self.scratch = Some(after);
        value
    }

    /// Judges the position after each of a turn's moves. In a simultaneous step, the others move at random.
    pub fn look_ahead(
        &mut self,
        turn: &Turn<'_, G>,
        rng: &mut Pcg32,
    ) -> Result<&[Estimate], BotError> {
        let (game, seat) = (turn.game, turn.seat);
        self.estimates.clear();
        self.estimates.resize(turn.moves.len(), Estimate::default());
        for _ in 0..most_redeals(game.info().information, turn.moves.len()) {
            let least = least_contender(&self.estimates);
            let is_open = |estimate: &Estimate| estimate.mean >= least && !estimate.is_settled();
            if !self.estimates.iter().any(is_open) {
                break;
            }
            let state = turn.determinize_using(rng.next_u64(), &mut self.buffer)?;
            let mut after = self.scratch.take().unwrap_or_else(|| state.clone());
            for (nth, &choice) in turn.moves.iter().enumerate() {
                if (nth + 1).is_multiple_of(MOVES_PER_CHECKPOINT) {
                    checkpoint();
                }
                if is_open(&self.estimates[nth]) {
                    after.clone_from(&state);
                    game.apply_for(&mut after, seat, choice);
                    let value = self.value(game, &after, seat);
                    self.estimates[nth].add(value, game.to_move(&after).is_none());
                }
            }
            self.scratch = Some(after);
        }
        Ok(&self.estimates)
    }
}

impl Estimate {
    #[inline]
    fn add(&mut self, value: f32, is_final: bool) {
        let is_first = self.samples == 0;
        self.is_final = is_final && (is_first || self.is_final);
        self.has_varied |= !is_first && value != self.mean;
        self.samples += 1;
        self.mean += (value - self.mean) / self.samples as f32;
    }

    #[inline]
    fn is_settled(&self) -> bool {
        !self.has_varied && self.samples >= ALIKE_TRIES
    }
}

#[inline]
fn most_redeals(information: Information, moves: usize) -> usize {
    match information {
        Information::Perfect => 1,
        _ => (TRIES / moves).clamp(REDEALS.0, REDEALS.1),
    }
}

/// About how many redeals a look ahead makes, and how many positions it judges.
pub fn redeals_and_tries(information: Information, moves: usize, vary: bool) -> [usize; 2] {
    let most = most_redeals(information, moves);
    let redeals = if vary { most } else { most.min(ALIKE_TRIES as usize) };
    [redeals, moves + (redeals - 1) * moves.min(CONTENDERS)]
}

/// The index of the move that is worth most.
pub fn best(estimates: &[Estimate], rng: &mut Pcg32) -> usize {
    pick_best(0..estimates.len(), |nth| estimates[nth].mean, rng).unwrap_or_default()
}

/// The least value among the moves that are worth another try.
#[inline]
fn least_contender(estimates: &[Estimate]) -> f32 {
    let mut best = [0.0; CONTENDERS];
    for estimate in estimates {
        let mut value = estimate.mean;
        for place in &mut best {
            (*place, value) = (value.max(*place), value.min(*place));
        }
    }
    best[CONTENDERS - 1]
}
