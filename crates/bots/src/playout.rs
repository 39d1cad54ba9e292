//! Playing on from a leaf of the tree, to learn what it is worth.

use parlour_engine::{Evaluator, Game, MAX_SEATS, Pcg32, Seat, Seats};

use crate::{reward::Rewards, scorer::Scorer};

/// The most moves that a short playout adds to finish the round.
const LONGEST_ROUND: u32 = 32;

/// Makes random moves until the match ends, or as many as its move limit: a search's playout.
/// `buffer` is scratch space.
#[inline]
pub fn play_randomly<G: Game>(
    game: &G,
    state: &mut G::State,
    rng: &mut Pcg32,
    buffer: &mut Vec<G::Move>,
) {
    for _ in 0..game.info().move_limit {
        if game.to_move(state).is_none() {
            break;
        }
        let choice = game.random_move(state, rng, buffer);
        game.apply(state, choice);
    }
}

/// What every iteration of one search works with.
pub(crate) struct Playouts<'a, G: Game, E> {
    pub scorer: Scorer<'a, G, E>,
    pub rng: Pcg32,
    /// The searching seat.
    pub seat: Seat,
    /// Scratch space for legal moves.
    pub moves: &'a mut Vec<G::Move>,
}

impl<G: Game, E: Evaluator<G>> Playouts<'_, G, E> {
    /// The weight of exploration. An evaluator's verdicts scatter far less than wins and losses.
    pub fn exploration(&self) -> f32 {
        if self.scorer.playout_moves().is_some() { 0.05 } else { 0.8 }
    }

    /// Fills [`Self::moves`] with the legal moves of `state`.
    #[inline]
    pub fn list_moves(&mut self, state: &G::State) {
        self.moves.clear();
        self.scorer.game.legal_moves(state, self.moves);
    }

    /// Fills [`Self::moves`] with the legal moves of any acting seat.
    #[inline]
    pub fn list_moves_of(&mut self, state: &G::State, seat: Seat) {
        self.moves.clear();
        self.scorer.game.legal_moves_for(state, seat, self.moves);
    }

    /// Plays on from `state`, which `last_mover` brought about, and says what each seat got.
    #[inline]
    pub fn run(&mut self, state: &mut G::State, last_mover: Seat) -> Rewards {
        match self.scorer.playout_moves() {
            Some(count) => self.play_greedily(state, count, last_mover),
            None => play_randomly(self.scorer.game, state, &mut self.rng, self.moves),
        }
        self.scorer.rewards(state)
    }

    /// Makes `count` moves and then finishes the round. Whoever moved last looks best to an
    /// evaluator, so verdicts compare only if all are given as the searching seat's turn begins.
    fn play_greedily(&mut self, state: &mut G::State, count: u32, mut last_mover: Seat) {
        let game = self.scorer.game;
        for made in 0..count.saturating_add(LONGEST_ROUND) {
            let Some(mover) = game.to_move(state) else { break };
            let to_act = game.to_act(state);
            let is_new_turn = last_mover != mover || game.seats() == 1 || to_act.len() > 1;
            if made >= count && to_act.contains(self.seat) && is_new_turn {
                break;
            }
            if to_act.len() > 1 {
                self.play_step_greedily(state, to_act);
                continue;
            }
            self.list_moves(state);
            let choice = self.scorer.best_move(state, mover, self.moves, &mut self.rng);
            game.apply(state, choice);
            last_mover = mover;
        }
    }

    /// All choose before any moves, so that none answers another's secret.
    fn play_step_greedily(&mut self, state: &mut G::State, seats: Seats) {
        let mut choices = [None; MAX_SEATS];
        for seat in seats {
            self.list_moves_of(state, seat);
            choices[seat] = Some(self.scorer.best_move(state, seat, self.moves, &mut self.rng));
        }
        for (seat, choice) in seats.into_iter().zip(choices.into_iter().flatten()) {
            self.scorer.game.apply_for(state, seat, choice);
        }
    }
}
