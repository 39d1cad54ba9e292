//! Turns bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, ISO_8859_4, ISO_8859_13, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254,
    WINDOWS_1257, WINDOWS_1258,
};

use crate::error::Problem;

/// chardetng takes some files in Windows-1252 for one of these, and so `£5` for `Ł5`. It doesn't say
/// how sure it is, so a file that they would read differently is refused.
const OTHER_LATIN: [&Encoding; 7] =
    [WINDOWS_1250, WINDOWS_1254, WINDOWS_1257, WINDOWS_1258, ISO_8859_2, ISO_8859_4, ISO_8859_13];

pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrules the guess.
    let (text, encoding, malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Problem::Encoding);
    }
    if OTHER_LATIN.contains(&encoding) {
        let (western, ..) = WINDOWS_1252.decode(bytes);
        if let Some((one, other)) = words(&western).zip(words(&text)).find(|(a, b)| a != b) {
            return Err(Problem::TwoEncodings(one.into(), other.into()));
        }
    }
    Ok(text.into_owned())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
}
