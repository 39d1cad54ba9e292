//! The types of value that a variant key can have, and their text forms.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::text::{fold, is_blank};

/// A key's type and range.
///
/// ```
/// use parlour_engine::variant::{Kind, Value};
///
/// let gems = Kind::Counts { letters: "WUG", max: 9 };
/// assert_eq!(gems.format(&Value::Numbers(vec![6, 0, 3])), "W6G3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number: `14`.
    Integer {
        /// The least allowed.
        min: u32,
        /// The most allowed.
        max: u32,
    },
    /// One of a few words or numbers, each in lower case: `draw`.
    Choice(&'static [&'static str]),
    /// Whole numbers from 0 between commas: `1,1,2`.
    List {
        /// The most numbers allowed. There is at least one.
        longest: usize,
        /// The most allowed for each.
        max: u32,
    },
    /// A count for some of a few capital letters, not all 0: `W6U3`.
    Counts {
        /// The letters, in their canonical order.
        letters: &'static str,
        /// The most allowed for each.
        max: u32,
    },
    /// A number that may be negative: `-2`, `0.5`.
    Number {
        /// The least allowed.
        min: i32,
        /// The most allowed.
        max: i32,
        /// Whether fractions are refused.
        is_whole: bool,
    },
    /// Any text without a semicolon, with its letter case and spaces kept: `Draw a card`.
    Text,
}

/// A key's value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Of a [`Kind::Integer`].
    Integer(u32),
    /// Of a [`Kind::Choice`].
    Choice(&'static str),
    /// Of a [`Kind::List`], or of a [`Kind::Counts`] with one number for each letter.
    Numbers(Vec<u32>),
    /// Of a [`Kind::Number`]. It is finite.
    Number(f64),
    /// Of a [`Kind::Text`].
    Text(String),
}

impl Eq for Value {}

impl Kind {
    /// Reads a value as it was typed.
    pub(super) fn parse(&self, typed: &str) -> Option<Value> {
        let text = &*fold(typed);
        match *self {
            Self::Text => Some(Value::Text(typed.trim_matches(is_blank).nfc().collect())),
            // Folding drops spaces, which would read the list "1 2" as the number 12.
            _ if has_split_number(typed) => None,
            Self::Number { min, max, is_whole } => {
                let number: f64 = text.replace('−', "-").parse().ok()?;
                let fits = (min.into()..=max.into()).contains(&number);
                // Adding 0 turns -0 into 0.
                (fits && !(is_whole && number.fract() != 0.0))
                    .then_some(Value::Number(number + 0.0))
            }
            Self::Integer { min, max } => {
                number(text, max).filter(|&n| n >= min).map(Value::Integer)
            }
            Self::Choice(options) => {
                options.iter().copied().find(|&o| o == text).map(Value::Choice)
            }
            Self::List { longest, max } => {
                let list: Vec<u32> =
                    text.split(',').map(|n| number(n, max)).collect::<Option<_>>()?;
                (list.len() <= longest).then_some(Value::Numbers(list))
            }
            Self::Counts { letters, max } => counts(text, letters, max).map(Value::Numbers),
        }
    }

    /// A value's canonical text.
    pub fn format(&self, value: &Value) -> String {
        match (value, self) {
            (Value::Integer(number), _) => number.to_string(),
            (Value::Number(number), _) => number.to_string(),
            (Value::Choice(option), _) => (*option).to_owned(),
            (Value::Text(text), _) => text.clone(),
            (Value::Numbers(counts), Self::Counts { letters, .. }) => (letters.chars().zip(counts))
                .filter(|&(_, &count)| count > 0)
                .map(|(letter, count)| format!("{letter}{count}"))
                .collect(),
            (Value::Numbers(list), _) => {
                list.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
            }
        }
    }
}

/// What is allowed, in words.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Choice(options) => write!(f, "one of {}", options.join(", ")),
            Self::List { longest, max } => {
                write!(f, "1 to {longest} numbers from 0 to {max} with commas between")
            }
            Self::Counts { letters, max } => {
                write!(f, "one or more of the letters {letters}, each with a count up to {max}")
            }
            Self::Number { min, max, is_whole } => {
                write!(f, "a {}number from {min} to {max}", if *is_whole { "whole " } else { "" })
            }
            Self::Text => f.write_str("text"),
        }
    }
}

fn has_split_number(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    words
        .windows(2)
        .any(|pair| pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric))
}

fn number(text: &str, max: u32) -> Option<u32> {
    text.parse().ok().filter(|&number| number <= max)
}

fn counts(text: &str, letters: &str, max: u32) -> Option<Vec<u32>> {
    let mut counts = vec![None; letters.len()];
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let slot = letters.find(letter.to_ascii_uppercase())?;
        rest = &rest[letter.len_utf8()..];
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if counts[slot].replace(number(&rest[..digits], max)?).is_some() {
            return None;
        }
        rest = &rest[digits..];
    }
    let counts: Vec<u32> = counts.into_iter().map(Option::unwrap_or_default).collect();
    counts.iter().any(|&count| count > 0).then_some(counts)
}
