//! Everything about a match that changes. Its JSON is the stored snapshot.

use std::ops::Range;

use parlour_engine::{Fnv1a, MAX_SEATS, Outcome, Pcg32, Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{knowledge::Knowledge, slot::Slot};
use crate::{
    audience::Audience,
    design::{CounterGroup, Design},
    moves::token::Move,
    value::Id,
};

/// A position of a script game, secrets and all.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// Every card, zone by zone, and in each zone from the bottom up.
    pub(crate) slots: Vec<Slot>,
    /// Where each zone's slots end.
    pub(crate) ends: Vec<u16>,
    pub(crate) counters: Vec<i32>,
    /// Where seats have piles that nobody sees: for each seat and kind, how many cards everyone has
    /// seen it get and not lose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) holdings: Vec<u8>,
    pub(crate) turn: Frame,
    /// Interruptions of the turn. The last is answered first.
    pub(crate) asks: Vec<Frame>,
    #[serde(with = "seat_bits")]
    pub(crate) acting: Seats,
    /// The seats that have dropped out.
    #[serde(with = "seat_bits")]
    pub(crate) out: Seats,
    /// The moves made so far in a simultaneous step, in the order of their seats.
    pub(crate) pending: Vec<(Seat, Move)>,
    pub(crate) roles: [u8; MAX_SEATS],
    /// Who has been shown each seat's secret role.
    pub(crate) role_shown_to: [Audience; MAX_SEATS],
    pub(crate) rng: Pcg32,
    pub(crate) moves: u32,
    pub(crate) ending: Option<Ending>,
    /// Whether its secrets were dealt afresh, so that it may be a position that can't come about.
    pub(crate) is_guess: bool,
    /// The lines that the set-up has written, which has no event. Search leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) opening: Vec<(String, Audience)>,
    /// Search leaves it out.
    pub(crate) knowledge: Option<Box<Knowledge>>,
}

/// A phase, and the seat that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub phase: Id,
    pub seat: u8,
    /// Whether its `before` has run.
    pub has_begun: bool,
}

impl Frame {
    pub fn new(phase: Id, seat: Seat) -> Self {
        Self { phase, seat: seat as u8, has_begun: false }
    }
}

/// How a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// For each seat, how many seats did worse. There are none if all have lost.
    pub ranks: Option<[u8; MAX_SEATS]>,
    pub points: Option<[i32; MAX_SEATS]>,
}

impl Ending {
    pub const LOSS: Self = Self { ranks: None, points: None };
    pub const DRAW: Self = Self { ranks: Some([0; MAX_SEATS]), points: None };
}

impl State {
    /// The cards and counters as they are declared, before the script's `setup`.
    pub(crate) fn new(design: &Design, seed: u64, roles: &[usize]) -> Self {
        let (mut slots, mut ends) = (Vec::with_capacity(design.kind_of.len()), Vec::new());
        for zone in &design.zones {
            slots.extend(zone.start.iter().copied().map(Slot::of));
            ends.push(slots.len() as u16);
        }
        let knowledge = (!slots.is_empty()).then(|| Knowledge::complete(design.seats, slots.len()));
        Self {
            slots,
            ends,
            holdings: first_holdings(design),
            counters: design.counters.clone(),
            turn: Frame::new(0, 0),
            asks: Vec::new(),
            acting: Seats::NONE,
            out: Seats::NONE,
            pending: Vec::new(),
            roles: std::array::from_fn(|seat| roles.get(seat).map_or(0, |&role| role as u8)),
            role_shown_to: Default::default(),
            rng: Pcg32::seeded(seed),
            moves: 0,
            ending: None,
            is_guess: false,
            opening: Vec::new(),
            knowledge: knowledge.map(Box::new),
        }
    }

    /// A copy without what search leaves out.
    #[inline]
    pub(crate) fn for_search(&self) -> Self {
        Self {
            slots: self.slots.clone(),
            ends: self.ends.clone(),
            counters: self.counters.clone(),
            holdings: self.holdings.clone(),
            asks: self.asks.clone(),
            pending: self.pending.clone(),
            opening: Vec::new(),
            knowledge: None,
            ..*self
        }
    }

    /// Where a zone's cards are among the slots.
    #[inline]
    pub(crate) fn range(&self, zone: Id) -> Range<usize> {
        let zone = usize::from(zone);
        zone.checked_sub(1).map_or(0, |before| self.ends[before].into())..self.ends[zone].into()
    }

    #[inline]
    pub(crate) fn cards(&self, zone: Id) -> &[Slot] {
        &self.slots[self.range(zone)]
    }

    #[inline]
    pub(crate) fn cards_in(&self, zones: Range<Id>) -> &[Slot] {
        match zones.clone().next_back() {
            Some(last) => &self.slots[self.range(zones.start).start..self.range(last).end],
            None => &[],
        }
    }

    /// A card's zone, and its index among the slots.
    #[inline]
    pub(crate) fn locate(&self, card: Id) -> (Id, usize) {
        let at = self.slots.iter().position(|slot| slot.card == card);
        let at = at.expect("every card lies somewhere");
        (self.ends.partition_point(|&end| usize::from(end) <= at) as Id, at)
    }

    /// Who sees a card now.
    pub(crate) fn audience_of(&self, design: &Design, card: Id) -> Audience {
        let (zone, at) = self.locate(card);
        self.slots[at].audience(design.zone(zone))
    }

    /// The phase that is being played.
    #[inline]
    pub(crate) fn frame(&self) -> Frame {
        self.asks.last().copied().unwrap_or(self.turn)
    }

    /// The next seat to the left that is still in, or else `seat` again.
    #[inline]
    pub(crate) fn next_seat(&self, design: &Design, seat: Seat) -> Seat {
        (seat + 1..design.seats).chain(0..seat).find(|&it| !self.out.contains(it)).unwrap_or(seat)
    }

    #[inline]
    pub(crate) fn score(&self, design: &Design, seat: Seat) -> Option<i32> {
        Some(self.counters[design.counter_group(design.score?).shape.row(seat).start])
    }

    /// Whether a card has a counter set, or cards under it.
    pub(crate) fn carries_something(&self, design: &Design, card: Id) -> bool {
        let is_set = |group: &CounterGroup| {
            self.counters[group.shape.first + usize::from(card)] != group.start
        };
        design.card_counters().any(is_set)
            || design.zones_under(card).any(|zone| !self.range(zone).is_empty())
    }

    pub(crate) fn role_audience(&self, design: &Design, seat: Seat) -> Audience {
        match design.has_secret_roles {
            true => self.role_shown_to[seat] | Audience::only(seat),
            false => Audience::EVERYONE,
        }
    }

    #[inline]
    pub(crate) fn team(&self, design: &Design, seat: Seat) -> Seats {
        let team = |seat: Seat| design.roles.get(usize::from(self.roles[seat]))?.team;
        match team(seat) {
            None if design.header.teams.is_none() && !design.header.is_cooperative => {
                Seats::only(seat)
            }
            None => design.fixed_team(seat),
            own => Seats::all(design.seats).filter(|other| team(other) == own),
        }
    }

    #[inline]
    pub(crate) fn outcome(&self, design: &Design) -> Option<Outcome> {
        Some(self.ending?.ranks.map_or(Outcome::LOSS, |ranks| {
            Outcome::teams_ranked_by(
                design.seats,
                |seat| self.team(design, seat),
                |seat| ranks[seat],
            )
        }))
    }

    /// It leaves out who knows what, so that bots may get cleverer without stored hashes changing.
    pub(crate) fn hash(&self) -> u64 {
        let mut hash = Fnv1a::default();
        let mut add = |number: u64| hash.update(&number.to_le_bytes());
        for slot in &self.slots {
            let shown_to = u64::from(slot.shown_to.bits());
            add(u64::from(slot.card) | shown_to << 16 | u64::from(slot.is_face_down) << 32);
        }
        self.ends.iter().for_each(|&end| add(end.into()));
        self.counters.iter().for_each(|&number| add(number as u64));
        for frame in [&self.turn].into_iter().chain(&self.asks) {
            add(u64::from(frame.phase)
                | u64::from(frame.seat) << 16
                | u64::from(frame.has_begun) << 24);
        }
        for (seat, choice) in &self.pending {
            add(*seat as u64);
            choice.numbers().for_each(|number| add(number.into()));
        }
        add(u64::from_le_bytes(self.roles));
        self.role_shown_to.iter().for_each(|audience| add(audience.bits().into()));
        add(self.rng.clone().next_u64());
        add(u64::from(self.acting.bits())
            | u64::from(self.out.bits()) << 8
            | u64::from(self.moves) << 16);
        if let Some(Ending { ranks, points }) = self.ending {
            add(ranks.map_or(u64::MAX, u64::from_le_bytes));
            points.into_iter().flatten().for_each(|points| add(points as u64));
        }
        hash.finish()
    }
}

/// Search copies a state over another all the time, which then needs no allocation.
impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            opening: self.opening.clone(),
            knowledge: self.knowledge.clone(),
            ..self.for_search()
        }
    }

    fn clone_from(&mut self, source: &Self) {
        fn refilled<T: Clone>(list: &mut Vec<T>, source: &Vec<T>) -> Vec<T> {
            list.clone_from(source);
            std::mem::take(list)
        }
        *self = Self {
            slots: refilled(&mut self.slots, &source.slots),
            ends: refilled(&mut self.ends, &source.ends),
            counters: refilled(&mut self.counters, &source.counters),
            holdings: refilled(&mut self.holdings, &source.holdings),
            asks: refilled(&mut self.asks, &source.asks),
            pending: refilled(&mut self.pending, &source.pending),
            opening: source.opening.clone(),
            knowledge: source.knowledge.clone(),
            ..*source
        };
    }
}

fn first_holdings(design: &Design) -> Vec<u8> {
    let owned = design.zones.iter().filter_map(|zone| Some((zone.owner?, zone)));
    if owned.clone().all(|(_, zone)| zone.audience != Audience::NOBODY) {
        return Vec::new();
    }
    let mut holdings = vec![0_u8; design.seats * design.kinds.len()];
    for (owner, zone) in owned {
        for &card in &zone.start {
            let count = &mut holdings[design.holding(owner, card)];
            *count = count.saturating_add(1);
        }
    }
    holdings
}

mod seat_bits {
    use parlour_engine::Seats;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seats: &Seats, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(seats.bits())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Seats, D::Error> {
        u8::deserialize(deserializer).map(Seats::from_bits)
    }
}
