//! The rules for changing a room's record: when its people have agreed to a match.

use parlour_engine::Seat;
use parlour_journal::Occupant;

use crate::room::Party;
use crate::{Pace, PartyId, Person, PlayerId, Refusal, Room, Settings, Stage};

impl Room {
    pub(crate) fn update_settings(
        &mut self,
        host: PlayerId,
        settings: Settings,
    ) -> Result<(), Refusal> {
        let moves_a_deadline = settings.pace != self.settings.pace
            || (self.rated && settings.drop_seconds != self.settings.drop_seconds);
        if self.stage == Stage::Playing && moves_a_deadline {
            return Err(Refusal::ClockIsFixed);
        }
        let before = self.settings.pace;
        self.settings = settings.checked()?;
        let now = self.settings.pace;
        for Party { id, player, agreed_pace, .. } in self.parties.clone() {
            self.accept_clock(id, if player == host { now } else { agreed_pace.unwrap_or(before) });
        }
        Ok(())
    }

    /// Notes the pace that a party agrees to. A request for a rematch holds only
    /// for the clock that it was made under.
    pub(crate) fn accept_clock(&mut self, party: PartyId, pace: Pace) {
        let other_clock = (pace != self.settings.pace).then_some(pace);
        self.parties
            .iter_mut()
            .filter(|it| it.id == party)
            .for_each(|it| it.agreed_pace = other_clock);
        if other_clock.is_some() {
            self.set_wants_rematch(party, false);
        }
    }

    /// A seat whose person has yet to accept the clock.
    pub(crate) fn seat_without_consent(&self) -> Option<Seat> {
        let party = self.parties.iter().find(|party| party.agreed_pace.is_some())?;
        self.seats_of(party.id).next()
    }

    /// Going away takes a request for a rematch back.
    pub(crate) fn set_away(&mut self, party: PartyId, away: bool) {
        self.parties.iter_mut().filter(|it| it.id == party).for_each(|it| it.away = away);
        if away {
            self.set_wants_rematch(party, false);
        }
    }

    pub(crate) fn request_rematch(&mut self, party: PartyId) -> Result<(), Refusal> {
        if self.stage != Stage::Finished {
            return Err(Refusal::NotFinished);
        }
        if self.party(party).is_some_and(|party| party.agreed_pace.is_some()) {
            return Err(Refusal::ClockNotAccepted(self.seats_of(party).next().unwrap_or_default()));
        }
        self.set_wants_rematch(party, true);
        Ok(())
    }

    fn set_wants_rematch(&mut self, party: PartyId, wants: bool) {
        self.people_mut()
            .filter(|it| it.party == Some(party))
            .for_each(|it| it.wants_rematch = wants);
    }

    /// Whether the match starts with no word from the host.
    pub(crate) fn starts_by_itself(&self) -> bool {
        self.settings.auto_start
            && self.stage == Stage::Waiting
            && self.first_empty_seat().is_none()
            && self.parties.iter().all(|party| !party.away && party.agreed_pace.is_none())
    }

    /// The room with its seats rotated and without those who have gone, if all who have not are
    /// there and have asked for a rematch.
    pub(crate) fn reseated_for_rematch(&self, is_there: impl Fn(PartyId) -> bool) -> Option<Self> {
        let mut present = self.parties.iter().filter(|party| !party.away).peekable();
        let has_asked =
            |party| self.people().any(|(_, it)| it.party == Some(party) && it.wants_rematch);
        let is_agreed = self.stage == Stage::Finished
            && present.peek().is_some()
            && present.all(|party| has_asked(party.id) && is_there(party.id));
        let mut next = is_agreed.then(|| self.clone())?;
        self.parties.iter().filter(|party| party.away).for_each(|party| next.leave(party.id));
        for seat in &mut next.seats {
            match seat {
                Occupant::Person(Person { party: None, .. }) => *seat = Occupant::Empty,
                Occupant::Person(it) => {
                    (it.resigned, it.timed_out, it.wants_rematch) = Default::default()
                }
                _ => {}
            }
        }
        next.rotate(1);
        (next.stage, next.match_id) = (Stage::Waiting, None);
        Some(next)
    }
}
