//! Names as moves and variant keys spell them.

use parlour_engine::text::fold;

const LONGEST: usize = 32;

/// Folds `text` so that it reads the same in capitals, as `ß` and `SS` do.
pub fn caseless(text: &str) -> String {
    fold(&fold(text).to_uppercase())
}

/// A name without case, accents, spaces or the signs that moves and variants use.
pub fn slug(name: &str) -> String {
    let is_kept =
        |c: &char| matches!(c, '-' | '_') || !(c.is_ascii_punctuation() || c.is_control());
    let mut slug: String = caseless(name).chars().filter(is_kept).collect();
    slug.truncate(slug.floor_char_boundary(LONGEST));
    if slug.is_empty() { "_".to_owned() } else { slug }
}

/// A script's name for people: `draw_pile` becomes `Draw pile`.
pub fn label(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
