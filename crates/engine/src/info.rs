//! What a game says about itself.

use std::ops::RangeInclusive;

/// The facts about a game that hold in every variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInfo {
    /// The name in commands, addresses and the journal: lower-case ASCII letters and digits.
    pub id: &'static str,
    /// The name for people.
    pub name: &'static str,
    /// Raised whenever the same seed and moves would give another match, hash or snapshot.
    pub rules_version: u32,
    /// How many may play.
    pub seats: RangeInclusive<usize>,
    /// What the players can see.
    pub information: Information,
    /// The number of moves after which a match is cut off. It lies far above real play.
    pub move_limit: u32,
}

/// How much of the state a seat sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Information {
    /// Everyone sees everything, and nothing is left to chance after the set-up.
    Perfect,
    /// Some of the state is hidden from everyone alike, such as the order of a bag.
    Chance,
    /// Seats have secrets from each other, such as a hand of cards.
    Private,
}

/// The bots behind the four named levels, each written as on the command line: `mcts:1000`.
///
/// Levels count iterations, never time, so that they play alike on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// A beginner can beat it.
    pub easy: &'static str,
    /// A match for a casual player.
    pub medium: &'static str,
    /// A match for a practised player.
    pub hard: &'static str,
    /// The strongest that still answers within a second.
    pub expert: &'static str,
}

/// Something that a seat can take during a match and whose worth a designer wants to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Unique within the game, such as `77`.
    pub id: String,
    /// What the game calls such a thing, such as `card`.
    pub noun: &'static str,
    /// The items that it is fair to compare with, such as the cards of one level.
    pub group: String,
}

/// A variant of a game for one seat that has a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranked {
    /// The leaderboard's name in addresses and storage.
    pub id: &'static str,
    /// The variant, in its canonical form.
    pub variant: &'static str,
}

/// The puzzle of the day of a game for one seat: with the day's seed, it is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The variant, in its canonical form.
    pub variant: &'static str,
    /// The first move, which is made for the player.
    pub opening: &'static str,
}
