//! Who is connected to a room. None of this is stored: after a restart, everyone has just dropped.

use std::time::Duration;

use crate::{PartyId, Refusal, Room, Time, Viewer};

/// How long one call counts as being connected, for clients that hold no stream open.
const CALL_COUNTS_FOR: Duration = Duration::from_secs(15);
/// How long after a restart a table waits for a player. It covers a client's longest back-off.
const TIME_TO_RETURN: Duration = Duration::from_secs(10);
const MAX_STREAMS_PER_PARTY: usize = 16;
const MOST_SURPLUS_SPECTATORS: usize = 4 * MAX_STREAMS_PER_PARTY;

#[derive(Debug)]
pub(crate) struct Presence {
    streams: Vec<Viewer>,
    links: Vec<Link>,
    /// Those who have not been heard from since the restart, until it is `expected_until`.
    expected: Vec<PartyId>,
    expected_until: Time,
}

#[derive(Debug)]
struct Link {
    party: PartyId,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Watching,
    Calling { until: Time },
    Absent { since: Time, dropped: bool, stand_in_requested: bool },
}

impl State {
    fn dropped(since: Time) -> Self {
        Self::Absent { since, dropped: true, stand_in_requested: false }
    }

    /// It held no stream, so it has lost none: it may just be thinking.
    fn silent(since: Time) -> Self {
        Self::Absent { since, dropped: false, stand_in_requested: false }
    }
}

impl Presence {
    pub(crate) fn new(room: &Room, now: Time) -> Self {
        let absent = |party| Link { party, state: State::dropped(now) };
        let links = room.parties.iter().map(|party| absent(party.id)).collect();
        // Nobody is on their way back to a room that they had left, or that does not miss them.
        let was_attended = room.waiting.closes_at.is_none() && !room.settings.pace.has_days();
        let expected = room.parties.iter().filter(|_| was_attended).map(|party| party.id).collect();
        Self { streams: Vec::new(), links, expected, expected_until: now + TIME_TO_RETURN }
    }

    /// Follows a change of the room's parties. A new one has just made the call that admitted it.
    pub(crate) fn follow(&mut self, room: &Room, now: Time) {
        let called = State::Calling { until: now + CALL_COUNTS_FOR };
        let link = |party| Link { party, state: self.state(party).unwrap_or(called) };
        self.links = room.parties.iter().map(|party| link(party.id)).collect();
    }

    pub(crate) fn open_stream(
        &mut self,
        viewer: Viewer,
        most_spectators: u16,
    ) -> Result<(), Refusal> {
        match viewer {
            Viewer::Spectator if self.spectators() >= most_spectators.into() => {
                return Err(Refusal::TooMany("spectators"));
            }
            Viewer::Party(_) if self.streams_of(viewer) >= MAX_STREAMS_PER_PARTY => {
                return Err(Refusal::TooMany("streams open for your seat"));
            }
            Viewer::Party(party) => self.set(party, State::Watching),
            Viewer::Spectator => {}
        }
        self.streams.push(viewer);
        Ok(())
    }

    pub(crate) fn close_stream(&mut self, viewer: Viewer, now: Time) {
        if let Some(index) = self.streams.iter().position(|&open| open == viewer) {
            self.streams.swap_remove(index);
        }
        if let Viewer::Party(party) = viewer
            && self.streams_of(viewer) == 0
        {
            self.set(party, State::dropped(now));
        }
    }

    pub(crate) fn note_call(&mut self, party: PartyId, now: Time) {
        if self.state(party) != Some(State::Watching) {
            self.set(party, State::Calling { until: now + CALL_COUNTS_FOR });
        }
    }

    /// Marks the parties absent whose last call is too long ago, stops expecting those who have not
    /// returned in time, and says whether there were any.
    pub(crate) fn expire_calls(&mut self, now: Time) -> bool {
        let mut expired =
            self.expected_until <= now && !std::mem::take(&mut self.expected).is_empty();
        for link in &mut self.links {
            if let State::Calling { until } = link.state
                && until <= now
            {
                link.state = State::silent(until);
                expired = true;
            }
        }
        expired
    }

    pub(crate) fn next_expiry(&self) -> Option<Time> {
        let expiry = |link: &Link| match link.state {
            State::Calling { until } => Some(until),
            _ => None,
        };
        let last_return = self.expected.first().map(|_| self.expected_until);
        self.links.iter().filter_map(expiry).chain(last_return).min()
    }

    /// Asks for a stand-in until the party returns. Says whether it is absent.
    pub(crate) fn request_stand_in(&mut self, party: PartyId) -> bool {
        let Some(State::Absent { since, dropped, .. }) = self.state(party) else { return false };
        self.set(party, State::Absent { since, dropped, stand_in_requested: true });
        true
    }

    /// Whether the party may be away only because the room was.
    pub(crate) fn expects(&self, party: PartyId) -> bool {
        self.expected.contains(&party)
    }

    pub(crate) fn expects_anyone(&self) -> bool {
        !self.expected.is_empty()
    }

    /// Whether nobody watches, has just called or is expected back.
    pub(crate) fn is_empty(&self) -> bool {
        self.streams.is_empty() && self.next_expiry().is_none()
    }

    pub(crate) fn is_watching(&self, party: PartyId) -> bool {
        self.state(party) == Some(State::Watching)
    }

    pub(crate) fn has_dropped(&self, party: PartyId) -> bool {
        matches!(self.state(party), Some(State::Absent { dropped: true, .. }))
    }

    pub(crate) fn stand_in_requested(&self, party: PartyId) -> bool {
        matches!(self.state(party), Some(State::Absent { stand_in_requested: true, .. }))
    }

    pub(crate) fn absent_since(&self, party: PartyId) -> Option<Time> {
        match self.state(party)? {
            State::Absent { since, .. } => Some(since),
            _ => None,
        }
    }

    /// When an absent party will have been waited for long enough.
    pub(crate) fn gone_at(&self, party: PartyId, wait: Duration) -> Option<Time> {
        let earliest = if self.expects(party) { self.expected_until } else { Time::ZERO };
        Some(earliest.max(self.absent_since(party)? + wait))
    }

    pub(crate) fn is_connected(&self, party: PartyId) -> bool {
        matches!(self.state(party), Some(State::Watching | State::Calling { .. }))
    }

    /// When the last of `parties` dropped, if there are any and all are absent.
    pub(crate) fn deserted_since(&self, parties: impl Iterator<Item = PartyId>) -> Option<Time> {
        let mut latest = None;
        for party in parties {
            latest = latest.max(Some(self.absent_since(party)?));
        }
        latest
    }

    /// The streams of a party that leaves go on as spectators', so they can pass their limit.
    pub(crate) fn is_overrun(&self, most_spectators: u16) -> bool {
        self.spectators() >= usize::from(most_spectators) + MOST_SURPLUS_SPECTATORS
    }

    pub(crate) fn spectators(&self) -> usize {
        let is_seated =
            |viewer| matches!(viewer, Viewer::Party(party) if self.state(party).is_some());
        self.streams.iter().filter(|&&viewer| !is_seated(viewer)).count()
    }

    fn streams_of(&self, viewer: Viewer) -> usize {
        self.streams.iter().filter(|&&open| open == viewer).count()
    }

    fn state(&self, party: PartyId) -> Option<State> {
        self.links.iter().find(|link| link.party == party).map(|link| link.state)
    }

    fn set(&mut self, party: PartyId, state: State) {
        self.expected.retain(|&expected| expected != party);
        if let Some(link) = self.links.iter_mut().find(|link| link.party == party) {
            link.state = state;
        }
    }
}
