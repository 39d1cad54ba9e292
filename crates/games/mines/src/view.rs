//! What screens are told.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Mines,
    grid::Cell,
    layout::Layout,
    shape::{SIZES, Shape, Size},
    state::{State, Status},
};

/// What everyone sees. A cell is its row and column, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// The board's measurements.
    #[serde(flatten)]
    pub shape: Shape,
    /// Whether logic alone is sure to finish the board.
    pub noguess: bool,
    /// How far the match has come.
    pub status: Status,
    /// The board: `.` is covered, `F` flagged and `0` to `8` open.
    pub rows: Vec<String>,
    /// The number of flags.
    pub flags: usize,
    /// The first cell that was opened.
    pub start: Option<Cell>,
    /// What is shown once the match is won or lost.
    pub end: Option<End>,
}

/// The secrets of a finished match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct End {
    /// Every mine.
    pub mines: Vec<Cell>,
    /// The mines that the last move opened.
    pub exploded: Vec<Cell>,
    /// The flags on safe cells.
    pub wrong_flags: Vec<Cell>,
    /// The fewest clicks that clear the board without chords.
    pub three_bv: u32,
    /// How many of those the player got through.
    pub three_bv_done: u32,
}

/// A variant's numbers, for the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RulesSheet {
    /// The board's measurements.
    #[serde(flatten)]
    pub shape: Shape,
    /// Whether boards are built so that nobody has to guess.
    pub noguess: bool,
    /// The most mines that a board of this width and height takes.
    pub most_mines: MostMines,
    /// The named sizes.
    pub sizes: [Size; 4],
}

/// The most mines for each mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct MostMines {
    /// Without guessing. It is 0 for a board that is too narrow.
    pub noguess: usize,
    /// Laid at random.
    pub random: usize,
}

impl View {
    pub(crate) fn of(game: &Mines, state: &State) -> Self {
        Self {
            shape: game.shape,
            noguess: state.board.as_ref().map_or(game.noguess, |board| board.noguess),
            status: state.status(),
            rows: state.position.rows(),
            flags: state.position.flags().count(),
            start: state.start,
            end: state.revealed().map(|layout| End::of(layout, state)),
        }
    }
}

impl End {
    fn of(layout: &Layout, State { position, exploded, .. }: &State) -> Self {
        let wrong_flags = position.flags().filter(|&index| !layout.is_mine(index));
        Self {
            mines: layout.mine_cells().collect(),
            exploded: exploded.clone(),
            wrong_flags: wrong_flags.map(|index| layout.grid().cell(index)).collect(),
            three_bv: layout.three_bv(),
            three_bv_done: layout.clicks_done(|index| position.number(index).is_some()),
        }
    }
}

impl RulesSheet {
    pub(crate) fn of(&Mines { shape, noguess }: &Mines) -> Self {
        let most_mines =
            MostMines { noguess: shape.most_built_mines(), random: shape.most_random_mines() };
        Self { shape, noguess, most_mines, sizes: SIZES }
    }
}
