//! Plays stored moves again, and holds each to what was stored with it.

use parlour_catalog::{Match, MoveRecord, Played, Rules};
use serde_json::Value;

use crate::{Error, Fault, FaultKind, MadeMove, Move, SNAPSHOT_INTERVAL, Stored};

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The match after the move, secrets and all.
    pub position: Match,
    /// The move with its event, and who made it. There is none at the start.
    pub last: Option<MadeMove>,
}

/// The moves to play to reach a position: from a snapshot's number, or from 0, the set-up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveRange {
    pub from: u32,
    pub to: u32,
}

impl MoveRange {
    pub fn for_position(to: u32) -> Self {
        Self { from: to - to % SNAPSHOT_INTERVAL, to }
    }

    /// An event comes only from playing its move, so this starts before the move.
    pub fn for_frame(to: u32) -> Self {
        Self { from: Self::for_position(to.saturating_sub(1)).from, to }
    }

    /// Plays the range from `moves`, which are in order and may reach beyond it.
    pub fn replay(self, rules: &Rules, seed: u64, moves: &[Stored<Move>]) -> Result<Frame, Error> {
        self.replay_with(rules, seed, moves, |_| {})
    }

    /// The moves of the range that come after position `after`, with their events.
    pub fn moves_after(
        self,
        after: u32,
        rules: &Rules,
        seed: u64,
        moves: &[Stored<Move>],
    ) -> Result<Vec<MadeMove>, Error> {
        let mut made = Vec::new();
        self.replay_with(rules, seed, moves, |frame| {
            made.extend(frame.last.clone().filter(|_| frame.position.position() > after));
        })?;
        Ok(made)
    }

    fn replay_with(
        self,
        rules: &Rules,
        seed: u64,
        moves: &[Stored<Move>],
        each: impl FnMut(&Frame),
    ) -> Result<Frame, Error> {
        self.play(rules, seed, moves, each).map_err(|fault| Error::explain(fault, rules))
    }

    fn play(
        self,
        rules: &Rules,
        seed: u64,
        moves: &[Stored<Move>],
        mut each: impl FnMut(&Frame),
    ) -> Result<Frame, Fault> {
        let find = |number| {
            let index = moves.binary_search_by_key(&number, |stored| stored.number);
            index.map(|index| &moves[index].content).map_err(|_| FaultKind::Gap.at(number))
        };
        let position = match self.from {
            0 => rules.start(seed),
            from => restore(rules, from, find(from)?).map_err(|kind| kind.at(from))?,
        };
        let mut frame = Frame { position, last: None };
        for number in self.from + 1..=self.to {
            let stored = find(number)?;
            let played = step(&mut frame.position, stored).map_err(|kind| kind.at(number))?;
            frame.last = Some(MadeMove { played, mover: stored.by });
            each(&frame);
        }
        Ok(frame)
    }
}

fn restore(rules: &Rules, number: u32, stored: &Move) -> Result<Match, FaultKind> {
    let snapshot = stored.snapshot.as_deref().ok_or(FaultKind::SnapshotMissing)?;
    let restored = rules.restore(snapshot, number).ok();
    restored.filter(|position| position.hash() == stored.hash).ok_or(FaultKind::SnapshotSwapped)
}

/// Makes a stored move, and checks all that was stored with it.
pub(crate) fn step(position: &mut Match, stored: &Move) -> Result<Played, FaultKind> {
    position.to_move().ok_or(FaultKind::IllegalMove)?;
    if !position.to_act().contains(stored.seat) {
        return Err(FaultKind::WrongSeat);
    }
    let before = position.clone();
    let Ok(played) = position.replay(stored.record()) else {
        let legal = before.legal_moves_for(stored.seat).contains(&stored.text);
        return Err(if legal { FaultKind::Chance } else { FaultKind::IllegalMove });
    };
    if position.hash() != stored.hash {
        return Err(explain_hash(&before, stored));
    }
    if played.chance != stored.chance {
        return Err(FaultKind::Chance);
    }
    if played.private.is_some() != stored.public_form.is_some() {
        return Err(FaultKind::Privacy);
    }
    match &stored.snapshot {
        Some(snapshot) => check_snapshot(position, snapshot)?,
        None if position.position().is_multiple_of(SNAPSHOT_INTERVAL) => {
            return Err(FaultKind::SnapshotMissing);
        }
        None => {}
    }
    Ok(played)
}

fn explain_hash(before: &Match, stored: &Move) -> FaultKind {
    let fits_the_hash = |text: &String| {
        let mut after = before.clone();
        after.replay(MoveRecord { text, ..stored.record() }).is_ok() && after.hash() == stored.hash
    };
    if before.legal_moves_for(stored.seat).iter().any(fits_the_hash) {
        FaultKind::OtherMove
    } else {
        FaultKind::Hash
    }
}

/// Compares values and not text, since `jsonb` keeps neither spaces nor the order of keys.
pub(crate) fn check_snapshot(position: &Match, snapshot: &str) -> Result<(), FaultKind> {
    let parse = |json: &str| serde_json::from_str::<Value>(json).ok();
    match parse(snapshot) {
        None => Err(FaultKind::SnapshotMissing),
        stored if stored == parse(&position.snapshot_json()) => Ok(()),
        Some(_) => Err(FaultKind::SnapshotSwapped),
    }
}
