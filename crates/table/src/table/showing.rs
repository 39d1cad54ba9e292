//! Building each viewer's view.

use parlour_engine::Seat;
use parlour_journal::{Ending, Occupant};

use super::Table;
use crate::{PartyId, Person, Refusal, RoomView, SeatView, Status, Time, Viewer};

impl Table {
    /// What `viewer` may see now: only what is stored, and no other seat's secrets.
    pub fn view(&self, viewer: Viewer, now: Time) -> RoomView<'_> {
        let party = match viewer {
            Viewer::Party(party) => Some(party),
            Viewer::Spectator => None,
        };
        let current = self.current.as_ref();
        let to_move = self.to_move();
        let person_to_move = to_move
            .and_then(|seat| self.room.seats[seat].person())
            .filter(|person| !person.resigned);
        // A run's board may have tens of thousands of moves, and its page needs no list of them.
        let lists_moves = self.room.run.is_none()
            && party.is_some()
            && person_to_move.is_some_and(|person| person.party == party);
        let shown = current.filter(|_| !self.conceals_match_from(party));
        let view_seat = party.and_then(|party| self.view_seat(party));
        let rules = current.map_or(&self.rules, |current| current.position.rules());
        let (rated, casual_reason) = self.rating();
        let from_now = |due: Time| due.saturating_sub(now);
        RoomView {
            room: &self.room,
            version: self.version,
            status: self.status(),
            seats: self.room.seats.iter().map(|seat| self.seat_view(seat, party)).collect(),
            is_host: party.is_some() && party == self.room.host(),
            spectators: self.presence.spectators(),
            former_rules_version: rules.listing().is_former().then(|| rules.info().rules_version),
            position: current.map_or(0, |current| current.position.position()),
            to_move,
            legal_moves: (current.filter(|_| lists_moves))
                .map_or_else(Vec::new, |current| current.position.legal_moves()),
            view_seat,
            view_json: shown.map(|current| current.position.view_json(view_seat)),
            last_move: shown.and_then(|current| current.last.as_ref()),
            ending: self.shown_ending(),
            stand_in_after: person_to_move.and(self.loss_due().or(self.bot_due())).map(from_now),
            claim_after: self.claim_due().map(from_now),
            rated,
            casual_reason,
            start_blocked: self.refused_start() == Some(&Refusal::Blocked),
        }
    }

    fn status(&self) -> Status {
        match (&self.current, self.running()) {
            _ if self.is_closed() => Status::Closed,
            (None, _) => Status::Waiting,
            (Some(_), None) => Status::Finished,
            (Some(_), Some(_)) if self.is_paused() => Status::Paused,
            (Some(_), Some(_)) => Status::Playing,
        }
    }

    fn shown_ending(&self) -> Option<Ending> {
        let current = self.current.as_ref()?;
        if !self.given_up {
            return current.ending.clone();
        }
        self.ending_due(&current.position).or(Some(self.abandonment()))
    }

    /// People who share a screen see the secrets of the seat to move, and otherwise none.
    fn view_seat(&self, party: PartyId) -> Option<Seat> {
        let held: Vec<Seat> = self.room.seats_of(party).collect();
        match held[..] {
            [only] => Some(only),
            _ => self
                .to_move()
                .filter(|seat| held.contains(seat) && !self.room.resigned_seats().contains(seat)),
        }
    }

    fn seat_view<'a>(
        &self,
        occupant: &'a Occupant<Person>,
        viewer: Option<PartyId>,
    ) -> SeatView<'a> {
        let holder = occupant.person().and_then(|person| person.party);
        let party = holder.and_then(|id| self.room.party(id));
        SeatView {
            away: party.is_some_and(|party| party.away),
            must_accept_clock: party.is_some_and(|party| party.agreed_seconds.is_some()),
            occupant,
            yours: holder.is_some() && holder == viewer,
            connected: holder.is_some_and(|party| self.presence.is_connected(party)),
            stand_in_requested: holder.is_some_and(|party| self.presence.stand_in_requested(party)),
        }
    }
}
