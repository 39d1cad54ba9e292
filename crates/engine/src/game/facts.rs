//! What a learned bot is told about a position.

use serde::Serialize;
use serde_json::Value;

use crate::{Fnv1a, Seat};

/// How many counts the parts of a view are hashed into, and how high each goes.
const VIEW_FACTS: usize = 2048;
const VIEW_MOST: u8 = 31;
/// A number is counted in each of these units, so that large ones are told apart too.
const VIEW_UNITS: [u8; 3] = [1, 4, 32];

/// A position as one seat sees it, written as a list of small numbers.
///
/// Every position of the same rules gives the same kinds of fact in the same order. What is 0 or
/// absent costs nothing.
///
/// ```
/// let mut facts = parlour_engine::Facts::default();
/// facts.count(7, 5);
/// facts.one_of(Some(0), 3);
/// facts.flags(0b10, 2);
/// assert_eq!(facts.values(), [5, 1, 0, 1]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Facts {
    values: Vec<u8>,
    kinds: Vec<FactKind>,
    /// How many of `values` this position has written.
    written: usize,
}

/// The values that one fact can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FactKind {
    /// The greatest.
    pub most: u8,
    /// Whether values that lie near each other mean much the same.
    pub is_ordered: bool,
}

impl Facts {
    /// A number from 0. Any above `most` is taken for `most`.
    #[inline]
    pub fn count(&mut self, value: impl TryInto<u8>, most: u8) {
        self.counts(1, most)[0] = value.try_into().map_or(most, |value| value.min(most));
    }

    /// A number from `-most` to `most`, such as a lead.
    #[inline]
    pub fn difference(&mut self, value: i32, most: u8) {
        self.count(value.max(0), most);
        self.count(value.min(0).unsigned_abs(), most);
    }

    /// One of up to 255 things, by its index, or none.
    #[inline]
    pub fn one_of(&mut self, index: Option<usize>, things: usize) {
        let kind = FactKind { most: things.min(u8::MAX.into()) as u8, is_ordered: false };
        let known = index.filter(|&index| index < kind.most.into());
        self.next(kind, 1)[0] = known.map_or(0, |index| index as u8 + 1);
    }

    /// Whether something holds.
    #[inline]
    pub fn flag(&mut self, holds: bool) {
        self.count(u8::from(holds), 1);
    }

    /// A flag for each of the lowest `count` bits.
    #[inline]
    pub fn flags(&mut self, bits: u64, count: usize) {
        // The product holds a copy of the byte for each of its bits, so that none needs a branch.
        let spread = |byte| {
            (u64::from(byte).wrapping_mul(0x8040_2010_0804_0201) >> 7) & 0x0101_0101_0101_0101
        };
        for (flags, byte) in self.counts(count, 1).chunks_mut(8).zip(bits.to_le_bytes()) {
            flags.copy_from_slice(&spread(byte).to_be_bytes()[..flags.len()]);
        }
    }

    /// So many numbers, all 0, for the caller to set. Any above `most` is taken for `most`.
    #[inline]
    pub fn counts(&mut self, count: usize, most: u8) -> &mut [u8] {
        self.next(FactKind { most, is_ordered: true }, count)
    }

    /// Every text, number and yes in a view, by where it stands. It is slow, and knows no game.
    pub fn view(&mut self, view: &impl Serialize) {
        let view = serde_json::to_value(view).expect("a view is plain data");
        add_json(self.counts(VIEW_FACTS, VIEW_MOST), 0, &view);
    }

    /// Makes room for another position of the same rules.
    #[inline]
    pub fn clear(&mut self) {
        self.values.fill(0);
        self.written = 0;
    }

    /// Each fact's value. For a [`Facts::one_of`], that is one more than the index.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Each fact's kind.
    pub fn kinds(&self) -> &[FactKind] {
        &self.kinds
    }

    #[inline]
    fn next(&mut self, kind: FactKind, count: usize) -> &mut [u8] {
        let (start, end) = (self.written, self.written + count);
        if end > self.values.len() {
            self.grow(kind, end);
        }
        self.written = end;
        &mut self.values[start..end]
    }

    /// The first position shows which facts there are.
    #[cold]
    fn grow(&mut self, kind: FactKind, length: usize) {
        self.values.resize(length, 0);
        self.kinds.resize(length, kind);
    }
}

/// `seat` and then each seat to its left. Listed so, facts mean the same for every seat.
#[inline]
pub fn seats_from(seat: Seat, seats: usize) -> impl Iterator<Item = Seat> + Clone {
    (seat..seat + seats).map(move |other| if other < seats { other } else { other - seats })
}

fn add_json(counts: &mut [u8], path: u64, value: &Value) {
    let extended = |part: &[u8]| {
        let mut hash = Fnv1a::default();
        hash.update(&path.to_le_bytes());
        hash.update(part);
        hash.finish()
    };
    let mut add = |key: u64, amount: f64| {
        let count = &mut counts[(key >> 32) as usize % VIEW_FACTS];
        *count = count.saturating_add(amount as u8);
    };
    match value {
        Value::Null | Value::Bool(false) => {}
        Value::Bool(true) => add(path, 1.0),
        Value::Number(number) => {
            let number = number.as_f64().unwrap_or_default();
            for unit in VIEW_UNITS {
                let key = extended(&[u8::from(number < 0.0), unit]);
                add(key, number.abs() / f64::from(unit) + f64::from(unit == 1));
            }
        }
        Value::String(text) => add(extended(text.as_bytes()), 1.0),
        Value::Array(items) => {
            for (index, item) in (0_u32..).zip(items) {
                add_json(counts, extended(&index.to_le_bytes()), item);
                // In a hand, it matters more that a card is there than where.
                if item.is_string() || item.is_number() {
                    add_json(counts, path, &item.to_string().into());
                }
            }
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| add_json(counts, extended(name.as_bytes()), it));
        }
    }
}
