//! Prepares text for the `csv` crate, which never refuses anything. Left alone, it lets an open
//! quote swallow the rest of the file, overlooks a quote after a space, and skips empty lines
//! without counting them.

use crate::error::{Problem, SheetError};
use crate::limits::MAX_ROW_CELLS;

/// Rewrites `text` as strict CSV, with one record for each row that a spreadsheet would show.
pub(super) fn tidy(mut text: &str, separator: char) -> Result<String, SheetError> {
    let mut strict = String::with_capacity(text.len());
    let (mut line, mut column) = (1, 0);
    while !text.is_empty() {
        let rest =
            copy_cell(text, separator, &mut strict).map_err(|problem| problem.at(line, column))?;
        let mut rest = rest.chars();
        let end = rest.next();
        if end == Some(separator) {
            column += 1;
            if column == MAX_ROW_CELLS {
                return Err(Problem::WideRow.at(line, column));
            }
        } else {
            if text.starts_with('\n') && column == 0 {
                strict.push(' ');
            }
            (line, column) = (line + 1, 0);
        }
        strict.extend(end);
        text = rest.as_str();
    }
    Ok(strict)
}

/// Copies the first cell of `text`, and returns what follows it.
fn copy_cell<'a>(text: &'a str, separator: char, strict: &mut String) -> Result<&'a str, Problem> {
    let is_end = |c| c == separator || c == '\n';
    let is_padding = |c: char| c.is_whitespace() && !is_end(c);
    let (plain, after_plain) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    let unpadded = text.trim_start_matches(is_padding);
    if !unpadded.starts_with('"') {
        strict.push_str(plain);
        return Ok(after_plain);
    }

    let (quoted, rest) = unpadded.split_at(quoted_length(unpadded).ok_or(Problem::OpenQuote)?);
    let rest = rest.trim_start_matches(is_padding);
    if rest.is_empty() || rest.starts_with(is_end) {
        strict.push_str(quoted);
        Ok(rest)
    } else if separator == '\t' && !quoted.contains(is_end) {
        // Google Sheets writes TSV with no quoting, so these quotes are part of the text.
        strict.extend(["\"", &plain.replace('"', "\"\""), "\""]);
        Ok(after_plain)
    } else {
        Err(Problem::TextAfterQuote)
    }
}

/// The length from the opening quote to the closing one, past any that are doubled.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    while text[length..].starts_with('"') {
        length += text[length + 1..].find('"')? + 2;
    }
    Some(length)
}
