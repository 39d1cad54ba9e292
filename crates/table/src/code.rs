//! The short code that people join a room with.

use std::fmt;
use std::ops::RangeInclusive;

use parlour_engine::text::fold;
use serde::{Deserialize, Serialize};

/// No two of these look alike.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTWXYZ3479";
const BASE: u64 = ALPHABET.len() as u64;
/// Of the codes of any one length, at most one in this many is in use.
const RARITY: u64 = 100_000;

/// A few characters that can be read aloud or copied from a screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomCode(String);

impl RoomCode {
    /// How long a code may be.
    pub const LENGTHS: RangeInclusive<usize> = 4..=8;

    /// The code of `length` characters that a random number stands for.
    pub fn from_random(mut number: u64, length: usize) -> Self {
        let mut next = || {
            let digit = number % BASE;
            number /= BASE;
            char::from(ALPHABET[digit as usize])
        };
        Self((0..length).map(|_| next()).collect())
    }

    /// How many open rooms may have a code of `length` characters.
    ///
    /// ```
    /// assert_eq!([4, 5, 6].map(parlour_table::RoomCode::slots), [3, 97, 2441]);
    /// ```
    pub fn slots(length: usize) -> u64 {
        BASE.pow(length as u32) / RARITY
    }

    /// Which of those this code takes. Storage gives no two open rooms the same slot, which keeps
    /// codes hard to guess however many rooms are opened at once.
    pub fn slot(&self) -> u64 {
        let digit = |c| ALPHABET.iter().position(|&letter| letter == c).unwrap_or(0) as u64;
        let number = self.0.bytes().fold(0, |number, c| number * BASE + digit(c));
        let shorter: u64 = (0..self.0.len()).map(Self::slots).sum();
        shorter + number % Self::slots(self.0.len()).max(1)
    }

    /// Reads a code in any letter case and spacing, taking a digit for the letter that it resembles.
    ///
    /// ```
    /// # use parlour_table::RoomCode;
    /// assert_eq!(RoomCode::parse(" k7 5a").unwrap().as_str(), "K7SA");
    /// assert_eq!(RoomCode::parse("K7S"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let code: String = (fold(text).chars().filter(|&c| c != '-'))
            .map(|c| match c {
                '2' => 'Z',
                '5' => 'S',
                '6' => 'G',
                '8' => 'B',
                _ => c.to_ascii_uppercase(),
            })
            .collect();
        (Self::LENGTHS.contains(&code.len()) && code.bytes().all(|c| ALPHABET.contains(&c)))
            .then_some(Self(code))
    }

    /// The code in capitals.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
