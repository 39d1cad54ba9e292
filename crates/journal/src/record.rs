//! A whole match as it is stored, wherever that is, and what can be replayed from it.

use parlour_catalog::{Catalog, Rules};
use parlour_engine::Seat;

use crate::replay::MoveRange;
use crate::verify::Verifier;
use crate::{
    EndingEntry, EntryKind, Error, Frame, MadeMove, Move, Outline, SNAPSHOT_INTERVAL, Step, Stored,
    StoredHeader, Verification,
};

/// How many of the last moves a [`Resumed`] has.
pub const RECENT_MOVES: u32 = 32;

// The recent moves must reach back to the snapshot that the last frame starts from.
const _: () = assert!(RECENT_MOVES > SNAPSHOT_INTERVAL);

/// All that is stored of a match, unchecked and with its secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its header.
    pub header: StoredHeader,
    /// Its moves, in order.
    pub moves: Vec<Stored<Move>>,
    /// Its ending, once it has one.
    pub ending: Option<Stored<EndingEntry>>,
}

/// What it takes to carry on with a match.
#[derive(Clone, Debug)]
pub struct Resumed {
    /// Its header.
    pub header: StoredHeader,
    /// Its latest position and move.
    pub frame: Frame,
    /// Its last [`RECENT_MOVES`] moves, in order.
    pub recent: Vec<Stored<Move>>,
    /// The seats that have made no move at all.
    pub yet_to_move: Vec<Seat>,
    /// Its ending, once it has one.
    pub ending: Option<Stored<EndingEntry>>,
}

impl Record {
    /// The match with these entries, which are in order.
    pub fn new(header: StoredHeader, entries: Vec<Stored<EntryKind>>) -> Self {
        let (moves, ending) = split(entries);
        Self { header, moves, ending }
    }

    /// Replays the match from its seed, and compares all that is stored.
    pub fn verify(&self, catalog: &Catalog) -> Result<Verification, Error> {
        let moves = self.moves.iter().map(|made| made.clone().map(EntryKind::Move));
        let ending = self.ending.clone().map(|ending| ending.map(EntryKind::Ending));
        let entries: Vec<_> = moves.chain(ending).collect();
        let start = self.header.rules(catalog)?.start(self.header.seed);
        Verifier::new(start).check_all(&entries).finish()
    }

    /// The match after `number` moves, with the last of them and its event.
    pub fn frame(&self, catalog: &Catalog, number: u32) -> Result<Frame, Error> {
        let (rules, moves) = (self.header.rules(catalog)?, self.moves.len() as u32);
        if number > moves {
            return Err(Error::PastTheEnd { asked: number, moves });
        }
        MoveRange::for_frame(number).replay(&rules, self.header.seed, &self.moves)
    }

    /// The moves that led from position `after` to position `to`, with their events.
    pub fn played(&self, catalog: &Catalog, after: u32, to: u32) -> Result<Vec<MadeMove>, Error> {
        let range = MoveRange { to, ..MoveRange::for_position(after) };
        range.moves_after(after, &self.header.rules(catalog)?, self.header.seed, &self.moves)
    }

    /// The latest state of the match.
    pub fn resume(mut self, catalog: &Catalog) -> Result<Resumed, Error> {
        let older = self.moves.len().saturating_sub(RECENT_MOVES as usize);
        let (rules, recent) = (self.header.rules(catalog)?, self.moves.split_off(older));
        let mut resumed = Resumed::replay(&rules, self.header, recent, self.ending)?;
        resumed.yet_to_move.retain(|&seat| self.moves.iter().all(|made| made.seat != seat));
        Ok(resumed)
    }

    /// Its outline, once it has ended.
    pub fn outline(&self) -> Option<Outline> {
        let ending = self.ending.as_ref()?;
        let step = |made: &Stored<Move>| Step {
            seat: made.seat,
            by: made.by,
            at: made.at,
            is_private: made.public_form.is_some(),
        };
        Some(Outline {
            header: self.header.clone(),
            steps: self.moves.iter().map(step).collect(),
            ended_at: ending.at,
            ending: ending.ending.clone(),
        })
    }
}

impl Resumed {
    pub(crate) fn replay(
        rules: &Rules,
        header: StoredHeader,
        recent: Vec<Stored<Move>>,
        ending: Option<Stored<EndingEntry>>,
    ) -> Result<Self, Error> {
        let length = recent.last().map_or(0, |last| last.number);
        let frame = MoveRange::for_frame(length).replay(rules, header.seed, &recent)?;
        let yet_to_move = (0..rules.seats())
            .filter(|&seat| recent.iter().all(|made| made.seat != seat))
            .collect();
        Ok(Self { header, frame, recent, yet_to_move, ending })
    }
}

/// Sorts entries into the moves and the ending.
pub(crate) fn split(
    entries: Vec<Stored<EntryKind>>,
) -> (Vec<Stored<Move>>, Option<Stored<EndingEntry>>) {
    let (mut moves, mut ending) = (Vec::with_capacity(entries.len()), None);
    for Stored { number, at, content } in entries {
        match content {
            EntryKind::Move(content) => moves.push(Stored { number, at, content }),
            EntryKind::Ending(content) => ending = Some(Stored { number, at, content }),
        }
    }
    (moves, ending)
}
