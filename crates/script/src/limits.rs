//! How much a game may hold and do. The manual's reference lists these.

use std::time::Duration;

pub const SCRIPT_BYTES: usize = 256 << 10;
pub const RULES_BYTES: usize = 256 << 10;
pub const PICTURE_BYTES: usize = 4 << 20;
pub const ALL_PICTURES_BYTES: usize = 128 << 20;
/// The entries of a folder that are looked at.
pub const FILES: usize = 10_000;

/// Cards, and also rows of all sheets together. Each of these lists must fit a move's token.
pub const CARDS: usize = 4000;
pub const COLUMNS: usize = 100;
pub const ZONES: usize = 8000;
pub const CELLS: usize = 2500;
pub const COUNTERS: usize = 20_000;
/// Phases, actions, options, groups and the items of a list of choices.
pub const NAMES: usize = 500;
pub const NAME_BYTES: usize = 200;
/// A prompt, a line of the log or a role's description.
pub const TEXT_BYTES: usize = 1000;
/// The names, labels, choices and help of options, actions, roles and columns together.
pub const LASTING_BYTES: usize = 128 << 10;
pub const STEPS: usize = 6;

pub const DEFAULT_MATCH_MOVES: u32 = 5000;
pub const MATCH_MOVES: u32 = 30_000;
pub const LEGAL_MOVES: usize = 10_000;
/// The longest move that a table takes.
pub const MOVE_BYTES: usize = 256;
pub const ASKS: usize = 200;
/// Phases that begin one after another with nobody to move.
pub const IDLE_PHASES: usize = 1000;
/// What one move may put in the log: happenings of any kind, and lines of text.
pub const HAPPENINGS: usize = 20_000;
pub const LINES: usize = 100;
pub const PRINTED_LINES: usize = 10_000;

/// Calls, turns of a loop and picks that are tried, for one move or one list of moves.
pub const TICKS: u32 = 2_000_000;
/// Stops a loop over slow built-in functions long before its ticks would.
pub const CPU_TIME: Duration = Duration::from_secs(1);
pub const MEMORY_BYTES: usize = 64 << 20;
