//! Replays a whole match from its seed.

use parlour_catalog::Match;

use crate::{EndingEntry, EntryKind, Error, Fault, FaultKind, Stored, replay};

/// What a replay of every stored entry found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verification {
    /// The number of moves stored.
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
}

impl Verifier {
    pub fn new(start: Match) -> Self {
        let found = Verification { moves: 0, finished: false, fault: None };
        Self { position: start, found, entries: 0 }
    }

    pub fn check_all(mut self, entries: &[Stored<EntryKind>]) -> Self {
        for entry in entries {
            self.entries += 1;
            if self.found.fault.is_none() {
                self.found.fault = self.check(entry).err().map(|kind| kind.at(self.entries));
            }
            match entry.content {
                EntryKind::Move(_) => self.found.moves += 1,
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
            EntryKind::Move(stored) => replay::step(&mut self.position, stored).map(drop),
            EntryKind::Ending(stored) => check_ending(&self.position, stored),
        }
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
