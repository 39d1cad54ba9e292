//! Checks what people write.

use crate::names::{self, NameError};

/// Why a text is refused.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    /// It has too many characters.
    #[error("the text has {length} characters, and the limit is {limit}")]
    TooLong {
        /// How many it has.
        length: usize,
        /// How many it may have.
        limit: usize,
    },
    /// It holds a control character other than a line break or a tab.
    #[error("the text holds the control character U+{:04X}", u32::from(*.0))]
    ControlCharacter(char),
}

/// The form of a text to store: trimmed, with `\n` for every kind of line end, and otherwise as it
/// was written. One in which nothing can be seen becomes empty. `limit` counts Unicode scalar values.
pub fn clean(text: &str, limit: usize) -> Result<String, TextError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(control) = text.chars().find(|&c| c.is_control() && !matches!(c, '\n' | '\t')) {
        return Err(TextError::ControlCharacter(control));
    }
    let text = text.trim();
    let length = text.chars().count();
    if length > limit {
        return Err(TextError::TooLong { length, limit });
    }
    let is_blank = names::clean(text) == Err(NameError::Blank);
    Ok(if is_blank { String::new() } else { text.to_owned() })
}
