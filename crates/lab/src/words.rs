//! Numbers as the lab's English writes them.

use crate::stats::Interval;

/// `20000` as `20,000`.
pub fn count(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// `1 match`, `2,000 matches`.
pub fn matches(number: u64) -> String {
    format!("{} {}", count(number), if number == 1 { "match" } else { "matches" })
}

/// `0.5557` as `55.6%`.
pub fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

/// A number to one decimal, with its sign unless it rounds to zero.
pub fn signed(number: f64) -> String {
    match format!("{:.1}", number.abs()) {
        size if size == "0.0" => size,
        size if number < 0.0 => format!("\u{2212}{size}"),
        size => format!("+{size}"),
    }
}

/// An interval, with each end written by `write`.
pub fn range(Interval(low, high): Interval, write: impl Fn(f64) -> String) -> String {
    format!("{} to {}", write(low), write(high))
}

/// A variant's canonical text as a name for its rules.
pub fn rules(variant: &str) -> &str {
    if variant.is_empty() { "the standard rules" } else { variant }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 player`, `2 players`.
pub fn players(count: usize) -> String {
    format!("{count} {}", if count == 1 { "player" } else { "players" })
}
