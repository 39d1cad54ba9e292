//! The one form in which text is kept.

use unicode_normalization::UnicodeNormalization;

/// Trims and composes `text`, and gives it plain spaces and line ends.
pub(crate) fn clean(text: &str) -> String {
    let text = unify_line_ends(text.trim_matches(is_blank));
    text.nfc().map(|c| if matches!(c, '\u{A0}' | '\u{202F}') { ' ' } else { c }).collect()
}

pub(crate) fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Zero-width spaces and byte-order marks come along when text is pasted.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')
}
