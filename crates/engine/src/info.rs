//! What a game says about itself.

use std::ops::RangeInclusive;

use crate::{MAX_SEATS, fnv1a, text::fold};

/// The facts about a game that hold in every variant.
///
/// ```
/// use parlour_engine::{GameInfo, Information};
///
/// const INFO: GameInfo = GameInfo {
///     id: "potluck",
///     name: "Potluck",
///     rules_version: GameInfo::PROTOTYPE,
///     seats: 2..=4,
///     information: Information::Private,
///     move_limit: 100,
/// };
/// assert!(INFO.seats.contains(&3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInfo {
    /// The name in commands, addresses and the journal: lower-case ASCII letters and digits.
    pub id: &'static str,
    /// The name for people.
    pub name: &'static str,
    /// Raised whenever the same seed and moves would give another match, hash or snapshot. While
    /// the rules are still changing, give [`GameInfo::PROTOTYPE`].
    pub rules_version: u32,
    /// How many may play.
    pub seats: RangeInclusive<usize>,
    /// What the players can see.
    pub information: Information,
    /// The number of moves after which a match is cut off. It lies far above real play.
    pub move_limit: u32,
}

impl GameInfo {
    /// The `rules_version` of a game in the making. The catalog then works a version out from how
    /// the game plays, so a change of the rules marks earlier matches as outdated by itself.
    pub const PROTOTYPE: u32 = 0;

    /// Versions that people give are below this, and those that come from a hash are not.
    pub const LOWEST_HASHED_VERSION: u32 = 1_000_000;

    /// The [`Game::INFO`](crate::Game::INFO) of rules that a [`Definition`](crate::Definition)
    /// describes instead. No catalog takes it.
    pub const DEFINED_AT_RUN_TIME: Self = Self {
        id: "",
        name: "this game",
        rules_version: Self::PROTOTYPE,
        seats: 1..=MAX_SEATS,
        information: Information::Private,
        move_limit: 0,
    };

    /// The `rules_version` of a game whose content has this [hash](crate::fnv1a).
    pub const fn version_of(hash: u64) -> u32 {
        // The journal stores a version in 31 bits.
        Self::LOWEST_HASHED_VERSION + (hash % 2_000_000_000) as u32
    }

    /// The id that a name stands for: its Latin letters and digits. Any other letters become a hash.
    ///
    /// ```
    /// use parlour_engine::GameInfo;
    ///
    /// assert_eq!(GameInfo::id_of("Café Straße-2"), "cafestrasse2");
    /// assert_ne!(GameInfo::id_of("Ярмарка 2"), GameInfo::id_of("Пикник 2"));
    /// ```
    pub fn id_of(name: &str) -> String {
        let letters: String =
            fold(name).replace('ß', "ss").chars().filter(|c| c.is_alphanumeric()).collect();
        let latin: String = letters.chars().filter(char::is_ascii).collect();
        match latin.len() {
            length if length > 0 && length == letters.len() => latin,
            _ => format!("{latin}{:06x}", fnv1a(letters.as_bytes()) >> 40),
        }
    }

    /// Says what is wrong with it, if anything.
    pub fn check(&self) -> Result<(), String> {
        let Self { id, seats, .. } = self;
        let is_plain = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        if id.is_empty() || !is_plain {
            Err(format!("{id:?} is not lower-case letters and digits"))
        } else if seats.is_empty() || *seats.start() == 0 || *seats.end() > MAX_SEATS {
            Err(format!("its seats, {seats:?}, are not within 1..={MAX_SEATS}"))
        } else {
            Ok(())
        }
    }
}

/// How much of the state a seat sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Information {
    /// Everyone sees everything, and nothing is left to chance after the set-up.
    Perfect,
    /// Some of the state is hidden from everyone alike, such as the order of a bag.
    Chance,
    /// Seats have secrets from each other, such as a hand of cards or a simultaneous move.
    Private,
}

/// The bots behind the four named levels, each written as on the command line: `mcts:1000`.
///
/// Levels count iterations, never time, so that they play alike on every machine.
///
/// ```
/// use parlour_engine::{Game, Levels, example::Sticks};
///
/// const LEVELS: Option<Levels> =
///     Some(Levels { easy: "random", medium: "mcts:100", hard: "mcts:1000", expert: "negamax:9" });
/// // A game that names none gets search budgets.
/// assert_ne!(Sticks::LEVELS, LEVELS);
/// ```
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
///
/// ```
/// use parlour_engine::Item;
///
/// let card = |id: u32| Item { id: id.to_string(), noun: "card", group: (1 + id / 30).to_string() };
/// assert_eq!(card(77).group, card(89).group);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Unique within the game, such as `77`.
    pub id: String,
    /// What the game calls such a thing, such as `card`.
    pub noun: &'static str,
    /// The items that it is fair to compare with, such as the cards of one level.
    pub group: String,
}
