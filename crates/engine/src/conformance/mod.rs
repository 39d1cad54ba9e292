//! The conformance kit: one call that holds a game to the [`Game`] contract.
//!
//! It plays seeded random matches and checks each [`Promise`] along the way. Cheap checks run on
//! every move. Costly ones run on the first and last positions and on a sample that thins out as a
//! match goes on. A [`Failure`] names the seed, the shortest move list found and the broken promise.
//!
//! ```
//! use parlour_engine::{conformance, example::Sticks};
//!
//! conformance::check::<Sticks>("");
//!
//! let summary = conformance::Kit::<Sticks>::new().seats(2).matches(100).run()?;
//! assert_eq!(summary.matches, 100);
//! # Ok::<(), conformance::Failure>(())
//! ```

mod declaration;
mod failure;
mod json;
mod kit;
mod moves;
mod privacy;
mod promise;
mod secrecy;
mod shrink;
mod simultaneous;
mod storage;
mod teams;
mod transcript;
mod walk;

pub use failure::Failure;
pub use kit::{Kit, Summary};
pub use promise::Promise;
pub use transcript::{transcript, transcript_of};

use crate::Game;

/// Checks a variant of `G` with every number of seats. Empty text is the standard rules.
///
/// # Panics
/// With the words of the [`Failure`], if the game breaks a promise.
#[track_caller]
pub fn check<G: Game>(variant: &str) {
    if let Err(failure) = Kit::<G>::new().variant(variant).run() {
        panic!("{failure}");
    }
}
