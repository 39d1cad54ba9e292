//! One match of a model against itself, and what it should have thought along the way.

use std::sync::Arc;

use parlour_engine::{
    Cast, Game, Information, MAX_SEATS, Pcg32, Seat, Turn, checkpoint, cut_off_outcome,
    derive_seed, sides,
};

use crate::learned::{
    judge::{Judge, best},
    model::{Ending, Model},
    network::OUTPUTS,
};

/// One move in so many is made at random, and in a game without chance also up to so many first ones.
const MOVES_PER_DETOUR: u32 = 16;
const RANDOM_OPENING: u32 = 10;
/// A target leans on the result at first, and ever more on the model's own later verdicts. Lambda is
/// halfway from 1 to its last value after so many matches.
const LAST_LAMBDA: f32 = 0.6;
const LAMBDA_MATCHES: f32 = 1000.0;

/// So that a very long match can't fill memory, it keeps this many facts, and then as many again spread
/// over the moves that it may have.
const KEPT_FACTS: usize = 500_000;

type Outputs = [f32; OUTPUTS];

/// A fact's number, and its value in the low byte.
#[derive(Clone, Copy)]
pub struct Fact(u32);

impl Fact {
    pub fn parts(self) -> (usize, u8) {
        ((self.0 >> 8) as usize, self.0 as u8)
    }
}

#[derive(Default)]
pub struct Played {
    /// The facts of all positions that are not 0.
    facts: Vec<Fact>,
    positions: Vec<Position>,
    /// Each seat's final lead, in a game that counts points.
    pub leads: Vec<f32>,
}

struct Position {
    seat: Seat,
    facts: std::ops::Range<usize>,
    outputs: Outputs,
    /// How many moves had been made at random before it.
    detours: u32,
    target: Option<Outputs>,
}

pub fn play<G: Game>(game: &G, model: &Arc<Model>, seed: u64) -> Played {
    let (seats, rng) = (game.seats(), &mut Pcg32::seeded(derive_seed(seed, 0)));
    let mut state = game.setup_with_roles(seed, &game.roles().deal(seats, seed, &Cast::default()));
    let (mut judge, mut buffer) = (Judge::new(Arc::clone(model)), Vec::new());
    let (mut played, mut detours) = (Played::default(), 0);
    let is_open = game.info().information == Information::Perfect;
    let opening = if is_open { rng.below(RANDOM_OPENING) } else { 0 };
    for made in 0..game.info().move_limit {
        checkpoint();
        let Some(mover) = game.to_move(&state) else { break };
        let turn = Turn::of_seat(game, &state, mover, 0, &mut buffer);
        let choice = match *turn.moves {
            [only] => only,
            _ if made < opening || rng.below(MOVES_PER_DETOUR) == 0 => {
                detours += 1;
                rng.pick(turn.moves)
            }
            _ => {
                let values = judge.look_ahead(&turn, rng).expect("these rules can be redealt");
                turn.moves[best(values, rng)]
            }
        };
        let is_within_step = game.to_act(&state).len() > 1;
        game.apply_for(&mut state, mover, choice);
        let room = KEPT_FACTS + KEPT_FACTS / game.info().move_limit as usize * made as usize;
        if !is_within_step && played.size() < room && game.to_move(&state).is_some() {
            // Search asks about every seat, and not only the one that has moved.
            let other = (mover + 1 + rng.below(seats.max(2) as u32 - 1) as usize) % seats;
            for seat in [mover, other].into_iter().take(seats) {
                let facts = played.add_facts(judge.facts(game, &state, seat));
                let outputs = judge.outputs(seat);
                played.positions.push(Position { seat, facts, outputs, detours, target: None });
            }
        }
    }
    let cut_off = || cut_off_outcome(seats, sides(game, &state).len());
    let outcome = game.outcome(&state).unwrap_or_else(cut_off);
    let endings: Vec<Ending> =
        (0..seats).map(|seat| Ending::of(game, &state, outcome, seat)).collect();
    played.leads.extend(endings.iter().filter_map(|ending| ending.lead));
    let lambda = LAST_LAMBDA + (1.0 - LAST_LAMBDA) / (1.0 + model.matches as f32 / LAMBDA_MATCHES);
    played.set_targets(endings.into_iter().map(|ending| model.targets(ending)), detours, lambda);
    played
}

impl Played {
    /// The facts of each position that can be learnt from, and what the network should say there.
    pub fn positions(&self) -> impl Iterator<Item = (&[Fact], Outputs)> {
        self.positions.iter().filter_map(|it| Some((&self.facts[it.facts.clone()], it.target?)))
    }

    /// The number of facts that it holds.
    pub fn size(&self) -> usize {
        self.facts.len()
    }

    fn add_facts(&mut self, values: &[u8]) -> std::ops::Range<usize> {
        let start = self.facts.len();
        let set = (0..).zip(values).filter(|&(_, &value)| value != 0);
        self.facts.extend(set.map(|(fact, &value)| Fact(fact << 8 | u32::from(value))));
        start..self.facts.len()
    }

    /// A position's target is a blend of what its seat came to think later, up to the result. What
    /// follows a random move says nothing of the positions before it.
    fn set_targets(&mut self, endings: impl Iterator<Item = Outputs>, detours: u32, lambda: f32) {
        let mut later = [([0.0; OUTPUTS], detours); MAX_SEATS];
        later.iter_mut().zip(endings).for_each(|(later, ending)| later.0 = ending);
        for position in self.positions.iter_mut().rev() {
            let (target, detours) = later[position.seat];
            position.target = (detours == position.detours).then_some(target);
            let (own, target) = (position.outputs, position.target.unwrap_or(position.outputs));
            let blend = std::array::from_fn(|nth| own[nth] + lambda * (target[nth] - own[nth]));
            later[position.seat] = (blend, position.detours);
        }
    }
}
