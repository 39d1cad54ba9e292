//! A whole match as it is stored, wherever that is, and what can be replayed from it.

use parlour_catalog::{Catalog, Rules};
use parlour_engine::Seats;

use crate::last_turn::Run;
use crate::replay::MoveRange;
use crate::takeback::Standing;
use crate::verify::Verifier;
use crate::{
    Action, EndingEntry, EntryKind, Error, Frame, LastTurn, MadeAction, Move, Mover, Outline,
    SNAPSHOT_INTERVAL, Step, Stored, StoredHeader, Undoable, Verification,
};

/// How many of the last moves and takebacks a [`Resumed`] has.
pub const RECENT_MOVES: u32 = 32;

// The recent moves must reach back to the snapshot that the last frame starts from.
const _: () = assert!(RECENT_MOVES > SNAPSHOT_INTERVAL);

/// All that is stored of a match, unchecked and with its secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its header.
    pub header: StoredHeader,
    /// Its moves and takebacks, in order.
    pub actions: Vec<Stored<Action>>,
    /// Its ending, once it has one.
    pub ending: Option<Stored<EndingEntry>>,
}

/// What it takes to carry on with a match.
#[derive(Clone, Debug)]
pub struct Resumed {
    /// Its header.
    pub header: StoredHeader,
    /// Its latest position, and what led there.
    pub frame: Frame,
    /// Its last [`RECENT_MOVES`] moves and takebacks, in order.
    pub recent: Vec<Stored<Action>>,
    /// Each seat's latest move, taken back or not.
    pub last_moves: Vec<Option<LastOwn>>,
    /// What is left to take back.
    pub undoable: Undoable,
    /// Its ending, once it has one.
    pub ending: Option<Stored<EndingEntry>>,
}

/// A seat's latest move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastOwn {
    /// The position that it led to.
    pub number: u32,
    /// What the seat had left in its time bank after it.
    pub bank_ms: Option<u32>,
    /// The position that the last move of the seat's own person led to, or 0.
    pub by_player: u32,
}

impl Record {
    /// The match with these entries, which are in order.
    pub fn new(header: StoredHeader, entries: Vec<Stored<EntryKind>>) -> Self {
        let (actions, ending) = split(entries);
        Self { header, actions, ending }
    }

    /// The number of its latest position.
    pub fn latest(&self) -> u32 {
        self.actions.last().map_or(0, |last| last.number)
    }

    /// The moves that were not taken back. They lead from its start to its latest state.
    pub fn standing_moves(&self) -> Vec<Stored<&Move>> {
        let mut standing = Standing::new();
        for &Stored { number, at, ref content } in &self.actions {
            match content {
                Action::Move(content) => standing.push(number, Stored { number, at, content }),
                Action::Takeback(takeback) => drop(standing.take_back(takeback.to)),
            }
        }
        standing.into_moves()
    }

    /// For each of its actions, whether that is a move that was taken back.
    pub fn taken_back(&self) -> Vec<bool> {
        let mut standing = self.standing_moves().into_iter().peekable();
        let is_taken_back = |action: &Stored<Action>| {
            standing.next_if(|made| made.number == action.number).is_none()
                && action.as_move().is_some()
        };
        self.actions.iter().map(is_taken_back).collect()
    }

    /// Replays the match from its start, and compares all that is stored.
    pub fn verify(&self, catalog: &Catalog) -> Result<Verification, Error> {
        let actions = self.actions.iter().map(|action| action.clone().map(EntryKind::from));
        let ending = self.ending.clone().map(|ending| ending.map(EntryKind::Ending));
        let entries: Vec<_> = actions.chain(ending).collect();
        Verifier::new(&self.header, &self.header.rules(catalog)?)?.check_all(&entries).finish()
    }

    /// The match at position `number`, with what led there.
    pub fn frame(&self, catalog: &Catalog, number: u32) -> Result<Frame, Error> {
        let (rules, moves) = (self.header.rules(catalog)?, self.latest());
        if number > moves {
            return Err(Error::PastTheEnd { asked: number, moves });
        }
        MoveRange::for_frame(number).replay(&rules, &self.header, &self.actions)
    }

    /// What led from position `after` to position `to`.
    pub fn played(&self, catalog: &Catalog, after: u32, to: u32) -> Result<Vec<MadeAction>, Error> {
        let range = MoveRange { to, ..MoveRange::for_position(after) };
        range.actions_after(after, &self.header.rules(catalog)?, &self.header, &self.actions)
    }

    /// The last turn that any of `seats` has had, if a move of theirs stands.
    pub fn last_turn(&self, catalog: &Catalog, seats: Seats) -> Result<Option<LastTurn>, Error> {
        let Some(run) = self.last_run(seats) else { return Ok(None) };
        let start = self.frame(catalog, run.start)?.position;
        run.last_turn(start).map(Some)
    }

    pub(crate) fn last_run(&self, seats: Seats) -> Option<Run> {
        Run::last_of(&self.standing_moves(), seats, self.header.seats.len() == 1, self.latest())
    }

    /// The latest state of the match.
    pub fn resume(mut self, catalog: &Catalog) -> Result<Resumed, Error> {
        let last_moves = last_moves(self.header.seats.len(), &self.actions);
        let undoable = Undoable::after(self.actions.iter().map(|it| match &it.content {
            Action::Move(made) => (it.number, made.seat, None),
            Action::Takeback(takeback) => (it.number, takeback.seat, Some(takeback.to)),
        }));
        let older = self.actions.len().saturating_sub(RECENT_MOVES as usize);
        let (rules, recent) = (self.header.rules(catalog)?, self.actions.split_off(older));
        let resumed = Resumed::replay(&rules, self.header, recent, last_moves, self.ending)?;
        Ok(Resumed { undoable, ..resumed })
    }

    /// Its outline, once it has ended.
    pub fn outline(&self) -> Option<Outline> {
        let ending = self.ending.as_ref()?;
        let step = |made: Stored<&Move>| Step {
            number: made.number,
            seat: made.seat,
            by: made.by,
            at: made.at,
            is_private: made.public_form.is_some(),
        };
        Some(Outline {
            header: self.header.clone(),
            steps: self.standing_moves().into_iter().map(step).collect(),
            ended_at: ending.at,
            ending: ending.ending.clone(),
        })
    }
}

impl Resumed {
    /// Its `undoable` is that of a match with no takebacks.
    pub(crate) fn replay(
        rules: &Rules,
        header: StoredHeader,
        recent: Vec<Stored<Action>>,
        last_moves: Vec<Option<LastOwn>>,
        ending: Option<Stored<EndingEntry>>,
    ) -> Result<Self, Error> {
        let length = recent.last().map_or(0, |last| last.number);
        let frame = MoveRange::for_frame(length).replay(rules, &header, &recent)?;
        let movers = (0..last_moves.len()).filter(|&seat| last_moves[seat].is_some()).collect();
        let undoable = Undoable { movers, takebacks: 0 };
        Ok(Self { header, frame, recent, last_moves, undoable, ending })
    }
}

/// Each seat's latest move among `actions`.
pub(crate) fn last_moves(seats: usize, actions: &[Stored<Action>]) -> Vec<Option<LastOwn>> {
    let last_of = |seat| {
        let moves = actions.iter().rev().filter_map(|it| Some((it.number, it.as_move()?)));
        let mut own = moves.filter(|(_, made)| made.seat == seat).peekable();
        let &(number, last) = own.peek()?;
        let by_player = own.find(|(_, made)| made.by == Mover::Player).map_or(0, |it| it.0);
        Some(LastOwn { number, bank_ms: last.bank_ms, by_player })
    };
    (0..seats).map(last_of).collect()
}

/// Sorts entries into the actions and the ending.
pub(crate) fn split(
    entries: Vec<Stored<EntryKind>>,
) -> (Vec<Stored<Action>>, Option<Stored<EndingEntry>>) {
    let (mut actions, mut ending) = (Vec::with_capacity(entries.len()), None);
    for Stored { number, at, content } in entries {
        let content = match content {
            EntryKind::Move(made) => Action::Move(made),
            EntryKind::Takeback(takeback) => Action::Takeback(takeback),
            EntryKind::Ending(content) => {
                ending = Some(Stored { number, at, content });
                continue;
            }
        };
        actions.push(Stored { number, at, content });
    }
    (actions, ending)
}
