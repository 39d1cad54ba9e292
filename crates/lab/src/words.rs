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

/// A share of a win in hundredths, signed: `0.032` as `+3.2`.
pub fn points(share: f64) -> String {
    signed(100.0 * share)
}

/// An item's name, with its cost and text in brackets.
pub fn label(name: &str, text: &str) -> String {
    if text.is_empty() { name.to_owned() } else { format!("{name} ({text})") }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(words: &[impl AsRef<str>]) -> String {
    let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}
