//! What a learned bot is told of a script game: its zones and counters, as a seat sees them.

use parlour_engine::{Facts, Seat, seats_from};

use crate::{
    design::{CounterGroup, CounterShow, Design, Domain, Holds, SeenBy, Shape, ZoneGroup},
    state::{Slot, State},
    value::{Id, Value},
};

/// A column with more different texts than this is a name or a description, not a suit.
const MOST_SORTS: usize = 12;
/// A sum is counted in units so large that one card adds no more than this.
const GREATEST_SUMMAND: f64 = 16.0;
const GREATEST_SUM: u8 = 100;

/// How each card adds to the facts about a set of cards.
#[derive(Debug, Default, PartialEq)]
pub struct Tallies {
    kinds: usize,
    most_copies: u8,
    /// The number of sums: one for each column of numbers and each sign, and each text of a column.
    sums: usize,
    /// For each kind, the sums that it adds to, and by how much.
    summands: Vec<Vec<(usize, u8)>>,
}

impl Tallies {
    pub fn of(design: &Design) -> Self {
        let (mut summands, mut sums) = (vec![Vec::new(); design.kinds.len()], 0);
        for property in &design.properties {
            let (mut sorts, mut greatest) = (Vec::new(), 0.0);
            for value in &property.values {
                match *value {
                    Value::Number(number) => greatest = number.abs().max(greatest),
                    Value::Word(_) | Value::Flag(true)
                        if sorts.len() <= MOST_SORTS && !sorts.contains(value) =>
                    {
                        sorts.push(*value)
                    }
                    _ => {}
                }
            }
            let has_sorts = sorts.len() <= MOST_SORTS && sorts.len() < design.kinds.len();
            let unit = (greatest / GREATEST_SUMMAND).ceil().max(1.0);
            for (summands, value) in summands.iter_mut().zip(&property.values) {
                summands.extend(
                    match *value {
                        Value::Number(number) => Some((
                            sums + usize::from(number < 0.0),
                            (number.abs() / unit).ceil() as u8,
                        )),
                        _ => sorts
                            .iter()
                            .position(|it| it == value)
                            .filter(|_| has_sorts)
                            .map(|nth| (sums + 2 + nth, 1)),
                    }
                    .filter(|&(_, amount)| amount > 0),
                );
            }
            sums += 2 + if has_sorts { sorts.len() } else { 0 };
        }
        let most_copies = design.kinds.iter().map(|kind| kind.cards.len()).max().unwrap_or(0);
        Self {
            kinds: design.kinds.len(),
            most_copies: most_copies.clamp(1, 12) as u8,
            sums,
            summands,
        }
    }

    /// Takes kinds, each with a number of copies.
    #[inline]
    fn list(&self, cards: impl Iterator<Item = (Id, u8)> + Clone, facts: &mut Facts) {
        let copies = facts.counts(self.kinds, self.most_copies);
        for (kind, count) in cards.clone() {
            copies[usize::from(kind)] = copies[usize::from(kind)].saturating_add(count);
        }
        let sums = facts.counts(self.sums, GREATEST_SUM);
        for (kind, count) in cards {
            for &(sum, amount) in &self.summands[usize::from(kind)] {
                sums[sum] = sums[sum].saturating_add(amount.saturating_mul(count));
            }
        }
    }
}

pub struct Observer<'a> {
    pub design: &'a Design,
    pub tallies: &'a Tallies,
    pub state: &'a State,
    pub seat: Seat,
}

impl Observer<'_> {
    pub fn list(&self, facts: &mut Facts) {
        let Self { design, state, seat, .. } = *self;
        facts.one_of(Some(state.frame().phase.into()), design.phases.len());
        facts.one_of(Some(self.distance_to(state.turn.seat.into())), design.seats);
        facts.count(state.asks.len(), 8);
        for other in seats_from(seat, design.seats) {
            facts.flag(state.out.contains(other));
            let is_known = state.role_audience(design, other).includes(Some(seat));
            facts.one_of(is_known.then(|| state.roles[other].into()), design.roles.len());
            if let Some(held) = state.holdings.chunks(design.kinds.len().max(1)).nth(other) {
                self.tallies.list((0..).zip(held.iter().copied()).filter(|it| it.1 > 0), facts);
            }
        }
        for group in design.zone_groups.iter().filter(|group| !group.shape.is_per_card()) {
            self.members(&group.shape).for_each(|zone| self.zone(group, zone as Id, facts));
        }
        for group in design.counter_groups.iter().filter(|group| !group.shape.is_per_card()) {
            self.members(&group.shape).for_each(|member| self.counter(group, member, facts));
        }
    }

    /// The seat's own first, and then those to its left.
    fn members(&self, shape: &Shape) -> impl Iterator<Item = usize> {
        let owners = seats_from(self.seat, self.design.seats).take(shape.owners.unwrap_or(1));
        owners.flat_map(|owner| shape.row(owner))
    }

    #[inline]
    fn zone(&self, group: &ZoneGroup, id: Id, facts: &mut Facts) {
        let Self { design, state, seat, .. } = *self;
        let (zone, slots) = (design.zone(id), state.cards(id));
        facts.count(level(slots.len() as u32), GREATEST_LEVEL);
        if group.seen_by == SeenBy::Nobody {
            return;
        }
        let seen = |slot: &Slot| {
            slot.audience(zone).includes(Some(seat)).then(|| design.kind_id(slot.card))
        };
        self.tallies.list(slots.iter().filter_map(seen).map(|kind| (kind, 1)), facts);
        if zone.shows_places() && zone.owner.is_none() {
            for end in [slots.first(), slots.last()] {
                facts.one_of(end.and_then(seen).map(usize::from), design.kinds.len());
            }
        }
        for on_cards in design.card_counters() {
            let stored =
                |slot: &Slot| state.counters[on_cards.shape.first + usize::from(slot.card)];
            let marked = slots.iter().filter(|slot| stored(slot) != on_cards.start);
            facts.count(marked.count(), 12);
        }
    }

    #[inline]
    fn counter(&self, group: &CounterGroup, member: usize, facts: &mut Facts) {
        let Self { design, state, seat, .. } = *self;
        let is_seen = group.seen_by == SeenBy::Everyone
            || design.audience(&group.shape, group.seen_by, member).includes(Some(seat));
        let stored = if is_seen { state.counters[member] } else { 0 };
        let index = (stored as usize).checked_sub(1);
        match &group.holds {
            Holds::Flag => facts.flag(stored != 0),
            Holds::OneOf(Domain::Count(_)) if group.show == CounterShow::Seat => {
                facts.one_of(
                    index.map(|other| self.distance_to(other % design.seats)),
                    design.seats,
                );
            }
            Holds::OneOf(values) => facts.one_of(index, values.len()),
            Holds::Number => {
                let most = |bound: i32| level(bound.unsigned_abs());
                facts.count(level(stored.max(0).unsigned_abs()), most(*group.range.end()));
                facts
                    .count(level(stored.min(0).unsigned_abs()), most(*group.range.start()).min(24));
            }
        }
    }

    /// How many seats to the left another is.
    #[inline]
    fn distance_to(&self, other: Seat) -> usize {
        if other < self.seat { other + self.design.seats - self.seat } else { other - self.seat }
    }
}

const GREATEST_LEVEL: u8 = 128;

/// Small numbers are told exactly, and larger ones ever more roughly.
#[inline]
fn level(number: u32) -> u8 {
    match number {
        0..32 => number as u8,
        32..96 => 16 + (number / 2) as u8,
        96..352 => 52 + (number / 8) as u8,
        _ => (91 + number / 64).min(GREATEST_LEVEL.into()) as u8,
    }
}
