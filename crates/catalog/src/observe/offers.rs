//! What each decision offered, and what was chosen.

use parlour_engine::{Game, Seat, Seats, Turn};

use super::{Restriction, Subjects, Trial};

/// How one subject came up in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// Whether any legal move was ever about it.
    pub was_legal: bool,
    /// The decisions in which a seat could take it or leave it.
    pub offered: u32,
    /// Those in which the seat took it.
    pub chosen: u32,
}

/// Follows the decisions of one match.
pub(super) struct Menu<'a, G: Game> {
    subjects: &'a Subjects,
    offers: Vec<Offers>,
    /// For each subject, the index of its trial under each restriction.
    trials: Vec<[Option<usize>; 2]>,
    /// For each trial, the seats whose play it would already have changed.
    parted: Vec<Seats>,
    /// The number of moves in the present decision, and each one's subjects.
    move_count: usize,
    about: Vec<(G::Move, usize)>,
    /// For each subject, how many of those moves are about it.
    counts: Vec<usize>,
    found: Vec<usize>,
}

impl<'a, G: Game> Menu<'a, G> {
    pub fn new(subjects: &'a Subjects, asked: &[Trial]) -> Self {
        let count = subjects.all.len();
        let mut trials = vec![[None; 2]; count];
        for (index, trial) in asked.iter().enumerate() {
            trials[trial.subject][trial.restriction as usize] = Some(index);
        }
        Self {
            subjects,
            offers: vec![Offers::default(); count],
            trials,
            parted: vec![Seats::NONE; asked.len()],
            move_count: 0,
            about: Vec::new(),
            counts: vec![0; count],
            found: Vec::new(),
        }
    }

    #[inline]
    pub fn read(&mut self, state: &G::State, turn: &Turn<'_, G>) {
        self.move_count = turn.moves.len();
        self.about.clear();
        for &choice in turn.moves.iter().filter(|_| !self.offers.is_empty()) {
            self.subjects.of_move(turn.game, state, (turn.seat, choice), &mut self.found);
            self.about.extend(self.found.iter().map(|&subject| (choice, subject)));
        }
    }

    /// Whether the decision that was read last has only one move.
    pub fn is_forced(&self) -> bool {
        self.move_count == 1
    }

    /// Counts that decision. `part` is told of each trial that first changes this seat's play here.
    #[inline]
    pub fn choose(&mut self, seat: Seat, choice: G::Move, mut part: impl FnMut(usize)) {
        self.found.clear();
        for &(other, subject) in &self.about {
            self.counts[subject] += 1;
            self.found.extend((other == choice).then_some(subject));
        }
        for &(_, subject) in &self.about {
            let count = std::mem::take(&mut self.counts[subject]);
            let offers = &mut self.offers[subject];
            offers.was_legal = true;
            if count == 0 || count == self.move_count {
                continue;
            }
            let is_chosen = self.found.contains(&subject);
            offers.offered += 1;
            offers.chosen += u32::from(is_chosen);
            let broken = if is_chosen { Restriction::Forbid } else { Restriction::Prefer };
            let trial = self.trials[subject][broken as usize];
            if let Some(trial) = trial.filter(|&trial| !self.parted[trial].contains(seat)) {
                self.parted[trial] = self.parted[trial].with(seat);
                part(trial);
            }
        }
    }

    pub fn finish(self) -> Vec<Offers> {
        self.offers
    }
}
