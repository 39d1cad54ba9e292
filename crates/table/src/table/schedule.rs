//! What happens by itself as time passes.

use std::time::Duration;

use parlour_engine::{Seat, Seats};
use parlour_journal::Occupant;

use super::Table;
use crate::change::Change;
use crate::{Pace, PartyId, Room, Stage, Time, Work};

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
        if self.running().is_none() && self.renew_rules() {
            self.changed(now);
        }
        if self.pending.is_none() {
            self.follow_presence(now);
        }
        if let Some(lineup) = self.lineup_to_check() {
            return Some(Work::Check(lineup));
        }
        if self.pending.is_none() {
            let late = self.to_act().filter(|seat| is_due(self.loss_due(seat)));
            if !late.is_empty() {
                self.stage_time_outs(late);
            } else if let Some(change) = self.takeback_consequence(now) {
                self.stage(change);
            } else if is_due(self.abandonment_due()) {
                self.stage_abandonment();
            } else if is_due(self.closing_due()) {
                self.stage(Change::Room(Room { stage: Stage::Closed, ..self.room.clone() }));
            } else if let Some(change) = self.waiting_change(now) {
                self.stage(change);
            } else if let Some((_, seat)) = self.next_bot().filter(|&(due, _)| due <= now) {
                match self.bot_job(seat) {
                    Some(job) => {
                        self.turns[seat].thinking = true;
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
            Some(pending) => Some(pending.due),
            None => [
                self.abandonment_due(),
                self.closing_due(),
                self.next_bot().map(|(due, _)| due),
                self.to_act().into_iter().filter_map(|seat| self.loss_due(seat)).min(),
                self.presence_due(),
                self.takeback_expiry(),
                self.waiting_due(),
            ]
            .into_iter()
            .flatten()
            .min(),
        };
        work.into_iter().chain(self.presence.next_expiry()).min()
    }

    fn abandonment_due(&self) -> Option<Time> {
        self.running()?;
        self.end_of_wait(self.deserted_since(), self.policy.abandon_after)
    }

    fn closing_due(&self) -> Option<Time> {
        let is_between_matches = matches!(self.room.stage, Stage::Waiting | Stage::Finished);
        self.end_of_wait(self.idle_since(), self.policy.idle_after).filter(|_| is_between_matches)
    }

    /// When the room stops waiting for its players: at a live pace, `wait` after they had all gone.
    fn end_of_wait(&self, gone_since: Option<Time>, wait: Duration) -> Option<Time> {
        match self.patience() {
            Some(_) => {
                // Whoever is to move has been promised their days.
                let end = self.deadlines().fold(self.closes_at?, Ord::max);
                Some(self.calendar.table_time(end))
            }
            None => Some(gone_since? + wait),
        }
    }

    /// When a bot is next to think, and for which seat. A table's bots think one at a time.
    fn next_bot(&self) -> Option<(Time, Seat)> {
        let is_free = self.turns.iter().all(|turn| !turn.thinking);
        let due = |seat| Some((self.bot_due(seat)?, seat));
        self.to_act().into_iter().filter_map(due).min().filter(|_| is_free)
    }

    /// When a bot is to make a seat's move, as its own or as a stand-in.
    pub(super) fn bot_due(&self, seat: Seat) -> Option<Time> {
        let turn = &self.turns[seat];
        match &self.room.seats[seat] {
            _ if self.room.run.is_some() => None,
            Occupant::Person(person) if !person.resigned && self.room.rated => None,
            Occupant::Person(person) if !person.resigned && !turn.stand_in_began => {
                self.stand_in_due(seat, person.party?)
            }
            _ => turn
                .clock
                .reaches(self.policy.bot_pause)
                .map(|due| self.takeback_expiry().map_or(due, |expiry| expiry.max(due))),
        }
    }

    fn stand_in_due(&self, seat: Seat, party: PartyId) -> Option<Time> {
        let (settings, waited) = (self.room.settings, self.turns[seat].waited);
        let dropped = self.presence.absent_since(party).and_then(|since| {
            if self.presence.stand_in_requested(party) {
                Some(waited.reaches(self.policy.bot_pause)?.max(since + settings.drop_time()))
            } else {
                let is_missed = !settings.pace.is_slow() && self.presence.has_dropped(party);
                is_missed.then_some(since.max(waited.running_since()?) + settings.drop_time())
            }
        });
        self.out_of_time(seat).into_iter().chain(dropped).min()
    }

    /// When a seat's person loses a rated match, unless they move or come back.
    pub(super) fn loss_due(&self, seat: Seat) -> Option<Time> {
        self.rated_party(seat)?;
        self.out_of_time(seat).or(self.claim_due(seat).filter(|_| self.is_claimed(seat)))
    }

    /// From when a claim makes a seat's person lose a rated match that has no clock.
    pub(super) fn claim_due(&self, seat: Seat) -> Option<Time> {
        let (settings, waited) = (self.room.settings, self.turns[seat].waited);
        let party = self.rated_party(seat).filter(|_| settings.pace == Pace::NoClock)?;
        let wait = settings.drop_time().max(LEAST_CLAIM_WAIT);
        let stalled = waited.reaches(LONGEST_MOVE)?;
        let gone = self.presence.gone_at(party, wait).zip(waited.reaches(wait));
        Some(gone.map_or(stalled, |(gone, waited)| gone.max(waited).min(stalled)))
    }

    /// A claim stands until the person returns, whether or not its maker waits for that.
    pub(super) fn is_claimed(&self, seat: Seat) -> bool {
        self.rated_party(seat).is_some_and(|party| self.presence.stand_in_requested(party))
    }

    /// A seat's clocks run only while it is to act, so nothing is due for any other.
    fn out_of_time(&self, seat: Seat) -> Option<Time> {
        let turn = &self.turns[seat];
        match self.room.settings.pace {
            Pace::NoClock => None,
            Pace::PerMove { seconds } => turn.clock.reaches(Duration::from_secs(seconds.into())),
            Pace::Bank { .. } => turn.clock.reaches(self.bank(seat)?),
            Pace::Days { .. } => Some(self.calendar.table_time(turn.deadline?)),
        }
    }

    /// What is left of the time bank of a seat's person.
    pub(super) fn bank_left(&self, seat: Seat, now: Time) -> Option<Duration> {
        Some(self.bank(seat)?.saturating_sub(self.turns[seat].clock.used(now)))
    }

    /// The same before their present move.
    fn bank(&self, seat: Seat) -> Option<Duration> {
        let full = self.room.settings.pace.bank()?;
        self.room.seats[seat].person()?;
        Some(self.running()?.seats[seat].bank.unwrap_or(full))
    }

    fn rated_party(&self, seat: Seat) -> Option<PartyId> {
        let person = self.room.seats[seat].person()?;
        person.party.filter(|_| self.room.rated && !person.resigned)
    }

    /// Seats whose clocks run out together lose together, so that none wins by its number.
    fn stage_time_outs(&mut self, seats: Seats) {
        let mut room = self.room.clone();
        seats.into_iter().for_each(|seat| room.time_out(seat));
        self.stage(Change::Room(room));
    }
}
