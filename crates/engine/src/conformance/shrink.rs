//! Looks for a shorter match that breaks the same promise.

use super::{
    promise::{Promise, Violation, guarded},
    walk::{Effort, Subject, Walk},
};
use crate::Game;

const SHORT_PREFIXES: usize = 32;
/// Bounds on the search: the matches tried, and the moves in all of them.
const MOST_ATTEMPTS: usize = 1000;
const MOST_MOVES: usize = 200_000;

/// A match whose last move or last position breaks a promise.
pub struct Counterexample<G: Game> {
    pub seed: u64,
    pub moves: Vec<G::Move>,
    /// How hard one must look at the end to see it.
    pub effort: Effort,
    pub violation: Violation,
}

impl<G: Game> Counterexample<G> {
    /// Tries the first few prefixes, then leaves out ever shorter runs of moves.
    pub fn shrink(&mut self, subject: &mut Subject<G>) {
        if self.violation.promise == Promise::MoveLimit {
            return;
        }
        for length in 0..self.moves.len().min(SHORT_PREFIXES) {
            if self.adopt(subject, self.moves[..length].to_vec()) {
                break;
            }
        }
        let mut attempts = MOST_ATTEMPTS.min(MOST_MOVES / self.moves.len().max(1));
        let mut run = self.moves.len();
        while run > 0 && attempts > 0 {
            let length = self.moves.len();
            let starts = (0..=length - run).rev().step_by(run.div_ceil(4)).take(attempts);
            let shortened = starts.inspect(|_| attempts -= 1).any(|start| {
                self.adopt(subject, [&self.moves[..start], &self.moves[start + run..]].concat())
            });
            // Short runs are all tried, since a round of all seats must go as a whole.
            let round = subject.game.seats().max(4);
            run = match run {
                _ if shortened => run.max(round).min(self.moves.len()),
                _ if run <= round => run - 1,
                _ => (run / 2).max(round),
            };
        }
    }

    /// Takes `candidate`, without the moves that are now illegal, if it breaks the same promise.
    fn adopt(&mut self, subject: &mut Subject<G>, candidate: Vec<G::Move>) -> bool {
        let effort_at = |made| if made == candidate.len() { self.effort } else { Effort::Quick };
        let mut made = Vec::new();
        let result = guarded(|| {
            let mut walk = Walk::start(subject, self.seed, effort_at(0))?;
            for (index, &choice) in candidate.iter().enumerate() {
                if walk.legal.contains(&choice) {
                    made.push(choice);
                    walk.step(subject, choice, effort_at(index + 1))?;
                }
            }
            Ok(())
        });
        match result {
            Err(violation) if violation.promise == self.violation.promise => {
                (self.moves, self.violation) = (made, violation);
                true
            }
            _ => false,
        }
    }
}
