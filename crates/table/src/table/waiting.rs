//! Keeping the record's [`Waiting`] true, so that a room that only waits can be unloaded.

use std::time::Duration;

use parlour_engine::Seat;
use time::OffsetDateTime;

use super::Table;
use crate::change::Change;
use crate::unix_time::Calendar;
use crate::{CLOSING_WARNING, Pace, Refusal, Room, Stage, Time, UnixTime, Waiting, WaitingTurn};

/// With no clock, the turn of a person who is there is stored only once it has lasted this long, so
/// that brisk play writes nothing but its moves.
const WHILE_WATCHING: Duration = Duration::from_secs(30);
/// The same for a client that holds no stream, and so may have gone already.
const WHILE_CALLING: Duration = Duration::from_secs(1);

impl Table {
    /// Tells the table the time of day, in which days for a move and other long waits are counted.
    /// Live clocks count only in [`Time`], so they don't jump when the time of day is corrected.
    pub fn set_time_of_day(&mut self, now: Time, time_of_day: OffsetDateTime) {
        self.calendar = Calendar { time: now, unix: time_of_day.into() };
    }

    /// Whether the table only waits, and has stored all that it needs to carry on. Its driver may
    /// then drop it, and load it again for a call or at [`Room::due_at`].
    pub fn may_unload(&self) -> bool {
        let only_waits = |seat| self.awaits_own_move(seat) && !self.is_claimed(seat);
        self.presence.is_empty()
            && self.patience().is_some()
            && self.pending.is_none()
            && self.refused_start() != Some(&Refusal::Unchecked)
            && self.next_to_go().is_none()
            && self.turns.iter().all(|turn| !turn.thinking)
            && self.to_act().into_iter().all(only_waits)
            && self.waiting(Time::MAX) == self.room.waiting
    }

    /// Takes up the stored times, if they are those of the latest position.
    pub(super) fn resume_waiting(&mut self) {
        let Waiting { position, turns, closes_at, .. } = &self.room.waiting;
        let is_current = self.running().is_none_or(|it| it.position.position() == *position);
        for stored in turns.iter().filter(|_| is_current) {
            let turn = &mut self.turns[stored.seat];
            (turn.since, turn.deadline) = (Some(stored.since), stored.deadline);
        }
        let stored = closes_at.filter(|_| is_current || !self.room.settings.pace.has_days());
        // The operator may have shortened the wait since.
        self.closes_at = stored.min(self.patience().map(|patience| self.calendar.unix + patience));
    }

    /// Starts the long waits that have just begun, and ends those that are over.
    pub(super) fn update_waits(&mut self, now: Time) {
        let (time_of_day, days) = (self.calendar.unix_time(now), self.room.settings.pace.days());
        for seat in self.to_act() {
            let turn = &mut self.turns[seat];
            turn.since.get_or_insert(time_of_day);
            turn.deadline = turn.deadline.or(days.map(|days| time_of_day + days));
        }
        let since = match self.room.stage {
            Stage::Playing if days.is_some() && self.room.rated => None,
            Stage::Playing => self.deserted_since(),
            _ => self.idle_since(),
        };
        let closes_at = |(since, patience)| self.calendar.unix_time(since) + patience;
        self.closes_at =
            since.zip(self.patience()).map(|it| self.closes_at.unwrap_or(closes_at(it)));
    }

    /// How long the room waits for its players, if that is counted in the time of day.
    ///
    /// With days for a move, stand-ins would play a casual match to its end. So it is closed once
    /// everybody has stayed away for a turn, and then for the whole turns that a warning needs.
    pub(super) fn patience(&self) -> Option<Duration> {
        let pace = self.room.settings.pace;
        match (self.room.stage, pace) {
            _ if self.room.run.is_some() => None,
            _ if self.room.yet_to_see_result().next().is_some() => Some(self.policy.unclocked_wait),
            (Stage::Playing, Pace::NoClock) => Some(self.policy.unclocked_wait),
            (Stage::Playing, _) => {
                let turn = pace.days()?;
                let to_warn = CLOSING_WARNING.as_secs().div_ceil(turn.as_secs()) as u32;
                Some(turn * (self.room.contenders().count() as u32 + to_warn))
            }
            (Stage::Waiting, Pace::NoClock)
            | (Stage::Waiting | Stage::Finished, Pace::Days { .. }) => {
                Some(self.policy.slow_idle_after)
            }
            _ => None,
        }
    }

    /// When the days run out for each person who is to move.
    pub(super) fn deadlines(&self) -> impl Iterator<Item = UnixTime> {
        let awaited = self.to_act().filter(|seat| self.awaits_own_move(seat));
        awaited.into_iter().filter_map(|seat| self.turns[seat].deadline)
    }

    /// The write that brings the record up to date, if it is not.
    pub(super) fn waiting_change(&self, now: Time) -> Option<Change> {
        let waiting = self.waiting(now);
        (waiting != self.room.waiting && !self.is_closed())
            .then(|| Change::Waiting(Room { waiting, ..self.room.clone() }))
    }

    /// When a further turn is to be stored, if nobody moves, comes or goes.
    pub(super) fn waiting_due(&self) -> Option<Time> {
        let unstored = self.to_act().filter(|seat| !self.is_turn_stored(seat));
        unstored.into_iter().filter_map(|seat| self.turn_stored_from(seat)).min()
    }

    /// When the room closes, once it is clear that its players have really gone. Otherwise every
    /// room would be written twice after a restart.
    pub(super) fn settled_closing(&self) -> Option<UnixTime> {
        self.closes_at.filter(|_| !self.presence.expects_anyone())
    }

    fn waiting(&self, now: Time) -> Waiting {
        let is_due = |seat| self.turn_stored_from(seat).is_some_and(|from| from <= now);
        let turn = |seat: Seat| {
            Some(WaitingTurn {
                seat,
                since: self.turns[seat].since?,
                deadline: self.turns[seat].deadline,
                is_present: self.presence.is_connected(self.room.party_at(seat)?),
            })
        };
        let turns: Vec<_> = self.to_act().filter(is_due).into_iter().filter_map(turn).collect();
        let current = self.running().filter(|_| !turns.is_empty());
        Waiting {
            position: current.map_or(0, |current| current.position.position()),
            turns,
            answers: self.awaited_answers(),
            closes_at: self.settled_closing(),
        }
    }

    /// From when a seat's turn belongs in the record.
    fn turn_stored_from(&self, seat: Seat) -> Option<Time> {
        let party = self.room.party_at(seat).filter(|_| self.awaits_own_move(seat))?;
        let pace = self.room.settings.pace;
        let is_absent = !self.presence.is_connected(party) && !self.presence.expects(party);
        if self.room.run.is_some() {
            None
        } else if pace.has_days() || is_absent || self.is_turn_stored(seat) {
            Some(Time::ZERO)
        } else {
            let wait =
                if self.presence.is_watching(party) { WHILE_WATCHING } else { WHILE_CALLING };
            self.turns[seat].clock.reaches(wait).filter(|_| pace.is_slow())
        }
    }

    fn is_turn_stored(&self, seat: Seat) -> bool {
        let since = self.turns[seat].since;
        self.room.waiting.turns.iter().any(|turn| turn.seat == seat && Some(turn.since) == since)
    }

    fn awaits_own_move(&self, seat: Seat) -> bool {
        self.awaits_person(seat) && !self.turns[seat].stand_in_began
    }
}
