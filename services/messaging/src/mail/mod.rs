//! Email copies: who wants them, which messages share one, and their delivery.

pub(crate) mod choices;
pub(crate) mod outbox;
mod threads;
mod wording;

pub(crate) use self::threads::Thread;
