//! What passes between a script and the kit.

use std::ops::Range;

/// An index into one of a design's lists: cards, kinds, zones, cells and the like.
pub type Id = u16;

/// A text that the design knows, as an index in its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(pub u32);

impl Word {
    /// The words that every design starts with.
    pub const FIRST: [&str; 4] = ["name", "value", "bottom", "face_down"];
    pub const NAME: Self = Self(0);
    pub const VALUE: Self = Self(1);
    pub const BOTTOM: Self = Self(2);
    pub const FACE_DOWN: Self = Self(3);
}

/// A function of the script. Each VM has its own copy under the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Func {
    pub index: u32,
    /// Where the script defines it, or 0 if it is one of the kit's.
    pub line: u32,
}

/// A group of zones or counters, or the part of it that one seat has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub group: Id,
    pub seat: Option<u8>,
}

/// A Luau value, as far as the kit can tell what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Nil,
    Flag(bool),
    Number(f64),
    Word(Word),
    Card(Id),
    /// Stands in for a card that the seat for which the script runs can't see.
    HiddenCard,
    /// A row of a sheet.
    Kind(Id),
    Sheet(Id),
    Zone(Id),
    Zones(Part),
    Counters(Part),
    Cell(Id),
    /// A text that is no [`Word`].
    Text,
    /// A table of the script's own.
    Table,
    Function,
}

impl Value {
    /// A seat as scripts count them, from 1.
    pub fn seat(seat: usize) -> Self {
        Self::count(seat + 1)
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    #[inline]
    pub fn whole(self) -> Option<i32> {
        match self {
            Self::Number(number) if f64::from(number as i32) == number => Some(number as i32),
            _ => None,
        }
    }

    /// The index that a number from 1 to `count` stands for.
    #[inline]
    pub fn index_below(self, count: usize) -> Option<usize> {
        Some(self.whole()?.wrapping_sub(1) as u32 as usize).filter(|&index| index < count)
    }
}

/// An argument for a function of the script.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    One(Value),
    List(&'a [Value]),
}

/// What a function of the kit gives back to a script.
#[derive(Debug)]
pub enum Reply {
    One(Value),
    List(Vec<Value>),
    /// Nothing, but these counters may have changed.
    Counted(Range<usize>),
}

impl Reply {
    pub const NOTHING: Self = Self::One(Value::Nil);
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        Self::One(value)
    }
}

impl From<Option<Value>> for Reply {
    fn from(value: Option<Value>) -> Self {
        Self::One(value.unwrap_or(Value::Nil))
    }
}

impl From<()> for Reply {
    fn from((): ()) -> Self {
        Self::NOTHING
    }
}
