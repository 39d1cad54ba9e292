//! When a match ends, and who is there to see it.

use parlour_catalog::Match;
use parlour_journal::Ending;

use super::Table;
use crate::Room;

impl Table {
    /// The ending that is due at `position`, which is the match's latest or the one after.
    pub(super) fn ending_due(&self, position: &Match) -> Option<Ending> {
        let resigned = self.room.resigned_seats();
        let has_begun = self
            .current
            .as_ref()
            .is_some_and(|current| current.seats.iter().all(|it| it.has_moved));
        let is_open = position.outcome().is_none() && self.room.seats.len() > 1;
        if is_open && !has_begun && !resigned.is_empty() {
            return Some(Ending { called_off: true, ..self.abandonment() });
        }
        Ending::due(position, resigned).map(|ending| self.with_time_outs(ending))
    }

    pub(super) fn abandonment(&self) -> Ending {
        let teams = self.current.as_ref().map_or_else(Vec::new, |it| it.position.teams());
        self.with_time_outs(Ending { teams, ..Ending::abandoned(self.room.resigned_seats()) })
    }

    /// For the record that is stored with the ending anyway, so that this costs no write.
    pub(super) fn note_who_misses_result(&self, room: &mut Room) {
        let is_slow = room.settings.pace.is_slow() && room.run.is_none();
        for party in &mut room.parties {
            party.missed_result = is_slow && !self.presence.is_connected(party.id);
        }
    }

    /// A player may have seats in several tabs, and sees the result in any of them.
    pub(super) fn note_who_sees_result(&self, room: &mut Room) {
        for here in self.room.parties.iter().filter(|it| self.presence.is_connected(it.id)) {
            for party in room.parties.iter_mut().filter(|it| it.player == here.player) {
                party.missed_result = false;
            }
        }
    }

    fn with_time_outs(&self, ending: Ending) -> Ending {
        let timed_out = self.room.people().filter(|(_, person)| person.timed_out);
        Ending { timed_out: timed_out.map(|(seat, _)| seat).collect(), ..ending }
    }
}
