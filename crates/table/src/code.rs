//! The short code that people join a room with.

use std::fmt;

use parlour_engine::text::fold;
use serde::{Deserialize, Serialize};

/// No two of these look alike.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTWXYZ3479";
const LENGTH: usize = 4;

/// Four characters that can be read aloud or copied from a screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomCode(String);

impl RoomCode {
    /// The code that a random number stands for.
    pub fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        let mut next = || {
            let digit = number % base;
            number /= base;
            char::from(ALPHABET[digit as usize])
        };
        Self((0..LENGTH).map(|_| next()).collect())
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
        (code.len() == LENGTH && code.bytes().all(|c| ALPHABET.contains(&c))).then_some(Self(code))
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
