//! Surviving a fault in a game's code.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::checkpoint::Stopped;

/// Why a game's code did not return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Panic {
    /// It panicked. The message may give hidden cards away, and is for the log.
    #[error("{0}")]
    Bug(String),
    /// It called [`fail`], with a message for its players.
    #[error("{0}")]
    Reported(String),
}

impl Panic {
    /// The message, if players may see it.
    pub fn reported(self) -> Option<String> {
        match self {
            Self::Bug(_) => None,
            Self::Reported(message) => Some(message),
        }
    }

    /// Goes on unwinding.
    pub fn resume(self) -> ! {
        resume_unwind(Box::new(self))
    }
}

impl From<Box<dyn Any + Send>> for Panic {
    fn from(payload: Box<dyn Any + Send>) -> Self {
        if let Some(panic) = payload.downcast_ref::<Self>() {
            return panic.clone();
        }
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        Self::Bug(message.unwrap_or("no message").into())
    }
}

/// Gives up on a match from within any of a game's methods. That match ends as abandoned, with
/// this message for its players, and all others go on.
///
/// It unwinds, so search pays nothing for the chance that a game may fail.
pub fn fail(message: impl Into<String>) -> ! {
    Panic::Reported(message.into()).resume()
}

/// Runs a game's code. Rules never change, so a panic spoils only the states that `work` touches.
///
/// ```
/// use parlour_engine::{Panic, catch_panic, fail};
///
/// assert_eq!(catch_panic(|| 7), Ok(7));
/// assert_eq!(catch_panic(|| -> u8 { panic!("oops") }), Err(Panic::Bug("oops".into())));
/// assert_eq!(catch_panic(|| -> u8 { fail("no cards") }), Err(Panic::Reported("no cards".into())));
/// ```
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        if payload.is::<Stopped>() { resume_unwind(payload) } else { Panic::from(payload) }
    })
}
