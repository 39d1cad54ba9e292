//! The rows of a match.

use std::fmt;
use std::ops::Deref;

use parlour_catalog::{Match, MoveRecord, Played};
use parlour_engine::Seat;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Ending, Takeback, TakebackEntry};

/// Every move whose number this divides carries a snapshot. The table holds entries to it.
pub const SNAPSHOT_INTERVAL: u32 = 20;

/// One step of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The match that it belongs to.
    pub match_id: Uuid,
    /// Its place, from 1. An ending takes the number after the last position's.
    pub number: u32,
    /// What happened.
    pub kind: EntryKind,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    /// A seat moved.
    Move(Move),
    /// Moves were taken back.
    Takeback(TakebackEntry),
    /// The match ended.
    Ending(EndingEntry),
}

/// An entry that leads to the next position, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A seat moved.
    Move(Move),
    /// Moves were taken back.
    Takeback(TakebackEntry),
}

/// What led to a position, as it is told.
#[derive(Clone, Debug, PartialEq)]
pub enum MadeAction {
    /// A seat moved.
    Move(MadeMove),
    /// Moves were taken back.
    Takeback(Takeback),
}

/// A move. Its hash, chance and snapshot are secret until the match ends, as a private one's text is.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The seat that it was made for.
    pub seat: Seat,
    /// The game's own spelling of it.
    pub text: String,
    /// What spectators are told instead, if it is private.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public_form: Option<String>,
    /// Who really made it.
    pub by: Mover,
    /// The state's hash after it.
    pub hash: u64,
    /// What chance decided, in a game that records it.
    pub chance: Option<String>,
    /// The state after it as JSON, on every [`SNAPSHOT_INTERVAL`]th move.
    pub snapshot: Option<String>,
    /// Beside a snapshot, the number of moves that stand, unless that is the entry's own number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_made: Option<u32>,
    /// What its seat has left in its time bank after it, if the match has banks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bank_ms: Option<u32>,
}

/// An ending with the position that it left. It dereferences to the [`Ending`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EndingEntry {
    /// How the match ended.
    #[serde(flatten)]
    pub ending: Ending,
    /// The last position, as JSON.
    pub snapshot: String,
}

/// A move with its event, and who made it.
#[derive(Clone, Debug, PartialEq)]
pub struct MadeMove {
    /// The seat, the text and the event.
    pub played: Played,
    /// Who really made it.
    pub mover: Mover,
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "postgres", derive(sqlx::Type))]
#[cfg_attr(feature = "postgres", sqlx(type_name = "text", rename_all = "snake_case"))]
pub enum Mover {
    /// The person in the seat.
    Player,
    /// The bot in the seat.
    Bot,
    /// A bot, for a person who was late, away or had resigned.
    StandIn,
}

impl Entry {
    /// The entry for `played`, the move that led to `after`.
    pub fn played(match_id: Uuid, after: &Match, played: &Played, by: Mover) -> Self {
        let number = after.position();
        let has_snapshot = number.is_multiple_of(SNAPSHOT_INTERVAL);
        let kind = EntryKind::Move(Move {
            seat: played.seat,
            text: played.text.clone(),
            public_form: played.private.map(|private| private.public_form.to_owned()),
            by,
            hash: after.hash(),
            chance: played.chance.clone(),
            snapshot: has_snapshot.then(|| after.snapshot_json()),
            moves_made: Some(after.moves_made()).filter(|&moves| has_snapshot && moves != number),
            bank_ms: None,
        });
        Self { match_id, number, kind }
    }

    /// The same entry, with the mover's time bank if it is a move.
    #[must_use]
    pub fn with_bank(mut self, bank_ms: Option<u32>) -> Self {
        if let EntryKind::Move(made) = &mut self.kind {
            made.bank_ms = bank_ms;
        }
        self
    }

    /// The entry for the `takeback` that led to `after`.
    pub fn takeback(match_id: Uuid, after: &Match, takeback: Takeback) -> Self {
        let kind = EntryKind::Takeback(TakebackEntry {
            takeback,
            moves_made: after.moves_made(),
            hash: after.hash(),
            snapshot: after.snapshot_json(),
        });
        Self { match_id, number: after.position(), kind }
    }

    /// The entry that ends a match whose rules are gone, or whose game's code has failed.
    pub fn abandonment_without_rules(match_id: Uuid, number: u32, failure: Option<String>) -> Self {
        let mut entry = EndingEntry::without_rules();
        entry.ending.failure = failure;
        Self { match_id, number, kind: EntryKind::Ending(entry) }
    }

    /// The entry that ends a match at `last`.
    pub fn ending(match_id: Uuid, last: &Match, ending: Ending) -> Self {
        let kind = EntryKind::Ending(EndingEntry { ending, snapshot: last.snapshot_json() });
        Self { match_id, number: last.position() + 1, kind }
    }
}

impl Action {
    /// The seat that moved, or that asked for the takeback.
    pub fn seat(&self) -> Seat {
        match self {
            Self::Move(made) => made.seat,
            Self::Takeback(takeback) => takeback.seat,
        }
    }

    /// The state's hash after it.
    pub fn hash(&self) -> u64 {
        match self {
            Self::Move(made) => made.hash,
            Self::Takeback(takeback) => takeback.hash,
        }
    }

    /// The move, unless it is a takeback.
    pub fn as_move(&self) -> Option<&Move> {
        match self {
            Self::Move(made) => Some(made),
            Self::Takeback(_) => None,
        }
    }

    /// The position that it returns to, if it is a takeback.
    pub fn back_to(&self) -> Option<u32> {
        match self {
            Self::Move(_) => None,
            Self::Takeback(takeback) => Some(takeback.to),
        }
    }

    /// Who really made it. Only people ask for takebacks.
    pub fn mover(&self) -> Mover {
        self.as_move().map_or(Mover::Player, |made| made.by)
    }

    /// What anyone may read of it.
    pub fn shown_text(&self, has_match_ended: bool) -> &str {
        self.as_move().map_or(Takeback::TEXT, |made| made.shown_text(has_match_ended))
    }
}

impl From<Action> for EntryKind {
    fn from(action: Action) -> Self {
        match action {
            Action::Move(made) => Self::Move(made),
            Action::Takeback(takeback) => Self::Takeback(takeback),
        }
    }
}

impl Move {
    /// What anyone may read of it.
    pub fn shown_text(&self, has_match_ended: bool) -> &str {
        self.public_form.as_ref().filter(|_| !has_match_ended).unwrap_or(&self.text)
    }

    /// What it takes to make it again.
    pub fn record(&self) -> MoveRecord<'_> {
        MoveRecord { seat: self.seat, text: &self.text, chance: self.chance.as_deref() }
    }
}

impl EndingEntry {
    /// An abandonment that has `null` for its snapshot, since no game's code could write one.
    pub(crate) fn without_rules() -> Self {
        Self { ending: Ending::abandoned(Vec::new()), snapshot: "null".to_owned() }
    }
}

impl Deref for EndingEntry {
    type Target = Ending;

    fn deref(&self) -> &Ending {
        &self.ending
    }
}

impl fmt::Debug for EndingEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EndingEntry").field("ending", &self.ending).finish_non_exhaustive()
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("seat", &self.seat)
            .field("text", &self.shown_text(false))
            .field("by", &self.by)
            .finish_non_exhaustive()
    }
}
