//! Display names, in any script.

mod likeness;

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, JoinControl,
    VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

pub use self::likeness::{fold, look_alike, skeletons};

/// The most Unicode scalar values that a name may have.
pub const MAX_LENGTH: usize = 32;

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name needs at least one visible character")]
    Blank,
    /// It is longer than [`MAX_LENGTH`].
    #[error("a name has at most {MAX_LENGTH} characters")]
    TooLong,
    /// It holds a control character other than white space.
    #[error("a name can't contain control characters")]
    Control,
}

/// The form of a name to store and show: in NFC, with single spaces between words, and without
/// characters that hide or that reorder the text around them.
///
/// ```
/// assert_eq!(parlour_names::clean("  Zoe\u{308} \t K. ").as_deref(), Ok("Zoë K."));
/// ```
pub fn clean(text: &str) -> Result<String, NameError> {
    if text.chars().any(|c| c.is_control() && !is_space(c)) {
        return Err(NameError::Control);
    }
    let text: String =
        text.chars().filter(|&c| !is_ignorable(c) || shapes_its_neighbour(c)).nfc().collect();
    let words: Vec<_> = text.split(is_space).filter(|word| word.chars().any(is_visible)).collect();
    let name = words.join(" ");
    match name.chars().count() {
        0 => Err(NameError::Blank),
        1..=MAX_LENGTH => Ok(name),
        _ => Err(NameError::TooLong),
    }
}

/// A name with a number after it, shortened so that both fit.
///
/// ```
/// assert_eq!(parlour_names::numbered("Ann", 2), "Ann (2)");
/// assert_eq!(parlour_names::numbered(&"n".repeat(32), 2), "n".repeat(28) + " (2)");
/// ```
pub fn numbered(name: &str, number: usize) -> String {
    let suffix = format!(" ({number})");
    let kept: String = name.chars().take(MAX_LENGTH - suffix.len()).collect();
    kept.trim_end().to_owned() + &suffix
}

/// The names to try, without end, until one is free.
///
/// ```
/// assert!(parlour_names::with_numbers("Ann").take(3).eq(["Ann", "Ann (2)", "Ann (3)"]));
/// ```
pub fn with_numbers(name: &str) -> impl Iterator<Item = String> {
    (1..).map(|number| if number == 1 { name.to_owned() } else { numbered(name, number) })
}

fn is_space(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c.is_whitespace() || c == BLANK_BRAILLE
}

/// Whether `c` is a bidirectional control, a zero-width space, a filler or the like.
pub fn is_ignorable(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Persian, Indic scripts, emoji and regional flags are spelt with these invisible characters.
fn shapes_its_neighbour(c: char) -> bool {
    let is_flag_tag = ('\u{e0020}'..='\u{e007f}').contains(&c);
    is_flag_tag
        || CodePointSetData::new::<JoinControl>().contains(c)
        || CodePointSetData::new::<VariationSelector>().contains(c)
}

fn is_visible(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    category != GeneralCategory::Format && !GeneralCategoryGroup::Mark.contains(category)
}
