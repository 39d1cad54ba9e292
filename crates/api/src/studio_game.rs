//! The ids of games from the studio.

use uuid::Uuid;

const PREFIX: &str = "studio";
const DIGITS: usize = 20;

/// A new game's id, from the first digits of a random UUID.
pub fn studio_game_id(random: Uuid) -> String {
    format!("{PREFIX}{:.DIGITS$}", random.simple().to_string())
}

/// Whether an id is that of a game from the studio, and not of a built-in game or a folder.
///
/// ```
/// use parlour_api::{is_studio_game, studio_game_id};
///
/// assert!(is_studio_game(&studio_game_id(uuid::Uuid::max())));
/// assert!(!is_studio_game("studiotour"));
/// ```
pub fn is_studio_game(id: &str) -> bool {
    let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    id.strip_prefix(PREFIX).is_some_and(|rest| rest.len() == DIGITS && rest.bytes().all(is_digit))
}
