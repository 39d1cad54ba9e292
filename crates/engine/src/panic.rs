//! Surviving a fault in a game's code.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::checkpoint::Stopped;

/// The message of a panic. It may give hidden cards away.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Panic(pub String);

impl From<Box<dyn Any + Send>> for Panic {
    fn from(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Self(formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").into())
    }
}

/// Runs a game's code. Rules never change, so a panic spoils only the states that `work` touches.
///
/// ```
/// use parlour_engine::{Panic, catch_panic};
///
/// assert_eq!(catch_panic(|| 7), Ok(7));
/// assert_eq!(catch_panic(|| -> u8 { panic!("no cards") }), Err(Panic("no cards".into())));
/// ```
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        if payload.is::<Stopped>() { resume_unwind(payload) } else { Panic::from(payload) }
    })
}
