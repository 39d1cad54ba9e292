//! Copies of the public counters in Luau tables, which a script reads without a call into the kit.

use std::{ffi::c_int, ops::Range};

use crate::value::Value;

#[derive(Default)]
pub struct Mirror {
    /// For each counter, the places that show it.
    places: Vec<Vec<Place>>,
    /// For each counter, what its places hold now.
    shown: Vec<i32>,
}

/// An entry that is never nil, so that setting it allocates nothing.
#[derive(Clone, Copy)]
pub struct Place {
    /// Its table's slot in the registry.
    pub table: c_int,
    pub key: Value,
    pub is_flag: bool,
}

impl Place {
    #[inline]
    pub fn value(self, stored: i32) -> Value {
        if self.is_flag { Value::Flag(stored != 0) } else { Value::Number(stored.into()) }
    }
}

impl Mirror {
    pub fn add(&mut self, counter: usize, place: Place, stored: i32) {
        let count = self.shown.len().max(counter + 1);
        self.places.resize(count, Vec::new());
        self.shown.resize(count, 0);
        self.places[counter].push(place);
        self.shown[counter] = stored;
    }

    /// Has `write` bring the places of some counters up to date.
    #[inline]
    pub fn update(
        &mut self,
        counters: &[i32],
        which: Range<usize>,
        mut write: impl FnMut(Place, Value),
    ) {
        let which = which.start.min(self.shown.len())..which.end.min(self.shown.len());
        if which.len() > 1 && self.shown[which.clone()] == counters[which.clone()] {
            return;
        }
        for counter in which {
            if std::mem::replace(&mut self.shown[counter], counters[counter]) != counters[counter] {
                self.places[counter]
                    .iter()
                    .for_each(|&place| write(place, place.value(counters[counter])));
            }
        }
    }
}
