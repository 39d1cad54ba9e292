//! Email copies: who wants them, which messages share one, and their delivery.

pub(crate) mod outbox;
pub(crate) mod preferences;
mod threads;
mod wording;

pub(crate) use self::threads::Thread;
