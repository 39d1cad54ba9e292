//! Plays stored moves again, and holds each to what was stored with it.

use parlour_catalog::{Match, MoveRecord, Played, Rules};
use serde_json::Value;

use crate::{
    Action, Error, FaultKind, Header, MadeAction, MadeMove, Move, SNAPSHOT_INTERVAL, Stored,
    TakebackEntry,
};

/// A position, and what led to it.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The match, secrets and all.
    pub position: Match,
    /// The move with its event, or the takeback. There is none at the start.
    pub last: Option<MadeAction>,
}

/// The entries to play to reach a position: from a snapshot's number, or from 0, the start.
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

    /// Plays the range from `actions`, which are in order and may reach beyond it.
    pub fn replay(
        self,
        rules: &Rules,
        header: &Header,
        actions: &[Stored<Action>],
    ) -> Result<Frame, Error> {
        self.replay_with(rules, header, actions, |_| {})
    }

    /// What happened in the range after position `after`.
    pub fn actions_after(
        self,
        after: u32,
        rules: &Rules,
        header: &Header,
        actions: &[Stored<Action>],
    ) -> Result<Vec<MadeAction>, Error> {
        let mut made = Vec::new();
        self.replay_with(rules, header, actions, |frame| {
            made.extend(frame.last.clone().filter(|_| frame.position.position() > after));
        })?;
        Ok(made)
    }

    fn replay_with(
        self,
        rules: &Rules,
        header: &Header,
        actions: &[Stored<Action>],
        mut each: impl FnMut(&Frame),
    ) -> Result<Frame, Error> {
        let find = |number| {
            let index = actions.binary_search_by_key(&number, |stored| stored.number);
            index.map(|index| &actions[index].content).map_err(|_| FaultKind::Gap)
        };
        let at = |number| move |kind: FaultKind| Error::explain(kind.at(number), rules);
        let position = match self.from {
            0 => header.start(rules)?,
            from => find(from).and_then(|stored| restore(rules, from, stored)).map_err(at(from))?,
        };
        let mut frame = Frame { position, last: None };
        for number in self.from + 1..=self.to {
            let made = find(number).and_then(|stored| advance(&mut frame.position, stored));
            frame.last = Some(made.map_err(at(number))?);
            each(&frame);
        }
        Ok(frame)
    }
}

/// The match at position `number`, from the snapshot of the entry that led there.
fn restore(rules: &Rules, number: u32, stored: &Action) -> Result<Match, FaultKind> {
    let (snapshot, moves) = match stored {
        Action::Move(made) => (made.snapshot.as_deref(), made.moves_made.unwrap_or(number)),
        Action::Takeback(takeback) => (Some(&*takeback.snapshot), takeback.moves_made),
    };
    let snapshot = snapshot.ok_or(FaultKind::SnapshotMissing)?;
    Ok(from_snapshot(rules, snapshot, moves, stored.hash())?.at_position(number))
}

fn from_snapshot(rules: &Rules, snapshot: &str, moves: u32, hash: u64) -> Result<Match, FaultKind> {
    let restored = rules.restore(snapshot, moves).ok();
    restored.filter(|position| position.hash() == hash).ok_or(FaultKind::SnapshotSwapped)
}

fn advance(position: &mut Match, stored: &Action) -> Result<MadeAction, FaultKind> {
    Ok(match stored {
        Action::Move(made) => {
            MadeAction::Move(MadeMove { played: step(position, made)?, mover: made.by })
        }
        Action::Takeback(stored) => {
            take_back(position, stored)?;
            MadeAction::Takeback(stored.takeback)
        }
    })
}

/// Goes to a takeback's state. Only a verification checks that the match has been there before.
pub(crate) fn take_back(position: &mut Match, stored: &TakebackEntry) -> Result<(), FaultKind> {
    let TakebackEntry { snapshot, moves_made, hash, .. } = stored;
    position.take_back(from_snapshot(position.rules(), snapshot, *moves_made, *hash)?);
    Ok(())
}

/// Makes a stored move, and checks all that was stored with it.
pub(crate) fn step(position: &mut Match, stored: &Move) -> Result<Played, FaultKind> {
    let played = make(position, stored)?;
    match &stored.snapshot {
        Some(_) if stored.moves_made.unwrap_or(position.position()) != position.moves_made() => {
            return Err(FaultKind::SnapshotSwapped);
        }
        Some(snapshot) => check_snapshot(position, snapshot)?,
        None if position.position().is_multiple_of(SNAPSHOT_INTERVAL) => {
            return Err(FaultKind::SnapshotMissing);
        }
        None => {}
    }
    Ok(played)
}

/// As [`step`], for a move that was read without its snapshot.
pub(crate) fn make(position: &mut Match, stored: &Move) -> Result<Played, FaultKind> {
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
