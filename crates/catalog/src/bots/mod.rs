//! From a bot's name to the bot.

mod choose;
mod parse;
mod plan;
mod roster;
mod spec;

pub use parse::{MAX_DEPTH, MAX_ITERATIONS, MAX_TIME};
pub(crate) use roster::Roster;
pub use roster::{BotInfo, LEVEL_NAMES};
pub use spec::BotSpec;
