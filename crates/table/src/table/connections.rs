//! People coming and going.

use super::Table;
use crate::{Caller, PartyId, PlayerId, Refusal, Time, Viewer};

impl Table {
    /// Checks a caller's ticket. The call counts as a sign of life.
    pub fn identify(&mut self, caller: Caller, now: Time) -> Result<Viewer, Refusal> {
        let party = self.room.authorize_ticket(caller)?;
        self.note_call(party, now);
        Ok(Viewer::Party(party))
    }

    /// Notes that a viewer has opened a stream of views.
    pub fn connect(&mut self, viewer: Viewer, now: Time) -> Result<(), Refusal> {
        if viewer == Viewer::Spectator && self.conceals_match_from(None) {
            return Err(Refusal::BadTicket);
        }
        self.presence.open_stream(viewer, self.policy.spectators)?;
        self.changed(now);
        Ok(())
    }

    /// Notes that one of a viewer's streams has ended.
    pub fn disconnect(&mut self, viewer: Viewer, now: Time) {
        self.presence.close_stream(viewer, now);
        self.changed(now);
    }

    /// The members who are connected to a running match, and have not resigned.
    pub fn members_playing(&self) -> impl Iterator<Item = PlayerId> {
        let people = self.running().into_iter().flat_map(|_| self.room.people());
        let is_here = |party| self.presence.is_connected(party);
        people
            .filter(move |(_, one)| !one.guest && !one.resigned && one.party.is_some_and(is_here))
            .map(|(_, person)| person.player)
    }

    pub(super) fn note_call(&mut self, party: PartyId, now: Time) {
        let returned = !self.presence.is_connected(party);
        self.presence.note_call(party, now);
        if returned {
            for seat in self.room.seats_of(party) {
                self.turns[seat].stand_in_began = false;
            }
            self.changed(now);
        }
    }
}
