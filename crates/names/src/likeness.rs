//! Which names can be taken for each other.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Whether a reader could take one name for the other.
///
/// ```
/// assert!(parlour_names::look_alike("Alice", "AIice") && !parlour_names::look_alike("Al", "Ali"));
/// ```
pub fn look_alike(one: &str, other: &str) -> bool {
    skeletons(one).iter().zip(&skeletons(other)).any(|(one, other)| one == other)
}

/// Text without case, compatibility forms, invisible characters or surplus spaces.
pub fn fold(text: &str) -> String {
    without_case(&plain(text)).nfc().collect()
}

/// What a name looks like without its case, and as it is written, by Unicode's list of
/// confusable characters. The first equates "ALICE" with "alice", and the second "AIice", which
/// has a capital i.
pub fn skeletons(name: &str) -> [String; 2] {
    let written: String = skeleton(&plain(name)).collect();
    [skeleton(&fold(name)).collect(), skeleton(&without_case(&written)).collect()]
}

fn plain(text: &str) -> String {
    let text: String = text.nfkc().filter(|&c| !is_invisible(c)).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// By way of capitals, so that "ß" meets "ss" and both Greek sigmas meet.
fn without_case(text: &str) -> String {
    let lower = text.chars().flat_map(char::to_lowercase);
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// What [`names::clean`] keeps because it shapes its neighbour: joiners, variation selectors and
/// the tags of flags.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{200c}' | '\u{200d}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}
