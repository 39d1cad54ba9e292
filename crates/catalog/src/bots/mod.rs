//! From a bot's name to the bot.

mod available;
mod choose;
mod config;
mod parse;
mod spec;

pub(crate) use available::AvailableBots;
pub use available::{BotInfo, LEVEL_NAMES};
pub use choose::noisy;
pub use parse::{MAX_DEPTH, MAX_ITERATIONS, MAX_TIME};
pub use spec::BotSpec;
pub(crate) use spec::CheckedBot;
