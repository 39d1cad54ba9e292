//! What seats may do, and when.

use std::ops::Range;

use crate::value::{Func, Id, Part, Value, Word};

/// Something that a script either gives outright or works out each time.
#[derive(Clone, Debug, PartialEq)]
pub enum Given<T> {
    Fixed(T),
    By(Func),
}

#[derive(Debug, PartialEq)]
pub struct Phase {
    pub name: Word,
    /// Where the script declares it.
    pub line: u32,
    pub who: Who,
    pub prompt: Option<Given<String>>,
    pub actions: Range<Id>,
    pub before: Option<Func>,
    pub after: Option<Func>,
}

/// Who acts in a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The seat whose turn it is, or that was asked.
    One,
    /// All seats that are still in, at once.
    Everyone,
    /// Those of them that pass a test, at once.
    Those(Func),
}

#[derive(Debug, PartialEq)]
pub struct Action {
    /// Its name in moves: with its phase's in front, if another phase has one of that name.
    pub id: String,
    pub name: String,
    pub label: &'static str,
    pub phase: Id,
    pub steps: Vec<Step>,
    pub when: Option<Func>,
    pub check: Option<Func>,
    pub run: Option<Func>,
    pub is_secret: bool,
    /// Whether it is offered only when nothing else is.
    pub is_fallback: bool,
}

/// One choice within a move.
#[derive(Debug, PartialEq)]
pub struct Step {
    pub source: Source,
    pub prompt: Option<String>,
    /// The fewest and the most picks, if the script gets a list of them.
    pub many: Option<Given<(i32, i32)>>,
    pub may_repeat: bool,
    pub allow: Option<Func>,
    pub if_able: Option<Func>,
    pub to: Option<Place>,
    pub is_face_down: bool,
    pub is_revealed: bool,
    pub is_secret: bool,
    pub is_by_place: bool,
    /// Whether only each zone's top card is offered.
    pub is_top: bool,
    /// Whether the lab counts its cards as taken. It is settled when the script has run.
    pub gains: Option<bool>,
}

/// What a step picks from.
#[derive(Debug, PartialEq)]
pub enum Source {
    Cards(Given<Vec<Place>>),
    /// Cells or whole zones.
    Places(Given<Vec<Place>>),
    Choices {
        values: Vec<Value>,
        /// The counters whose keys they are.
        counters: Option<Id>,
    },
    Number(Given<(i32, i32)>),
    Seat {
        is_other: bool,
    },
}

/// Zones or cells. Of a group with a row for each seat, it means the mover's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Zone(Id),
    Zones(Part),
    Cells(Range<Id>),
}
