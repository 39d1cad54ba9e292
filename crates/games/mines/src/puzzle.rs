//! What makes Mines a puzzle: hints, a measure of each board, and boards that are stored as laid.

use parlour_engine::{Invalid, Puzzle};

use crate::{Board, Layout, Mines, State, View, queries, tools};

pub(crate) const PUZZLE: Puzzle<Mines> = Puzzle {
    difficulty: Mines::difficulty,
    query: Mines::query,
    chance_record: Mines::chance_record,
    fix_chance: Mines::fix_chance,
    tools: &tools::ALL,
};

impl Mines {
    /// The 3BV of a board whose match is over.
    pub fn difficulty(&self, state: &State) -> Option<u32> {
        state.revealed().map(Layout::three_bv)
    }

    /// Answers `hint`, `chances` or `follows`.
    pub fn query(&self, view: &View, name: &str) -> Result<serde_json::Value, Invalid> {
        queries::answer(view, name)
    }

    /// The board, if the move between these states laid it.
    pub fn chance_record(&self, before: &State, after: &State) -> Option<String> {
        after.board.as_deref().filter(|_| before.board.is_none()).map(Board::record)
    }

    /// Lays the board of a [record](Self::chance_record).
    pub fn fix_chance(&self, state: &mut State, record: &str) -> Result<(), Invalid> {
        if state.board.is_some() {
            return Err(Invalid::new("the mines are laid already"));
        }
        state.board = Some(Board::from_record(self.shape, record)?.into());
        Ok(())
    }
}
