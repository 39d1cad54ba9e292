//! Mail about messages and matches: who wants it, which messages share one, and its delivery.

pub(crate) mod matches;
pub(crate) mod outbox;
pub(crate) mod preferences;
mod reader;
mod threads;
mod wording;

pub(crate) use self::threads::Thread;
