//! Building each viewer's view.

use parlour_catalog::{Rules, Sight};
use parlour_engine::{GameInfo, Seat, Seats};
use parlour_journal::Ending;

use super::Table;
use crate::{OwnView, Refusal, RoomView, SeatView, Status, Time, Viewer};

impl Table {
    /// What everyone may see now, which is only what is stored.
    pub fn view(&self, now: Time) -> RoomView<'_> {
        let current = self.current.as_ref();
        let to_act = self.to_act();
        let rules = current.map_or(&self.rules, |current| current.position.rules());
        let (rated, casual_reason) = self.rating();
        let seats: Vec<_> = (0..self.turns.len()).map(|it| self.seat_view(it, now)).collect();
        let first = to_act.first().map(|seat| &seats[seat]);
        let roles = self.rules.roles();
        let may_choose =
            self.running().is_none() && !roles.are_secret && self.room.origin.is_none();
        RoomView {
            room: &self.room,
            version: self.version,
            status: self.status(),
            spectators: self.presence.spectators(),
            former_rules_version: Some(rules.info().rules_version).filter(|_| {
                self.room.studio.is_some() || current.is_some() && self.is_former(rules)
            }),
            position: current.map_or(0, |current| current.position.position()),
            to_act,
            to_move: to_act.first(),
            ending: self.shown_ending(),
            role_choices: if may_choose { &roles.names } else { &[] },
            stand_in_after: first.and_then(|seat| seat.stand_in_after),
            claim_after: first.and_then(|seat| seat.claim_after),
            seats,
            rated,
            casual_reason,
            start_blocked: self.refused_start() == Some(&Refusal::Blocked),
            takeback: self.takeback_view(now),
            closes_at: self.settled_closing(),
        }
    }

    /// What `viewer` sees besides, with no other seat's secrets.
    pub fn own_view(&self, viewer: Viewer) -> OwnView<'_> {
        let party = match viewer {
            Viewer::Party(party) => Some(party),
            Viewer::Spectator => None,
        };
        let current = self.current.as_ref();
        let held = party.map_or(Seats::NONE, |party| self.room.seats_of(party).collect());
        let shown = current.filter(|_| !self.conceals_match_from(party));
        let view_seat = self.view_seat(held);
        // A run's board may have tens of thousands of moves, and its page needs no list of them.
        let mover = view_seat.filter(|&seat| self.room.run.is_none() && self.awaits_person(seat));
        let sight = Sight::new(view_seat, current.is_some_and(|current| current.ending.is_some()));
        OwnView {
            held,
            is_host: party.is_some() && party == self.room.host(),
            legal_moves: (current.zip(mover))
                .map_or_else(Vec::new, |(current, seat)| current.position.legal_moves_for(seat)),
            view_seat,
            view_json: shown.map(|current| current.position.view_json(view_seat)),
            last_action: shown.and_then(|current| current.last.as_ref()),
            sight,
            roles: shown.map_or_else(Vec::new, |current| sight.roles(&current.position)),
            teams: shown.map_or_else(Vec::new, |current| sight.teams(&current.position)),
            may_take_back: party.is_some_and(|party| self.check_takeback(party).is_ok()),
            takeback_declined: party.is_some_and(|party| self.is_takeback_declined(party)),
            may_hint: party.zip(view_seat).is_some_and(|(party, seat)| self.may_hint(party, seat)),
        }
    }

    fn is_former(&self, rules: &Rules) -> bool {
        let GameInfo { id, rules_version, .. } = *rules.info();
        self.catalog.game_at_version(id, rules_version).is_some_and(|it| it.is_former())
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

    /// People who share a screen see the secrets of their first seat to act, and otherwise none.
    fn view_seat(&self, held: Seats) -> Option<Seat> {
        held.into_iter().find(|&seat| held == Seats::only(seat) || self.awaits_person(seat))
    }

    pub(super) fn awaits_person(&self, seat: Seat) -> bool {
        self.to_act().contains(seat)
            && self.room.seats[seat].person().is_some_and(|it| !it.resigned)
    }

    fn seat_view(&self, seat: Seat, now: Time) -> SeatView<'_> {
        let (occupant, is_awaited) = (&self.room.seats[seat], self.awaits_person(seat));
        let from_now = |due: Option<Time>| Some(due.filter(|_| is_awaited)?.saturating_sub(now));
        let holder = occupant.person().and_then(|person| person.party);
        let party = holder.and_then(|id| self.room.party(id));
        SeatView {
            away: party.is_some_and(|party| party.away),
            must_accept_clock: party.is_some_and(|party| party.agreed_pace.is_some()),
            stand_in_after: from_now(self.loss_due(seat).or(self.bot_due(seat))),
            claim_after: from_now(self.claim_due(seat)),
            bank: self.bank_left(seat, now),
            last_moved_at: self.current.as_ref().map_or(0, |it| it.seats[seat].last_moved_at),
            occupant,
            connected: holder.is_some_and(|party| self.presence.is_connected(party)),
            stand_in_requested: holder.is_some_and(|party| self.presence.stand_in_requested(party)),
        }
    }
}
