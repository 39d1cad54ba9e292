//! Checks the texts in requests.

use parlour_api::Refused;
use parlour_api::studio::Refusal;
use parlour_platform::text::clean;

use crate::error::bad_field;
use crate::limits::TITLE_CHARS;

/// A text that may be empty.
pub(crate) fn text(field: &str, text: &str, limit: usize) -> Result<String, Refused> {
    clean(text, limit).map_err(|error| bad_field(field, Refusal::BadField, error))
}

/// A title on one line. It may be empty.
pub(crate) fn title(title: &str) -> Result<String, Refused> {
    Ok(text("title", title, TITLE_CHARS)?.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(crate) fn required(field: &str, text: String) -> Result<String, Refused> {
    if text.is_empty() {
        return Err(bad_field(field, Refusal::BadField, format!("the {field} is empty")));
    }
    Ok(text)
}
