//! From a request for a takeback to its entry in the journal.

use std::time::Duration;

use parlour_engine::Seats;
use parlour_journal::{Takeback, Undoable};

use super::Table;
use crate::change::Change;
use crate::current_match::{CurrentMatch, Remembered};
use crate::takeback::{MOST_UNGRANTED, OpenRequest, Outcome};
use crate::{Pace, PartyId, Refusal, TakebackRequest, TakebackView, Time, TurnToUndo, WaitingTurn};

/// Each stores a snapshot, and none counts towards the game's move limit.
const MOST_TAKEBACKS: usize = 100;
/// How long a request is open at a live pace, or while it keeps a bot from moving.
const SHORT_WAIT: Duration = Duration::from_secs(30);
const WAIT_WITH_NO_CLOCK: Duration = Duration::from_hours(24);

impl Table {
    pub(super) fn request_takeback(
        &self,
        party: PartyId,
        request: TakebackRequest,
        now: Time,
    ) -> Result<Option<Change>, Refusal> {
        let current = self.running().ok_or(Refusal::NotPlaying)?;
        let own: Seats = self.room.seats_of(party).collect();
        let latest = current.position.position();
        let seen = request.position.unwrap_or(latest);
        let is_granted = |(_, action): (u32, &Remembered)| matches!(action, Remembered::Takeback(takeback) if own.contains(takeback.seat));
        if current.since(seen).any(is_granted)
            || self.open_takeback().is_some_and(|open| open.party == party)
        {
            return Ok(None);
        }
        self.check_takeback(party)?;
        let turn = request.turn.ok_or(Refusal::NothingToTakeBack)?;
        if turn.match_id != current.deal.match_id {
            return Err(Refusal::OtherMatch);
        }
        // Others must be told truly what is undone, but a bot's further move matters to nobody.
        let needs_consent = self.room.contenders().any(|other| other != party);
        if !is_same_last_turn(current, own, seen)
            || !is_same_last_turn(current, own, turn.latest)
            || (needs_consent && turn.latest != latest)
        {
            return Err(Refusal::StaleTakeback { current: latest });
        }
        if !needs_consent {
            return self.takeback(&turn).map(Some);
        }
        let mut room = self.room.clone();
        let asked_at = self.calendar.unix_time(now);
        // At a deadline a stand-in moves, which ends the request.
        let expires_at = self.deadlines().fold(asked_at + self.time_to_answer(), Ord::min);
        room.takebacks.ask(party, turn, asked_at, expires_at);
        Ok(Some(Change::Room(room)))
    }

    pub(super) fn answer_takeback(
        &self,
        party: PartyId,
        id: Option<u32>,
        accept: bool,
    ) -> Result<Option<Change>, Refusal> {
        let open = self.open_takeback().filter(|open| id.is_none_or(|id| id == open.id));
        let open = open.ok_or(Refusal::TakebackNotOpen)?;
        let mut room = self.room.clone();
        room.answer_takeback(party, accept)?;
        if accept && room.yet_to_agree().is_empty() {
            return self.takeback(&open.turn).map(Some);
        }
        Ok((room != self.room).then_some(Change::Room(room)))
    }

    pub(super) fn withdraw_takeback(&self, party: PartyId) -> Option<Change> {
        self.open_takeback().filter(|open| open.party == party)?;
        Some(self.close_takeback(Outcome::Withdrawn))
    }

    /// What a move, a resignation or time has made of the stored request. Deriving it lets a table
    /// that is loaded between a takeback's entry and the record after it carry on.
    pub(super) fn takeback_consequence(&self, now: Time) -> Option<Change> {
        let stored = self.room.takebacks.open.as_ref().filter(|_| !self.is_closed())?;
        let outcome = match self.open_takeback() {
            Some(open) if self.room.yet_to_agree().is_empty() => match self.takeback(&open.turn) {
                Ok(change) => return Some(change),
                Err(_) => Outcome::Declined,
            },
            Some(_) if self.takeback_expiry()? > now => return None,
            None if self
                .current
                .as_ref()
                .is_some_and(|it| it.has_takeback_since(stored.turn.latest)) =>
            {
                Outcome::Granted
            }
            _ => Outcome::Declined,
        };
        Some(self.close_takeback(outcome))
    }

    /// When the open request counts as declined. Bots wait until then, since a move would end it.
    pub(super) fn takeback_expiry(&self) -> Option<Time> {
        Some(self.calendar.table_time(self.open_takeback()?.expires_at))
    }

    pub(super) fn takeback_view(&self, now: Time) -> Option<TakebackView> {
        let OpenRequest { id, turn, .. } = self.open_takeback()?;
        Some(TakebackView {
            id: *id,
            takeback: Takeback { seat: turn.seat, to: turn.to },
            awaited: self.room.yet_to_agree(),
            reveals_secret: turn.reveals_secret,
            expires_after: self.takeback_expiry()?.saturating_sub(now),
        })
    }

    /// Who has yet to answer the open request, if it lasts long enough for them to be called.
    pub(super) fn awaited_answers(&self) -> Vec<WaitingTurn> {
        let open = self.open_takeback().filter(|it| it.expires_at > it.asked_at + SHORT_WAIT);
        let Some(open) = open else { return Vec::new() };
        let answer = |seat| {
            let is_present = self.presence.is_connected(self.room.party_at(seat)?);
            Some(WaitingTurn {
                seat,
                since: open.asked_at,
                deadline: Some(open.expires_at),
                is_present,
            })
        };
        self.room.yet_to_agree().into_iter().filter_map(answer).collect()
    }

    /// Refuses a request by all that the table knows without reading the journal.
    pub(super) fn check_takeback(&self, party: PartyId) -> Result<(), Refusal> {
        let current = self.running().ok_or(Refusal::NotPlaying)?;
        let Undoable { movers, takebacks } = current.undoable;
        let has_turn = (self.room.people())
            .any(|(seat, it)| it.party == Some(party) && !it.resigned && movers.contains(seat));
        if !self.is_casual() {
            Err(Refusal::RatedTakeback)
        } else if !self.room.contenders().any(|contender| contender == party) {
            Err(Refusal::Resigned)
        } else if !has_turn {
            Err(Refusal::NothingToTakeBack)
        } else if takebacks >= MOST_TAKEBACKS {
            Err(Refusal::TooManyTakebacks(MOST_TAKEBACKS))
        } else if self.open_takeback().is_some() {
            Err(Refusal::TakebackOpen)
        } else if self.is_takeback_declined(party) {
            Err(Refusal::TakebackDeclined)
        } else if self.room.takebacks.ungranted_to(party).count() >= MOST_UNGRANTED {
            Err(Refusal::AskedTooOften(MOST_UNGRANTED))
        } else {
            Ok(())
        }
    }

    /// Whether a party has been declined a takeback, and has not moved since.
    pub(super) fn is_takeback_declined(&self, party: PartyId) -> bool {
        let Some(current) = self.running() else { return false };
        self.room.takebacks.ungranted_to(party).any(|request| {
            let is_unmoved = |seat: usize| current.seats[seat].last_moved_at <= request.position;
            !request.was_withdrawn && self.room.seats_of(party).all(is_unmoved)
        })
    }

    fn open_takeback(&self) -> Option<&OpenRequest> {
        let open = self.room.takebacks.open.as_deref()?;
        let plays_on = self.room.seats[open.turn.seat].person().is_some_and(|it| !it.resigned);
        (plays_on && self.running()?.position.position() == open.turn.latest).then_some(open)
    }

    fn time_to_answer(&self) -> Duration {
        match self.room.settings.pace {
            _ if self.to_act().into_iter().any(|seat| !self.awaits_person(seat)) => SHORT_WAIT,
            Pace::NoClock => WAIT_WITH_NO_CLOCK,
            pace => pace.days().unwrap_or(SHORT_WAIT),
        }
    }

    fn close_takeback(&self, outcome: Outcome) -> Change {
        let mut room = self.room.clone();
        room.takebacks.close(outcome);
        Change::Room(room)
    }

    fn takeback(&self, turn: &TurnToUndo) -> Result<Change, Refusal> {
        let mut after = self.running().ok_or(Refusal::NotPlaying)?.position.clone();
        let earlier = after.rules().restore(&turn.snapshot, turn.moves_made);
        after.take_back(earlier.map_err(|_| Refusal::NothingToTakeBack)?);
        let takeback = Takeback { seat: turn.seat, to: turn.to };
        let movers = turn.movers.iter().copied().collect();
        Ok(Change::Takeback { match_id: turn.match_id, after, takeback, movers })
    }
}

/// Whether the last turn of these `seats` is still the one that it was at `position`.
fn is_same_last_turn(current: &CurrentMatch, seats: Seats, position: u32) -> bool {
    let behind = current.position.position().checked_sub(position);
    behind.is_some_and(|behind| behind as usize <= current.recent.len())
        && !current.has_takeback_since(position)
        && current.moves_since(position).all(|(_, made)| !seats.contains(made.seat))
}
