//! What a puzzle needs beyond the rules: hints, tools, generated boards and leaderboards.
//!
//! A game for a table needs none of this.

use serde_json::Value;

use crate::{Game, Invalid, Tool, text::quote};

/// The abilities of a puzzle, for [`Game::PUZZLE`]. Name those that the game has.
///
/// ```
/// use parlour_engine::{Game, Puzzle, example::Sticks};
///
/// const PUZZLE: Puzzle<Sticks> =
///     Puzzle { query: |_, view, _| Ok((view.sticks % 3).into()), ..Puzzle::NONE };
///
/// let game = Sticks::default();
/// assert_eq!((PUZZLE.query)(&game, &game.view(&game.setup(1), None), "hint")?, 1);
/// # Ok::<(), parlour_engine::Invalid>(())
/// ```
#[allow(clippy::type_complexity, reason = "each field reads as a method's signature")]
pub struct Puzzle<G: Game> {
    /// How much work a finished puzzle was, for leaderboards to show beside the time. It may give
    /// away secrets, so it is `None` while the match goes on.
    pub difficulty: fn(&G, &G::State) -> Option<u32>,
    /// Answers a named question, such as a hint, from a view alone.
    pub query: fn(&G, &G::View, &str) -> Result<Value, Invalid>,
    /// What chance decided between two successive states, for a game whose way of drawing it may
    /// improve, such as a board generator. It is stored with the move, as secret as the seed.
    pub chance_record: fn(&G, &G::State, &G::State) -> Option<String>,
    /// Makes the next move's chance come out as `chance_record` wrote it down.
    pub fix_chance: fn(&G, &mut G::State, &str) -> Result<(), Invalid>,
    /// Commands of the game's own, such as a solver.
    pub tools: &'static [Tool],
}

impl<G: Game> Puzzle<G> {
    /// A game that is no puzzle.
    pub const NONE: Self = Self {
        difficulty: |_, _| None,
        query: |_, _, name| Err(Invalid(format!("{} has no query {}", G::INFO.name, quote(name)))),
        chance_record: |_, _, _| None,
        fix_chance: |_, _, _| Err(Invalid(format!("{} records no chance", G::INFO.name))),
        tools: &[],
    };
}

/// A variant of a game for one seat that has a leaderboard.
///
/// ```
/// use parlour_engine::{Key, Ranked, Variant};
///
/// let ranked = Ranked { name: "large", variant: "size=large" };
/// let keys = [Key::choice("size", "of the board", &["small", "large"])];
/// assert_eq!(Variant::parse("Size = LARGE", &keys)?.to_string(), ranked.variant);
/// # Ok::<(), parlour_engine::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranked {
    /// The leaderboard's name, for people. Its runs are stored under the variant.
    pub name: &'static str,
    /// The variant, in its canonical form.
    pub variant: &'static str,
}

/// The puzzle of the day of a game for one seat: with the day's seed, it is the same for everyone.
///
/// ```
/// use parlour_engine::{Daily, Game, example::Sticks};
///
/// let daily = Daily { variant: "sticks=50", opening: "2" };
/// assert_eq!(Sticks::default().parse_move(daily.opening), Ok(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The variant, in its canonical form.
    pub variant: &'static str,
    /// The first move, which is made for the player.
    pub opening: &'static str,
}
