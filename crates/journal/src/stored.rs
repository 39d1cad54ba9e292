//! An entry with its place and time.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

/// An entry as it is read back. It dereferences to its content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored<T> {
    /// Its place in the match, from 1.
    pub number: u32,
    /// When it was stored.
    #[serde(with = "crate::millis")]
    pub at: OffsetDateTime,
    /// What was written.
    pub content: T,
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

impl<T> Stored<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Stored<U> {
        Stored { number: self.number, at: self.at, content: change(self.content) }
    }
}
