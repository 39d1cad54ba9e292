//! Checks the texts and ids in requests.

use parlour_platform::names::{self, NameError};
use uuid::Uuid;

use crate::error::{Error, Result};

/// The form of a text to store: trimmed, with `\n` for every kind of line end, and otherwise as it
/// was written. `limit` counts Unicode scalar values.
pub(crate) fn text(text: &str, limit: usize) -> Result<String> {
    Some(optional_text(text, limit)?).filter(|text| !text.is_empty()).ok_or(Error::EmptyText)
}

/// As [`text`], but one in which nothing can be seen becomes empty.
pub(crate) fn optional_text(text: &str, limit: usize) -> Result<String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(control) = text.chars().find(|&c| c.is_control() && !matches!(c, '\n' | '\t')) {
        return Err(Error::ControlCharacter(control));
    }
    let text = text.trim();
    let length = text.chars().count();
    if length > limit {
        return Err(Error::TextTooLong { length, limit });
    }
    let is_blank = names::clean(text) == Err(NameError::Blank);
    Ok(if is_blank { String::new() } else { text.to_owned() })
}

pub(crate) fn id(field: &'static str, text: &str) -> Result<Uuid> {
    Uuid::try_parse(text.trim()).map_err(|_| Error::BadField { field, expected: "a UUID" })
}

pub(crate) fn optional_id(field: &'static str, text: &str) -> Result<Option<Uuid>> {
    (!text.is_empty()).then(|| id(field, text)).transpose()
}

/// A position in a mailbox. One that is absent or too large lies past the end of any.
pub(crate) fn position(position: Option<u64>) -> i64 {
    position.and_then(|position| position.try_into().ok()).unwrap_or(i64::MAX)
}
