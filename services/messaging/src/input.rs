//! Checks the texts and ids in requests.

use parlour_platform::text::clean;
use uuid::Uuid;

use crate::error::{Error, Result};

/// A [clean] text, which may not be empty.
pub(crate) fn text(text: &str, limit: usize) -> Result<String> {
    Some(optional_text(text, limit)?).filter(|text| !text.is_empty()).ok_or(Error::EmptyText)
}

/// As [`text`], but one in which nothing can be seen becomes empty.
pub(crate) fn optional_text(text: &str, limit: usize) -> Result<String> {
    Ok(clean(text, limit)?)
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
