//! Holds games and bots, and turns text into them.
//!
//! The catalog erases a game's type, so that tables, the journal and the lab work with text and
//! JSON and name no game. A [`Catalog`] lists games; a [`Listing`] gives the [`Rules`] for some
//! seats and a variant; those start a [`Match`] and read a [`BotSpec`]. The type is erased once a
//! move or once a match: a bot's search runs on the game's own types.
//!
//! ```
//! let catalog = parlour_catalog::standard();
//! let rules = catalog.game("Connect Four")?.rules(2, "")?;
//! let mut game = rules.start(7);
//! for column in ["1", "2", "1", "2", "1", "2"] {
//!     game.play(column)?;
//! }
//! assert_eq!(game.decide(&rules.bot("mcts:100")?, 1, None)?.best, "1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod benchmarks;
mod bots;
mod catalog;
mod chances;
mod continuation;
mod driver;
mod erased;
mod error;
mod fingerprint;
mod former;
mod listing;
mod matches;
mod models;
mod move_list;
mod moves;
mod observe;
mod playout;
mod rules;
mod sight;
mod standard;
mod step;

pub use bots::{BotInfo, BotSpec, LEVEL_NAMES, MAX_DEPTH, MAX_ITERATIONS, MAX_TIME, noisy};
pub use catalog::Catalog;
pub use continuation::{Chances, Continuation};
pub use error::{CatalogError, DecideError, LoadError, MoveError};
pub use listing::Listing;
pub use matches::Match;
pub use models::{Obtain, Recipe, Shipped, Training};
pub use moves::{MoveRecord, Played, Told};
pub use observe::{
    Course, Effect, Observation, Offers, Questions, Restriction, SharedChance, Sort, Subject,
    Subjects, Tracked, Trial,
};
pub use parlour_bots::{Model, ModelError, Trainer, Workers, Workload};
pub use playout::Playout;
pub use rules::Rules;
pub use sight::Sight;
pub use standard::standard;
