//! What a position is worth, finished or not, with or without an evaluator.

use std::cmp::Ordering;

use parlour_engine::{Evaluator, Game, MAX_SEATS, Outcome, Pcg32, Seat};

use crate::reward::{self, Rewards};

/// The value of a won match: beyond any difference of two strengths.
pub(crate) const WIN: i64 = 1 << 40;

/// A game, and its evaluator if it has one.
pub(crate) struct Scorer<'a, G, E> {
    pub game: &'a G,
    evaluator: Option<E>,
}

/// The scorer for one of a game's profiles.
pub(crate) fn scorer<G: Game>(game: &G, profile: usize) -> Scorer<'_, G, impl Evaluator<G>> {
    Scorer { game, evaluator: game.evaluator(profile) }
}

impl<G: Game, E: Evaluator<G>> Scorer<'_, G, E> {
    /// The evaluator's clear lead, which is at least 1.
    #[inline]
    pub fn clear_lead(&self) -> i64 {
        self.evaluator.as_ref().map_or(1, |evaluator| evaluator.clear_lead().max(1).into())
    }

    /// How many moves a playout makes before the evaluator is trusted, if it ever is.
    #[inline]
    pub fn playout_moves(&self) -> Option<u32> {
        self.evaluator.as_ref()?.playout_moves()
    }

    /// How far `seat` is ahead of its best rival: [`WIN`] if it won, and 0 with no evaluator.
    #[inline]
    pub fn value(&self, state: &G::State, seat: Seat) -> i64 {
        match self.game.outcome(state) {
            Some(outcome) => final_value(outcome, seat),
            None => self.lead(&self.strengths(state), seat),
        }
    }

    /// Each seat's reward: its score if the match is over, and otherwise its squashed lead.
    #[inline]
    pub fn rewards(&self, state: &G::State) -> Rewards {
        if let Some(outcome) = self.game.outcome(state) {
            return reward::of_outcome(outcome);
        }
        let strengths = self.strengths(state);
        std::array::from_fn(|seat| reward::of_lead(self.lead(&strengths, seat), self.clear_lead()))
    }

    /// The move after which `seat` has the best value. `moves` is not empty.
    pub fn best_move(
        &self,
        state: &G::State,
        seat: Seat,
        moves: &[G::Move],
        rng: &mut Pcg32,
    ) -> G::Move {
        let value = |choice| self.value(&self.after(state, choice), seat);
        pick_best(moves.iter().copied(), value, rng).unwrap_or(moves[0])
    }

    /// The state that a move leads to.
    #[inline]
    pub fn after(&self, state: &G::State, choice: G::Move) -> G::State {
        let mut next = state.clone();
        self.game.apply(&mut next, choice);
        next
    }

    #[inline]
    fn strengths(&self, state: &G::State) -> [i64; MAX_SEATS] {
        std::array::from_fn(|seat| match &self.evaluator {
            Some(evaluator) if seat < self.game.seats() => evaluator.strength(state, seat).into(),
            _ => 0,
        })
    }

    #[inline]
    fn lead(&self, strengths: &[i64; MAX_SEATS], seat: Seat) -> i64 {
        let rivals = (0..self.game.seats()).filter(|&rival| rival != seat);
        strengths[seat] - rivals.map(|rival| strengths[rival]).max().unwrap_or(0)
    }
}

/// [`WIN`] for a sole winner, 0 for a tie and its negative for a loser.
#[inline]
pub(crate) fn final_value(outcome: Outcome, seat: Seat) -> i64 {
    match outcome.share(seat) {
        Outcome::WHOLE => WIN,
        0 => -WIN,
        _ => 0,
    }
}

/// The item with the greatest key, drawn uniformly among equals.
#[inline]
pub(crate) fn pick_best<T: Copy, K: PartialOrd>(
    mut items: impl Iterator<Item = T>,
    key: impl Fn(T) -> K,
    rng: &mut Pcg32,
) -> Option<T> {
    let mut best = items.next()?;
    let (mut best_key, mut equals) = (key(best), 1);
    for item in items {
        let key = key(item);
        match key.partial_cmp(&best_key) {
            Some(Ordering::Greater) => (best, best_key, equals) = (item, key, 1),
            Some(Ordering::Equal) => {
                equals += 1;
                if rng.below(equals) == 0 {
                    best = item;
                }
            }
            _ => {}
        }
    }
    Some(best)
}
