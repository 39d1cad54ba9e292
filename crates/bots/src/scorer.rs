//! What a position is worth, finished or not, with or without an evaluator.

use std::cmp::Ordering;

use parlour_engine::{Evaluator, Game, MAX_SEATS, Outcome, Pcg32, Seat, Seats};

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

    /// How far `seat`'s side is ahead of its best rival: [`WIN`] if it won, and 0 with no evaluator.
    #[inline]
    pub fn value(&self, state: &G::State, seat: Seat) -> i64 {
        match self.game.outcome(state) {
            Some(outcome) if !self.plays_for_points() => final_value(outcome, seat),
            Some(outcome) => {
                final_value(outcome, seat) + self.lead(state, &self.strengths(state), seat)
            }
            None => self.lead(state, &self.strengths(state), seat),
        }
    }

    /// Each seat's reward: its score if the match is over, and otherwise its squashed lead.
    #[inline]
    pub fn rewards(&self, state: &G::State) -> Rewards {
        let outcome = self.game.outcome(state);
        if let Some(outcome) = outcome.filter(|_| !self.plays_for_points()) {
            return reward::of_outcome(outcome);
        }
        let strengths = self.strengths(state);
        let mut rewards = Rewards::default();
        for (seat, reward) in rewards.iter_mut().enumerate().take(self.game.seats()) {
            *reward = reward::of_lead(self.lead(state, &strengths, seat), self.clear_lead());
        }
        outcome.map_or(rewards, |outcome| reward::mean(rewards, reward::of_outcome(outcome)))
    }

    /// With nobody to beat, points tell a near loss from a hopeless one, and a good win from a poor one.
    #[inline]
    fn plays_for_points(&self) -> bool {
        self.game.is_cooperative() && self.evaluator.is_some()
    }

    /// The move after which `seat` has the best value. `moves` is not empty.
    pub fn best_move(
        &self,
        state: &G::State,
        seat: Seat,
        moves: &[G::Move],
        rng: &mut Pcg32,
    ) -> G::Move {
        let value = |choice| self.value(&self.after_move_of(state, seat, choice), seat);
        pick_best(moves.iter().copied(), value, rng).unwrap_or(moves[0])
    }

    /// The state that a move leads to.
    #[inline]
    pub fn after(&self, state: &G::State, choice: G::Move) -> G::State {
        let mut next = state.clone();
        self.game.apply(&mut next, choice);
        next
    }

    /// The state that a move of any acting seat leads to.
    #[inline]
    pub fn after_move_of(&self, state: &G::State, seat: Seat, choice: G::Move) -> G::State {
        let mut next = state.clone();
        self.game.apply_for(&mut next, seat, choice);
        next
    }

    #[inline]
    fn strengths(&self, state: &G::State) -> [i64; MAX_SEATS] {
        let mut strengths = [0; MAX_SEATS];
        if let Some(evaluator) = &self.evaluator {
            for (seat, strength) in strengths.iter_mut().enumerate().take(self.game.seats()) {
                *strength = evaluator.strength(state, seat).into();
            }
        }
        strengths
    }

    /// A team is as strong as its members are on average.
    #[inline]
    fn lead(&self, state: &G::State, strengths: &[i64; MAX_SEATS], seat: Seat) -> i64 {
        let of_side = |seat| match self.game.team(state, seat) {
            team if team == Seats::only(seat) => strengths[seat],
            team => team.into_iter().map(|one| strengths[one]).sum::<i64>() / team.len() as i64,
        };
        let own = self.game.team(state, seat);
        let rivals = (0..self.game.seats()).filter(|&rival| !own.contains(rival));
        of_side(seat) - rivals.map(of_side).max().unwrap_or(0)
    }
}

/// [`WIN`] for an outright winner, 0 for a tie and its negative for a loser.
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
