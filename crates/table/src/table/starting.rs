//! From a room's record to its next match: who is still there, and what the site says of them.

use std::time::Duration;

use parlour_catalog::{Match, Rules};
use parlour_journal::Origin;
use uuid::Uuid;

use super::Table;
use crate::change::Change;
use crate::{
    CasualReason, Clearance, Lineup, PartyId, PlayerId, Refusal, Room, RoomOrigin, Stage, Time,
    Waiting,
};

const AFTER_A_REFUSAL: Duration = Duration::from_secs(10);
const AFTER_NO_ANSWER: Duration = Duration::from_secs(2);

/// A match was refused, so none starts by itself for a while.
pub(super) struct Hold {
    pub(super) refusal: Refusal,
    pub(super) until: Time,
}

/// What the site has said about rating the next match.
pub(super) struct Forecast {
    /// The players, and the match before.
    about: (Vec<PlayerId>, Option<Uuid>),
    casual_reason: Option<CasualReason>,
}

impl Table {
    /// Takes the site's answer to the last [`crate::Work::Check`].
    pub fn checked(&mut self, clearance: Clearance, now: Time) {
        let casual_reason = match clearance {
            Clearance::Casual(reason) => Some(reason),
            _ => None,
        };
        let change = self.pending.as_mut().map(|pending| &mut pending.change);
        let Some(Change::Opening { room, unless_cleared, .. }) = change else {
            let about = (players(&self.room), self.room.match_id);
            self.forecast = Some(Forecast { about, casual_reason });
            return self.changed(now);
        };
        let instead = unless_cleared.take();
        let (refusal, wait) = match clearance {
            Clearance::Blocked => (Refusal::Blocked, AFTER_A_REFUSAL),
            Clearance::Withdrawn => (Refusal::Withdrawn, AFTER_A_REFUSAL),
            Clearance::Unknown => (Refusal::Unchecked, AFTER_NO_ANSWER),
            Clearance::Clear | Clearance::Casual(_) => {
                room.casual_reason = room.casual_reason.or(casual_reason);
                room.rated = room.casual_reason.is_none();
                return;
            }
        };
        self.hold = Some(Hold { refusal, until: now + wait });
        self.pending = None;
        if let Some(room) = instead.filter(|room| **room != self.room) {
            self.stage(Change::Room(*room));
        }
        self.changed(now);
    }

    /// Why the site has just refused the next match, if it has.
    pub fn refused_start(&self) -> Option<&Refusal> {
        self.hold.as_ref().map(|hold| &hold.refusal)
    }

    /// The change that replaces the record by `room` and all that follows from it, if that differs.
    pub(super) fn record(&mut self, mut room: Room, now: Time) -> Option<Change> {
        room.close_if_done();
        if matches!(room.stage, Stage::Waiting | Stage::Finished) {
            self.mark_who_is_away(&mut room, now);
            self.note_who_sees_result(&mut room);
            if players(&room) != players(&self.room) {
                self.hold = None;
            }
        }
        if self.hold.is_none() {
            let has_days = room.settings.pace.has_days();
            match room.reseated_for_rematch(|party| has_days || self.presence.is_connected(party)) {
                Some(next) if next.first_empty_seat().is_none() => {
                    return self.opening(next, room, now);
                }
                Some(next) => room = next,
                None if room.starts_by_itself() => return self.opening(room.clone(), room, now),
                None => {}
            }
        }
        (room != self.room).then_some(Change::Room(room))
    }

    /// Opens a match for the full `room`, or leaves it as `otherwise` if that is refused.
    pub(super) fn opening(&mut self, mut room: Room, otherwise: Room, now: Time) -> Option<Change> {
        let deal = (self.dealer)();
        self.hold = None;
        self.renew_rules();
        // What was shown as casual stays so, even if the day has changed since.
        let shown = self.current_forecast().filter(|it| it.about.0 == players(&room));
        let shown = shown.and_then(|forecast| forecast.casual_reason);
        room.casual_reason = room.next_casual_reason(&self.rules).or(shown);
        room.rated = false;
        (room.stage, room.match_id) = (Stage::Playing, Some(deal.match_id));
        room.parties.iter_mut().for_each(|party| party.away = false);
        room.waiting = Waiting::default();
        room.takebacks.ungranted.clear();
        // A new version of the game may lack a role that was chosen, or keep its roles secret.
        let chosen = self.rules.with_roles(&room.roles).ok().filter(|it| !it.roles().are_secret);
        let rules = chosen.unwrap_or_else(|| self.rules.clone());
        room.roles = rules.chosen_roles();
        let (start, origin) = match room.origin.as_ref().map(|it| play_on(it, &rules, deal.seed)) {
            None => (rules.start(deal.seed), None),
            Some(Ok((start, origin))) => (start, Some(Box::new(origin))),
            Some(Err(refusal)) => {
                self.hold = Some(Hold { refusal, until: now + AFTER_A_REFUSAL });
                return (otherwise != self.room).then_some(Change::Room(otherwise));
            }
        };
        let must_ask = players(&room).len() > 1 || room.studio.is_some();
        let unless_cleared = must_ask.then(|| otherwise.into());
        Some(Change::Opening { room, deal, start, origin, unless_cleared })
    }

    /// Stages what comings, goings and time have made due while no match is running.
    pub(super) fn follow_presence(&mut self, now: Time) {
        if self.hold.take_if(|hold| hold.until <= now).is_some() {
            self.version += 1;
        }
        if matches!(self.room.stage, Stage::Waiting | Stage::Finished)
            && let Some(change) = self.record(self.room.clone(), now)
        {
            self.stage(change);
        }
    }

    /// When [`Self::follow_presence`] next has something to do, if nobody comes or goes.
    pub(super) fn presence_due(&self) -> Option<Time> {
        self.next_to_go().into_iter().chain(self.hold.as_ref().map(|hold| hold.until)).min()
    }

    /// When the next party is to be marked as away.
    pub(super) fn next_to_go(&self) -> Option<Time> {
        let is_between_matches = matches!(self.room.stage, Stage::Waiting | Stage::Finished);
        let present = self.room.parties.iter().filter(|party| is_between_matches && !party.away);
        present.filter_map(|party| self.away_at(&self.room, party.id)).min()
    }

    /// What the site has to be asked before anything else is done.
    pub(super) fn lineup_to_check(&self) -> Option<Lineup> {
        match self.pending.as_ref().map(|pending| &pending.change) {
            Some(Change::Opening { room, unless_cleared: Some(_), .. }) => Some(Lineup {
                players: players(room),
                may_be_rated: room.casual_reason.is_none(),
                match_id: room.match_id,
                studio_game: room.studio.as_ref().map(|_| room.game.clone()),
            }),
            Some(_) => None,
            None => {
                let is_due = matches!(self.room.stage, Stage::Waiting | Stage::Finished)
                    && self.room.parties.len() > 1
                    && matches!(
                        self.room.next_casual_reason(&self.rules),
                        None | Some(CasualReason::EmptySeat)
                    )
                    && self.current_forecast().is_none();
                is_due.then(|| Lineup {
                    players: players(&self.room),
                    may_be_rated: true,
                    match_id: None,
                    studio_game: None,
                })
            }
        }
    }

    /// Whether the running match is rated, or else the next, and why not.
    pub(super) fn rating(&self) -> (bool, Option<CasualReason>) {
        if self.room.stage == Stage::Playing {
            return (self.room.rated, self.room.casual_reason);
        }
        let forecast = self.current_forecast().and_then(|forecast| forecast.casual_reason);
        let reason = match self.room.next_casual_reason(&self.rules) {
            known @ (None | Some(CasualReason::EmptySeat)) => forecast.or(known),
            known => known,
        };
        (reason.is_none(), reason)
    }

    fn current_forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref().filter(|it| it.about == (players(&self.room), self.room.match_id))
    }

    fn mark_who_is_away(&self, room: &mut Room, now: Time) {
        for party in self.room.parties.iter().map(|party| party.id) {
            let gone_at = self.away_at(room, party);
            if gone_at.is_none_or(|gone_at| gone_at <= now) {
                room.set_away(party, gone_at.is_some());
            }
        }
    }

    /// With days for a move, nobody is ever away.
    fn away_at(&self, room: &Room, party: PartyId) -> Option<Time> {
        let gone_at = self.presence.gone_at(party, room.settings.drop_time());
        gone_at.filter(|_| !room.settings.pace.has_days())
    }
}

/// The start of a match that plays on from `origin`, with what was hidden there dealt afresh.
fn play_on(origin: &RoomOrigin, rules: &Rules, seed: u64) -> Result<(Match, Origin), Refusal> {
    if rules.info().rules_version != origin.rules_version {
        return Err(Refusal::OutdatedOrigin);
    }
    let dealt = origin.position.redealt(rules, seed).and_then(|it| Ok((it.start(rules)?, it)));
    dealt.map_err(|cause| Refusal::BadOrigin(cause.0))
}

fn players(room: &Room) -> Vec<PlayerId> {
    let mut players: Vec<_> = room.players().collect();
    players.sort_unstable();
    players.dedup();
    players
}
