//! Storing a change before it is shown, and pausing while that fails.

use std::time::Duration;

use parlour_catalog::Match;
use parlour_journal::{Ending, MadeMove, Mover};

use super::{Table, Turn};
use crate::change::Change;
use crate::current_match::CurrentMatch;
use crate::{Room, Stage, Time};

const SHORTEST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(2);

pub(super) struct Pending {
    pub(super) change: Change,
    pub(super) due: Time,
    failing_since: Option<Time>,
    /// The change that an abandonment replaced. It may have been stored with only its reply lost.
    superseded: Option<Box<Change>>,
}

impl Table {
    /// Reports that the last [`crate::Work::Store`] is durable, which makes its change take effect.
    pub fn stored(&mut self, now: Time) {
        let Some(Pending { change, failing_since, .. }) = self.pending.take() else { return };
        match change {
            Change::Waiting(room) if failing_since.is_none() => return self.room = room,
            Change::Room(room) | Change::Waiting(room) => self.adopt(room, now),
            Change::Opening { room, deal, start, .. } => {
                self.adopt(room, now);
                self.current = Some(CurrentMatch::begin(deal, start));
                self.turns.fill(Turn::default());
            }
            Change::Takeback { after, takeback, movers, .. } => {
                self.turns.fill(Turn::default());
                self.closes_at = None;
                if let Some(current) = &mut self.current {
                    current.take_back(after, takeback, movers);
                }
            }
            Change::Move { after, made, bank, ending, .. } => {
                if made.mover == Mover::Player {
                    self.closes_at = None;
                }
                if after.position() == 1 {
                    self.first_move_at = Some(now);
                }
                self.begin_turns(&after, &made);
                if let Some(current) = &mut self.current {
                    current.advance(after, made, bank);
                    current.ending = ending;
                }
            }
            Change::Ending { ending, .. } => {
                if let Some(current) = &mut self.current {
                    current.ending = Some(ending);
                }
            }
        }
        self.stage_consequence(now);
        self.changed(now);
    }

    /// Reports that the last write may or may not be stored. The room pauses and tries it again.
    pub fn store_failed(&mut self, now: Time) {
        let Some(pending) = &mut self.pending else { return };
        let first_failure = pending.failing_since.is_none();
        let failing_for = now.saturating_sub(*pending.failing_since.get_or_insert(now));
        pending.due = now + failing_for.clamp(SHORTEST_RETRY, LONGEST_RETRY);
        // Nobody sits and waits for a match over days, or for the note of whose turn it is.
        let can_wait =
            self.room.settings.pace.has_days() || matches!(pending.change, Change::Waiting(_));
        if failing_for >= self.policy.pause_limit && self.running().is_some() && !can_wait {
            self.give_up(now);
            self.changed(now);
        } else if first_failure {
            self.changed(now);
        }
    }

    /// Reports that something else is stored in the last write's place.
    ///
    /// Says whether the table can account for that. If not, the driver must load the room afresh.
    #[must_use]
    pub fn store_conflicted(&mut self) -> bool {
        let Some(pending) = &mut self.pending else { return false };
        pending.superseded.take().map(|earlier| pending.change = *earlier).is_some()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.failing_since.is_some())
    }

    pub(super) fn stage(&mut self, change: Change) {
        self.pending =
            Some(Pending { change, due: Time::ZERO, failing_since: None, superseded: None });
    }

    pub(super) fn stage_abandonment(&mut self) {
        self.stage_ending(self.abandonment());
    }

    /// Stages what the stored state calls for next. Deriving it, and not chaining writes, lets a
    /// table that is loaded between two of them carry on.
    pub(super) fn stage_consequence(&mut self, now: Time) {
        if self.is_closed() {
            return;
        }
        if let Some(current) = self.current.as_ref().filter(|current| current.ending.is_none()) {
            if let Some(ending) = self.ending_due(&current.position) {
                self.stage_ending(ending);
            } else if self.given_up || self.room.closing {
                self.stage_abandonment();
            }
            return;
        }
        self.given_up = false;
        let mut room = self.room.clone();
        if room.stage == Stage::Playing {
            room.stage = Stage::Finished;
            room.waiting.closes_at = None;
            self.note_who_misses_result(&mut room);
        }
        if let (Some(run), Some(current)) = (&mut room.run, &self.current) {
            run.conclude(current, self.first_move_at.map(|began| now.saturating_sub(began)));
        }
        if let Some(change) = self.record(room, now) {
            self.stage(change);
        }
    }

    /// Ends the match because its game has failed, with the words that it has for its players.
    pub(super) fn stage_failure(&mut self, failure: Option<String>) {
        self.stage_ending(Ending { failure, ..self.abandonment() });
    }

    /// Starts afresh for every seat but those that are still at the same move.
    fn begin_turns(&mut self, after: &Match, made: &MadeMove) {
        let is_new = |seat| after.offered_at(seat).is_none_or(|at| at == after.position());
        let (seat, since) = (made.played.seat, self.turns[made.played.seat].since);
        for (_, turn) in self.turns.iter_mut().enumerate().filter(|&(seat, _)| is_new(seat)) {
            *turn = Turn::default();
        }
        let is_same_turn = after.to_act().filter(is_new).into_iter().eq([seat]);
        self.turns[seat].stand_in_began = is_same_turn && made.mover == Mover::StandIn;
        self.turns[seat].since = since.filter(|_| is_same_turn);
        self.computed = None;
    }

    fn stage_ending(&mut self, ending: Ending) {
        if let Some(current) = &self.current {
            let (match_id, last) = (current.deal.match_id, current.position.clone());
            self.stage(Change::Ending { match_id, last, ending });
        }
    }

    fn give_up(&mut self, now: Time) {
        self.given_up = true;
        let failing = self.pending.take();
        self.stage_consequence(now);
        if let (Some(pending), Some(failing)) = (&mut self.pending, failing) {
            pending.superseded = Some(Box::new(failing.change));
        }
    }

    fn adopt(&mut self, room: Room, now: Time) {
        if room.match_id.is_none() {
            self.current = None;
        }
        if (room.stage, room.match_id) != (self.room.stage, self.room.match_id) {
            self.closes_at = None;
        }
        self.presence.follow(&room, now);
        self.room = room;
    }
}
