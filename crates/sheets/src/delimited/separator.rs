//! What separates the cells of a row.

use crate::header;
use crate::limits::MAX_ROWS;

/// The separator, and the text that it applies to.
pub(super) fn find(text: &str, usual: u8) -> (u8, &str) {
    declared(text).unwrap_or_else(|| {
        let mut lines = text.lines().take(MAX_ROWS as usize);
        (lines.find_map(|line| of_header(line, usual)).unwrap_or(usual), text)
    })
}

/// Excel obeys a first line like `sep=;`, and doesn't count it as a row.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_matches('"').split_once('=')?;
    match value.as_bytes() {
        [separator @ (b',' | b';' | b'\t' | b'|'), padding @ ..]
            if key.eq_ignore_ascii_case("sep") && padding.iter().all(|b| b",;\t ".contains(b)) =>
        {
            Some((*separator, rest))
        }
        _ => None,
    }
}

/// The separator that makes a header of `line`. Counting separators in the whole file would be
/// misled by titles, card texts and decimal commas.
fn of_header(line: &str, usual: u8) -> Option<u8> {
    let cells = |separator: u8| line.split(char::from(separator));
    [b',', b';', b'\t', b'|']
        .into_iter()
        .filter(|&separator| cells(separator).any(|cell| header::is_name(unquoted(cell))))
        .max_by_key(|&separator| (cells(separator).count(), separator == usual))
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}
