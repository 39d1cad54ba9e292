//! What a room's record holds about requests to take a turn back.

use std::fmt;

use parlour_engine::Seat;
use parlour_journal::LastTurn;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{PartyId, UnixTime};

/// How often in one match a party may ask in vain.
pub(crate) const MOST_UNGRANTED: usize = 5;

/// Somebody asks to take their last turn back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakebackRequest {
    /// The position that they see, if they say.
    pub position: Option<u32>,
    /// Their last turn, if they have had one. A table knows only the latest position, so its caller
    /// reads this from the journal.
    pub turn: Option<TurnToUndo>,
}

/// A seat's last turn, with the state before it. Its `Debug` form leaves that secret out.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnToUndo {
    pub(crate) match_id: Uuid,
    pub(crate) seat: Seat,
    /// The position before the turn.
    pub(crate) to: u32,
    /// The position at which this was worked out.
    pub(crate) latest: u32,
    pub(crate) reveals_secret: bool,
    /// The seats with a move that still stands afterwards.
    pub(crate) movers: Vec<Seat>,
    pub(crate) moves_made: u32,
    pub(crate) snapshot: String,
}

impl TurnToUndo {
    /// From what the journal says about a match.
    pub fn new(match_id: Uuid, turn: &LastTurn) -> Self {
        Self {
            match_id,
            seat: turn.takeback.seat,
            to: turn.takeback.to,
            latest: turn.latest,
            reveals_secret: turn.reveals_secret,
            movers: turn.movers.into_iter().collect(),
            moves_made: turn.earlier.moves_made(),
            snapshot: turn.earlier.snapshot_json(),
        }
    }
}

impl fmt::Debug for TurnToUndo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TurnToUndo")
            .field("seat", &self.seat)
            .field("to", &self.to)
            .finish_non_exhaustive()
    }
}

/// The requests that have needed somebody's consent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takebacks {
    /// It no longer holds once the match has left its position.
    pub(crate) open: Option<Box<OpenRequest>>,
    /// How many there have been in this room.
    pub(crate) asked: u32,
    /// Those of this match that came to nothing.
    pub(crate) ungranted: Vec<Ungranted>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenRequest {
    pub(crate) id: u32,
    pub(crate) party: PartyId,
    pub(crate) turn: TurnToUndo,
    pub(crate) agreed: Vec<PartyId>,
    pub(crate) asked_at: UnixTime,
    pub(crate) expires_at: UnixTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ungranted {
    pub(crate) party: PartyId,
    pub(crate) position: u32,
    pub(crate) was_withdrawn: bool,
}

/// How a request has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Granted,
    Declined,
    Withdrawn,
}

impl Takebacks {
    pub(crate) fn is_empty(&self) -> bool {
        self.asked == 0
    }

    pub(crate) fn ask(
        &mut self,
        party: PartyId,
        turn: TurnToUndo,
        asked_at: UnixTime,
        expires_at: UnixTime,
    ) {
        self.asked += 1;
        let request =
            OpenRequest { id: self.asked, party, turn, agreed: Vec::new(), asked_at, expires_at };
        self.open = Some(Box::new(request));
    }

    pub(crate) fn close(&mut self, outcome: Outcome) {
        if let Some(open) = self.open.take().filter(|_| outcome != Outcome::Granted) {
            let (position, was_withdrawn) = (open.turn.latest, outcome == Outcome::Withdrawn);
            self.ungranted.push(Ungranted { party: open.party, position, was_withdrawn });
        }
    }

    pub(crate) fn ungranted_to(&self, party: PartyId) -> impl Iterator<Item = &Ungranted> {
        self.ungranted.iter().filter(move |request| request.party == party)
    }
}
