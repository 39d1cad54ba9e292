//! What happens by itself as time passes.

use parlour_journal::Occupant;

use super::Table;
use crate::change::Change;
use crate::{PartyId, Room, Stage, Time, Work};

impl Table {
    /// Lets time pass up to `now`, and gives the next job that is due.
    pub fn poll(&mut self, now: Time) -> Option<Work> {
        let is_due = |time: Option<Time>| time.is_some_and(|time| time <= now);
        if self.presence.expire_calls(now) {
            self.changed(now);
        }
        if self.pending.is_none() {
            if is_due(self.abandonment_due()) {
                self.stage_abandonment();
            } else if is_due(self.closing_due()) {
                self.stage(Change::Room(Room { stage: Stage::Closed, ..self.room.clone() }));
            } else if is_due(self.bot_job_due()) {
                match self.bot_job() {
                    Some(job) => {
                        self.turn.thinking = true;
                        return Some(Work::RunBot(job));
                    }
                    None => self.stage_abandonment(),
                }
            }
        }
        let pending = self.pending.as_ref().filter(|pending| pending.due <= now)?;
        Some(Work::Store(pending.change.write()))
    }

    /// When [`Table::poll`] next has something to do, if nothing else happens first.
    pub fn wake_at(&self) -> Option<Time> {
        let work = match &self.pending {
            Some(pending) => [Some(pending.due), None, None],
            None => [self.abandonment_due(), self.closing_due(), self.bot_job_due()],
        };
        work.into_iter().chain([self.presence.next_expiry()]).flatten().min()
    }

    fn abandonment_due(&self) -> Option<Time> {
        self.running()?;
        Some(self.deserted_since()? + self.policy.abandon_after)
    }

    fn closing_due(&self) -> Option<Time> {
        let parties = self.room.parties.iter().map(|party| party.id);
        let idle_since = self.presence.deserted_since(parties)?;
        matches!(self.room.stage, Stage::Waiting | Stage::Finished)
            .then_some(idle_since + self.policy.idle_after)
    }

    fn bot_job_due(&self) -> Option<Time> {
        self.bot_due().filter(|_| !self.turn.thinking)
    }

    /// When a bot is to make the current move, as its seat's own or as a stand-in.
    pub(super) fn bot_due(&self) -> Option<Time> {
        match &self.room.seats[self.to_move()?] {
            _ if self.room.run.is_some() => None,
            Occupant::Person(person) if !person.resigned && !self.turn.stand_in_began => {
                self.stand_in_due(person.party?)
            }
            _ => self.turn.clock.reaches(self.policy.bot_pause),
        }
    }

    fn stand_in_due(&self, party: PartyId) -> Option<Time> {
        let (settings, clock) = (self.room.settings, self.turn.clock);
        let out_of_time = settings.move_time().and_then(|limit| clock.reaches(limit));
        let dropped = self.presence.absent_since(party).and_then(|since| {
            if self.presence.stand_in_requested(party) {
                Some(clock.reaches(self.policy.bot_pause)?.max(since + settings.drop_time()))
            } else {
                settings.move_time().filter(|_| self.presence.has_dropped(party))?;
                Some(since.max(clock.running_since()?) + settings.drop_time())
            }
        });
        out_of_time.into_iter().chain(dropped).min()
    }
}
