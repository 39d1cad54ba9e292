//! Columns like 2 to 10, J, Q, K, A, in which letters among numbers are no slip.

use crate::number;

/// In English, German, French and Polish. `O` for Ober is missing, as it is also a slip for 0.
#[rustfmt::skip]
const COURTS: &[&str] = &[
    "a", "b", "c", "d", "j", "k", "q", "r", "t", "u", "v", "w",
    "ace", "jack", "joker", "king", "knight", "page", "queen",
    "ass", "bube", "dame", "könig", "ober", "unter", "as", "cavalier", "roi", "valet",
    "dama", "król", "walet",
];

pub(crate) fn is_court(text: &str) -> bool {
    court(text).is_some()
}

/// Whether `texts` are numbers and courts. One court alone may be a slip, so it takes two.
pub(crate) fn are_ranks<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut courts = texts.filter(|text| !number::looks_like_number(text)).map(court);
    let Some(Some(first)) = courts.next() else { return false };
    courts.try_fold(false, |differ, court| Some(differ | (court? != first))) == Some(true)
}

fn court(text: &str) -> Option<usize> {
    let text = text.to_lowercase();
    COURTS.iter().position(|court| *court == text)
}
