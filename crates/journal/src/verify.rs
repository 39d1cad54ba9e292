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

    pub(crate) fn of(start: Match, entries: &[Stored<EntryKind>]) -> Result<Self, Error> {
        let is_move = |entry: &Stored<EntryKind>| matches!(entry.content, EntryKind::Move(_));
        let rules = start.rules().clone();
        let fault = match check(start, entries).map_err(|fault| Error::explain(fault, &rules)) {
            Ok(()) => None,
            Err(Error::Damaged(fault)) => Some(fault),
            Err(outdated) => return Err(outdated),
        };
        Ok(Self {
            moves: entries.iter().map(|entry| u32::from(is_move(entry))).sum(),
            finished: !entries.iter().all(is_move),
            fault,
        })
    }
}

fn check(mut position: Match, entries: &[Stored<EntryKind>]) -> Result<(), Fault> {
    let mut ended = false;
    for (number, entry) in (1..).zip(entries) {
        let checked = match &entry.content {
            _ if ended => Err(FaultKind::AfterEnding),
            _ if entry.number != number => Err(FaultKind::Gap),
            EntryKind::Move(stored) => replay::step(&mut position, stored).map(drop),
            EntryKind::Ending(stored) => {
                ended = true;
                check_ending(&position, stored)
            }
        };
        checked.map_err(|kind| kind.at(number))?;
    }
    if !ended && position.outcome().is_some() {
        return Err(FaultKind::EndingMissing.at(position.position() + 1));
    }
    Ok(())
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
