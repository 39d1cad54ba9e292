//! What happens by itself as time passes.

use parlour_journal::Occupant;

use std::time::Duration;

use parlour_engine::Seat;

use super::Table;
use crate::change::Change;
use crate::{PartyId, Room, Stage, Time, Work};

/// The least that a rated match waits for a player who has dropped: enough for a reload or a tunnel.
const LEAST_CLAIM_WAIT: Duration = Duration::from_secs(60);
/// How long a connected player may take over one move of a rated match that has no clock.
const LONGEST_MOVE: Duration = Duration::from_mins(15);

impl Table {
    /// Lets time pass up to `now`, and gives the next job that is due.
    pub fn poll(&mut self, now: Time) -> Option<Work> {
        let is_due = |time: Option<Time>| time.is_some_and(|time| time <= now);
        if self.presence.expire_calls(now) {
            self.changed(now);
        }
        if self.pending.is_none() {
            self.follow_presence(now);
        }
        if let Some(lineup) = self.lineup_to_check() {
            return Some(Work::Check(lineup));
        }
        if self.pending.is_none() {
            if let Some(seat) = self.to_move().filter(|_| is_due(self.loss_due())) {
                self.stage_time_out(seat);
            } else if is_due(self.abandonment_due()) {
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
            Some(pending) => [Some(pending.due), None, None, None, None],
            None => [
                self.abandonment_due(),
                self.closing_due(),
                self.bot_job_due(),
                self.loss_due(),
                self.presence_due(),
            ],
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
            Occupant::Person(person) if !person.resigned && self.room.rated => None,
            Occupant::Person(person) if !person.resigned && !self.turn.stand_in_began => {
                self.stand_in_due(person.party?)
            }
            _ => self.turn.clock.reaches(self.policy.bot_pause),
        }
    }

    fn stand_in_due(&self, party: PartyId) -> Option<Time> {
        let (settings, waited) = (self.room.settings, self.turn.waited);
        let dropped = self.presence.absent_since(party).and_then(|since| {
            if self.presence.stand_in_requested(party) {
                Some(waited.reaches(self.policy.bot_pause)?.max(since + settings.drop_time()))
            } else {
                settings.move_time().filter(|_| self.presence.has_dropped(party))?;
                Some(since.max(waited.running_since()?) + settings.drop_time())
            }
        });
        self.out_of_time().into_iter().chain(dropped).min()
    }

    /// When the person to move loses a rated match, unless they move or come back.
    pub(super) fn loss_due(&self) -> Option<Time> {
        self.rated_party_to_move()?;
        self.out_of_time().or(self.claim_due().filter(|_| self.is_claimed()))
    }

    /// From when a claim makes the person to move lose a rated match that has no clock.
    pub(super) fn claim_due(&self) -> Option<Time> {
        let (settings, waited) = (self.room.settings, self.turn.waited);
        let party = self.rated_party_to_move().filter(|_| settings.move_seconds.is_none())?;
        let wait = settings.drop_time().max(LEAST_CLAIM_WAIT);
        let stalled = waited.reaches(LONGEST_MOVE)?;
        let gone = self.presence.gone_at(party, wait).zip(waited.reaches(wait));
        Some(gone.map_or(stalled, |(gone, waited)| gone.max(waited).min(stalled)))
    }

    /// A claim stands until the person returns, whether or not its maker waits for that.
    pub(super) fn is_claimed(&self) -> bool {
        self.rated_party_to_move().is_some_and(|party| self.presence.stand_in_requested(party))
    }

    fn out_of_time(&self) -> Option<Time> {
        self.turn.clock.reaches(self.room.settings.move_time()?)
    }

    fn rated_party_to_move(&self) -> Option<PartyId> {
        let person = self.room.seats[self.to_move()?].person()?;
        person.party.filter(|_| self.room.rated && !person.resigned)
    }

    fn stage_time_out(&mut self, seat: Seat) {
        let mut room = self.room.clone();
        room.time_out(seat);
        self.stage(Change::Room(room));
    }
}
