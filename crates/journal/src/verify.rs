//! Replays a whole match from its start.

use parlour_catalog::{Match, Rules};
use parlour_engine::Seat;

use crate::takeback::Standing;
use crate::{
    EndingEntry, EntryKind, Error, Fault, FaultKind, Header, Move, Stored, TakebackEntry, replay,
};

/// What a replay of every stored entry found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verification {
    /// The number of moves and takebacks stored.
    pub moves: u32,
    /// Whether an ending is stored.
    pub finished: bool,
    /// The first entry that differs, if any does.
    pub fault: Option<Fault>,
}

impl Verification {
    /// Whether everything that is stored follows from the header and the rules.
    pub fn is_verified(&self) -> bool {
        self.fault.is_none()
    }
}

/// A replay under way, which is given a match's entries in order, a few at a time.
pub(crate) struct Verifier {
    position: Match,
    found: Verification,
    entries: u32,
    is_rated: bool,
    hash: u64,
    standing: Standing<Before>,
}

/// What a takeback must have, to undo a move.
#[derive(PartialEq)]
struct Before {
    seat: Seat,
    moves_made: u32,
    hash: u64,
}

impl Verifier {
    pub fn new(header: &Header, rules: &Rules) -> Result<Self, Error> {
        let (position, is_rated) = (header.start(rules)?, header.rated == Some(true));
        let found = Verification { moves: 0, finished: false, fault: None };
        let (hash, standing) = (position.hash(), Standing::new());
        Ok(Self { position, found, entries: 0, is_rated, hash, standing })
    }

    pub fn check_all(mut self, entries: &[Stored<EntryKind>]) -> Self {
        for entry in entries {
            self.entries += 1;
            if self.found.fault.is_none() {
                self.found.fault = self.check(entry).err().map(|kind| kind.at(self.entries));
            }
            match entry.content {
                EntryKind::Move(_) | EntryKind::Takeback(_) => self.found.moves += 1,
                EntryKind::Ending(_) => self.found.finished = true,
            }
        }
        self
    }

    pub fn finish(self) -> Result<Verification, Error> {
        let Self { position, found, .. } = self;
        let lacks_ending = !found.finished && position.outcome().is_some();
        let missing = lacks_ending.then(|| FaultKind::EndingMissing.at(position.position() + 1));
        match found.fault.or(missing).map(|fault| Error::explain(fault, position.rules())) {
            None => Ok(found),
            Some(Error::Damaged(fault)) => Ok(Verification { fault: Some(fault), ..found }),
            Some(outdated) => Err(outdated),
        }
    }

    fn check(&mut self, entry: &Stored<EntryKind>) -> Result<(), FaultKind> {
        match &entry.content {
            _ if self.found.finished => Err(FaultKind::AfterEnding),
            _ if entry.number != self.entries => Err(FaultKind::Gap),
            EntryKind::Move(stored) => self.check_move(stored),
            EntryKind::Takeback(stored) => self.check_takeback(stored),
            EntryKind::Ending(stored) => check_ending(&self.position, stored),
        }
    }

    fn check_move(&mut self, stored: &Move) -> Result<(), FaultKind> {
        let (moves_made, hash) = (self.position.moves_made(), self.hash);
        self.standing.push(self.entries, Before { seat: stored.seat, moves_made, hash });
        self.hash = stored.hash;
        replay::step(&mut self.position, stored).map(drop)
    }

    fn check_takeback(&mut self, stored: &TakebackEntry) -> Result<(), FaultKind> {
        let &TakebackEntry { takeback, moves_made, hash, .. } = stored;
        let due = (takeback.to + 1, Before { seat: takeback.seat, moves_made, hash });
        let is_allowed = !self.is_rated && self.position.outcome().is_none();
        if !is_allowed || self.standing.take_back(takeback.to) != Some(due) {
            return Err(FaultKind::Takeback);
        }
        self.hash = hash;
        replay::take_back(&mut self.position, stored)
    }
}

fn check_ending(last: &Match, stored: &EndingEntry) -> Result<(), FaultKind> {
    if !stored.is_possible(last) {
        return Err(FaultKind::WrongResult);
    }
    if *stored == EndingEntry::without_rules() {
        return Ok(());
    }
    replay::check_snapshot(last, &stored.snapshot)
}
