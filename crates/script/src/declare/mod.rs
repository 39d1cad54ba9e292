//! Running the top level of a script, which declares the game.

mod boards;
mod builder;
mod counters;
mod fields;
mod header;
mod keys;
mod options;
mod phases;
mod sandbox;
mod seal;
mod shape;
mod sheets;
mod steps;
mod zones;

pub use builder::{Inputs, SheetSource};
pub use sandbox::load;
