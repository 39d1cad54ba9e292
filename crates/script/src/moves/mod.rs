//! Moves: which there are, what they pick, and how they are written.

mod drawing;
mod listing;
pub mod notation;
mod offers;
mod picks;
pub mod token;

pub use listing::Lister;
pub use picks::{Chosen, Picks};
