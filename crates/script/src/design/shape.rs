//! How one declaration makes many zones or counters, and who sees them.

use std::ops::Range;

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::value::{Id, Part, Value};

/// A list of values, by which zones and counters are indexed, or of which a counter holds one.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    /// The numbers from 1.
    Count(usize),
    List(Vec<Value>),
    Cells(Range<Id>),
    Kinds(Range<Id>),
    /// Every card. Their number is known once the script has run.
    Cards(usize),
}

impl Domain {
    pub fn len(&self) -> usize {
        match self {
            Self::Count(count) | Self::Cards(count) => *count,
            Self::List(values) => values.len(),
            Self::Cells(ids) | Self::Kinds(ids) => ids.len(),
        }
    }

    pub fn value(&self, index: usize) -> Value {
        match self {
            Self::Count(_) => Value::count(index + 1),
            Self::List(values) => values[index],
            Self::Cells(ids) => Value::Cell(ids.start + index as Id),
            Self::Kinds(ids) => Value::Kind(ids.start + index as Id),
            Self::Cards(_) => Value::Card(index as Id),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..self.len()).map(|index| self.value(index))
    }

    /// Among kinds, a card stands for its own.
    #[inline]
    pub fn index_of(&self, value: Value, kind_of: &[Id]) -> Option<usize> {
        let within = |ids: &Range<Id>, id| ids.contains(&id).then(|| usize::from(id - ids.start));
        match (self, value) {
            (Self::Count(count), _) => value.index_below(*count),
            (Self::List(values), _) => values.iter().position(|&listed| listed == value),
            (Self::Cells(ids), Value::Cell(id)) | (Self::Kinds(ids), Value::Kind(id)) => {
                within(ids, id)
            }
            (Self::Kinds(ids), Value::Card(card)) => within(ids, kind_of[usize::from(card)]),
            (Self::Cards(_), Value::Card(card)) => Some(card.into()),
            _ => None,
        }
    }
}

/// The members of a group: a row for each seat or team, and in each row one for each key.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The number of seats or teams, unless all share it. Seats take the rows in turn.
    pub owners: Option<usize>,
    pub keys: Option<Domain>,
    /// The index of its first member among all zones or all counters.
    pub first: usize,
}

impl Shape {
    #[inline]
    pub fn width(&self) -> usize {
        self.keys.as_ref().map_or(1, Domain::len)
    }

    pub fn members(&self) -> Range<usize> {
        self.first..self.first + self.owners.unwrap_or(1) * self.width()
    }

    /// The members that a seat has or shares.
    #[inline]
    pub fn row(&self, seat: Seat) -> Range<usize> {
        let row = self.owners.map_or(0, |rows| if seat < rows { seat } else { seat % rows });
        let (width, first) = (self.width(), self.first);
        first + row * width..first + (row + 1) * width
    }

    pub fn members_of(&self, part: Part) -> Range<usize> {
        part.seat.map_or_else(|| self.members(), |seat| self.row(seat.into()))
    }

    /// The first seat that has a member, and its key.
    pub fn locate(&self, member: usize) -> (Option<Seat>, Option<Value>) {
        let (row, key) =
            ((member - self.first) / self.width(), (member - self.first) % self.width());
        (self.owners.map(|_| row), self.keys.as_ref().map(|keys| keys.value(key)))
    }

    pub fn is_per_card(&self) -> bool {
        matches!(self.keys, Some(Domain::Cards(_)))
    }
}

/// Who sees the cards of a zone, or the value of a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeenBy {
    /// All seats and spectators.
    Everyone,
    /// The seat or the team that it belongs to.
    Owner,
    /// Its owner, and the owner's partners.
    Team,
    /// All seats but its owner.
    Others,
    /// Nobody.
    Nobody,
}
