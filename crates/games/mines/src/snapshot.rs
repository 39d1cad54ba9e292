//! A state written down.

use std::sync::Arc;

use parlour_engine::Invalid;
use serde::{Deserialize, Serialize};

use crate::{
    grid::Cell,
    position::{Face, Position},
    shape::Shape,
    state::{Board, State},
};

/// A whole state in a form that a person can read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    seed: String,
    board: Option<String>,
    start: Option<Cell>,
    rows: Vec<String>,
    exploded: Vec<Cell>,
}

impl Snapshot {
    pub(crate) fn of(state: &State) -> Self {
        Self {
            seed: state.seed.to_string(),
            board: state.board.as_deref().map(Board::record),
            start: state.start,
            rows: state.position.rows(),
            exploded: state.exploded.clone(),
        }
    }

    pub(crate) fn read(self, shape: Shape) -> Result<State, Invalid> {
        let board = self.board.map(|record| Board::from_record(shape, &record)).transpose()?;
        let state = State {
            seed: self.seed.parse().map_err(|_| Invalid::new("the seed is not a number"))?,
            board: board.map(Arc::new),
            start: self.start,
            position: Position::from_rows(shape, &self.rows)?,
            exploded: self.exploded,
        };
        match fault(&state) {
            Some(fault) => Err(Invalid::new(fault)),
            None => Ok(state),
        }
    }
}

fn fault(State { board, start, position, exploded, .. }: &State) -> Option<&'static str> {
    let (shape, grid) = (position.shape(), position.grid());
    let (Some(board), Some(start)) = (board, start) else {
        let untouched = start.is_none() && exploded.is_empty() && position.numbers().count() == 0;
        return (!untouched).then_some("cells were opened, but there is no board or no first cell");
    };
    let layout = &board.layout;
    let is_true = |(index, number)| !layout.is_mine(index) && layout.number(index) == number;
    let is_covered_mine = |&cell: &Cell| {
        shape.contains(cell)
            && layout.is_mine(grid.index(cell))
            && position.face(grid.index(cell)) == Face::Covered
    };
    if !shape.contains(*start) {
        Some("the first cell is not on the board")
    } else if !position.numbers().all(is_true) {
        Some("a number does not fit the layout")
    } else if !exploded.iter().all(is_covered_mine) {
        Some("an exploded cell is not a covered mine")
    } else {
        None
    }
}
