//! The contracts that every Parlour game and bot is written against.
//!
//! A game implements [`Game`]: deterministic rules over a plain state, with all chance drawn from
//! a seeded [`Pcg32`]. A bot implements [`Bot`] and sees a match only through a [`Turn`]. Nothing
//! here reads a clock, a file or the system's randomness, so a match is the same on every machine.
//!
//! The source of [`example::Sticks`] is a whole game, and [`conformance`] checks any game.

mod benchmark;
mod checkpoint;
pub mod conformance;
pub mod example;
mod fnv;
mod game;
mod info;
mod intern;
pub mod interval;
mod outcome;
mod panic;
mod rng;
mod roles;
mod schemas;
mod seats;
mod stopwatch;
pub mod text;
pub mod tool;
pub mod variant;

pub use benchmark::{Benchmark, Lap, Laps};
pub use checkpoint::{checkpoint, with_checkpoints};
pub use fnv::{Fnv1a, fnv1a};
pub use game::bot::{Bot, BotError, Decision, MoveStats, OwnBot, Turn};
pub use game::definition::{Compiled, Definition, Source};
pub use game::evaluator::{Evaluator, NoEvaluator, Profile};
pub use game::facts::{FactKind, Facts, seats_from};
pub use game::inspector::{Counter, Face, Inspector};
pub use game::puzzle::{Daily, Puzzle, Ranked};
pub use game::sides::{cut_off_outcome, sides};
pub use game::telling::{Private, event_instead};
pub use game::{Game, Invalid};
pub use info::{GameInfo, Information, Item, Levels};
pub use intern::{intern, intern_all};
pub use outcome::Outcome;
pub use panic::{Panic, catch_panic, fail};
pub use rng::{Pcg32, derive_seed};
pub use roles::{Cast, Roles};
pub use schemas::Schemas;
pub use seats::{MAX_SEATS, Seat, Seats, SeatsIter};
pub use stopwatch::Stopwatch;
pub use tool::{Tool, ToolError};
pub use variant::{Key, Variant, VariantError};
