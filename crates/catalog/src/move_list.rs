//! Reading a list of moves as people type it.

use parlour_engine::text::is_blank;

use crate::{Match, MoveError};

impl Match {
    /// Makes the moves in `list`. They stand between spaces or, where the game's own notation has
    /// none, commas. Moves of one character need nothing between them.
    ///
    /// On a refusal, the moves before the one at fault have been made.
    pub fn play_list(&mut self, list: &str) -> Result<(), MoveError> {
        for mut word in list.split(is_blank) {
            while let Some((first, rest)) = self.split_first_move(word) {
                self.play(first)?;
                word = rest;
            }
        }
        Ok(())
    }

    fn split_first_move<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        let word = word.trim_matches(',');
        let first_character = word.chars().next()?;
        let is_move = |text| self.rules().canonical_move(text).is_ok();
        if is_move(word) {
            return Some((word, ""));
        }
        let legal = self.legal_moves();
        if legal.iter().any(|text| text.contains(',')) {
            return Some((word, ""));
        }
        let before_comma = word.find(',').unwrap_or(word.len());
        let is_run = !is_move(&word[..before_comma])
            && is_move(&word[..first_character.len_utf8()])
            && legal.iter().all(|text| text.chars().count() == 1);
        Some(word.split_at(if is_run { first_character.len_utf8() } else { before_comma }))
    }
}
