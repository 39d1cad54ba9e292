//! Alpha-beta search to a fixed depth.

use std::mem;

use parlour_engine::{Bot, BotError, Decision, Evaluator, Game, Pcg32, Seat, Turn, checkpoint};

use crate::{
    budget::LIST_ROOM,
    scorer::{Scorer, WIN, final_value, scorer},
};

const INFINITY: i64 = 2 * WIN;
/// A deep search of a wide game would never end, so past this it keeps the last depth it finished.
const MAX_POSITIONS: u64 = 50_000_000;
const POSITIONS_PER_CHECKPOINT: u64 = 1024;

/// Looks a fixed number of moves ahead with alpha-beta pruning, in one redealt state.
///
/// It is meant for two seats; with more, it assumes that all the others gang up on it. It prefers
/// a quick win and a slow loss. At depth 1 it misjudges each move by up to a clear lead, so that a
/// beginner can beat it.
pub struct Negamax<G: Game> {
    profile: usize,
    root_moves: Vec<G::Move>,
    /// One for each move of depth.
    plies: Vec<Ply<G::Move>>,
}

struct Ply<M> {
    moves: Vec<M>,
    /// The last move to cause a cut-off here, which is likely to cause the next.
    killer: Option<M>,
}

impl<G: Game> Negamax<G> {
    /// A bot that looks `depth` moves ahead, and at least one, with the game's default profile.
    pub fn new(depth: u8) -> Self {
        let ply = |_| Ply { moves: Vec::with_capacity(LIST_ROOM), killer: None };
        let plies = (0..depth.max(1)).map(ply).collect();
        Self { profile: 0, root_moves: Vec::new(), plies }
    }

    /// Judges by this index in [`Game::PROFILES`].
    pub fn with_profile(self, profile: usize) -> Self {
        Self { profile, ..self }
    }
}

impl<G: Game> Bot<G> for Negamax<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        let mut rng = Pcg32::seeded(turn.seed);
        let state = turn.determinize(rng.next_u64())?;
        let scorer = scorer(turn.game, self.profile);
        let moves = &mut self.root_moves;
        moves.clear();
        moves.extend_from_slice(turn.moves);
        rng.shuffle(moves);
        self.plies.iter_mut().for_each(|ply| ply.killer = None);

        let full_depth = self.plies.len();
        if full_depth == 1 {
            return Ok(Decision::plain(careless_move(&scorer, &state, turn, &mut rng)));
        }
        let plies = &mut self.plies;
        let mut search = Search { scorer, seat: turn.seat, plies, before_horizon: 0, positions: 0 };
        for depth in 1..=full_depth {
            let Some((best, value)) = search.root(&state, moves, depth) else { break };
            moves[..=best].rotate_right(1);
            if value.abs() >= WIN {
                break;
            }
        }
        Ok(Decision::plain(moves[0]))
    }
}

fn careless_move<G: Game>(
    scorer: &Scorer<'_, G, impl Evaluator<G>>,
    state: &G::State,
    turn: &Turn<'_, G>,
    rng: &mut Pcg32,
) -> G::Move {
    let guess = |&choice: &G::Move| {
        let error = rng.below(scorer.clear_lead() as u32);
        let value = scorer.value(&scorer.after(state, choice), turn.seat);
        (value + i64::from(error), rng.next_u32())
    };
    turn.moves.iter().copied().max_by_key(guess).unwrap_or(turn.moves[0])
}

/// One decision's search. Its two sides are `seat`'s team and everyone else.
struct Search<'a, G: Game, E> {
    scorer: Scorer<'a, G, E>,
    seat: Seat,
    plies: &'a mut [Ply<G::Move>],
    /// The value one move before the horizon, which is added to the value at it. Whoever moved
    /// last looks best to an evaluator, so alone the latter would make odd depths rash.
    before_horizon: i64,
    positions: u64,
}

impl<G: Game, E: Evaluator<G>> Search<'_, G, E> {
    /// The index and value of the first of the best moves, or `None` if the search was cut short.
    fn root(&mut self, state: &G::State, moves: &[G::Move], depth: usize) -> Option<(usize, i64)> {
        let (mut best, mut alpha) = (0, -INFINITY);
        for (index, &choice) in moves.iter().enumerate() {
            let next = self.scorer.after(state, choice);
            let value = self.value(&next, true, depth - 1, alpha, INFINITY);
            if value > alpha {
                (best, alpha) = (index, value);
            }
        }
        (self.positions < MAX_POSITIONS).then_some((best, alpha))
    }

    /// What `state` is worth to the side that just moved, which is the bot's own if `ours`.
    fn value(&mut self, state: &G::State, ours: bool, depth: usize, alpha: i64, beta: i64) -> i64 {
        self.positions += 1;
        if self.positions.is_multiple_of(POSITIONS_PER_CHECKPOINT) {
            checkpoint();
        }
        let sign = if ours { 1 } else { -1 };
        if let Some(outcome) = self.scorer.game.outcome(state) {
            let value = final_value(outcome, self.seat);
            return sign * (value + value.signum() * depth as i64);
        }
        if depth == 0 || self.positions >= MAX_POSITIONS {
            return sign * (self.before_horizon + self.scorer.value(state, self.seat));
        }
        if depth == 1 {
            self.before_horizon = self.scorer.value(state, self.seat);
        }
        let game = self.scorer.game;
        if game.team(state, self.seat).includes(game.to_move(state)) == ours {
            self.best_value(state, ours, depth, alpha, beta)
        } else {
            -self.best_value(state, !ours, depth, -beta, -alpha)
        }
    }

    /// What `state` is worth to the side to move.
    fn best_value(
        &mut self,
        state: &G::State,
        ours: bool,
        depth: usize,
        mut alpha: i64,
        beta: i64,
    ) -> i64 {
        let moves = self.ordered_moves(state, depth);
        for &choice in &moves {
            let next = self.scorer.after(state, choice);
            alpha = alpha.max(self.value(&next, ours, depth - 1, alpha, beta));
            if alpha >= beta {
                self.plies[depth].killer = Some(choice);
                break;
            }
        }
        self.plies[depth].moves = moves;
        alpha
    }

    /// Borrows the ply's buffer, filled with the legal moves, the killer first.
    fn ordered_moves(&mut self, state: &G::State, depth: usize) -> Vec<G::Move> {
        let ply = &mut self.plies[depth];
        let mut moves = mem::take(&mut ply.moves);
        moves.clear();
        self.scorer.game.legal_moves(state, &mut moves);
        if let Some(killer) = moves.iter().position(|&choice| Some(choice) == ply.killer) {
            moves.swap(0, killer);
        }
        moves
    }
}
