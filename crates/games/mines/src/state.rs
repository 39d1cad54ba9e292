//! A match at one position, and what each click does to it.

use std::sync::Arc;

use parlour_engine::Invalid;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Mines,
    grid::{Cell, Index},
    layout::Layout,
    moves::{Click, Move},
    position::{Face, Position},
    shape::Shape,
};

/// A match at one position, with its secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) seed: u64,
    pub(crate) board: Option<Arc<Board>>,
    pub(crate) start: Option<Cell>,
    pub(crate) position: Position,
    pub(crate) exploded: Vec<Cell>,
}

/// The mines of a match, and what is promised about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Where the mines are.
    pub layout: Layout,
    /// Whether logic can finish it from its first click.
    pub noguess: bool,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// No cell is open, and no mine is laid.
    Ready,
    /// It goes on.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Event {
    /// What happened.
    pub action: Action,
    /// The cell that was clicked: its row and column, from 0.
    pub cell: Cell,
    /// The number of safe cells that opened.
    pub opened: usize,
}

/// What a click came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// A covered cell was opened.
    Open,
    /// A flag was set.
    Flag,
    /// A flag was lifted.
    Unflag,
    /// The rest around a number was opened.
    Chord,
    /// There was nothing to do.
    Nothing,
}

impl State {
    pub(crate) fn new(shape: Shape, seed: u64) -> Self {
        let position = Position::covered(shape);
        Self { seed, board: None, start: None, position, exploded: Vec::new() }
    }

    /// How far the match has come.
    pub fn status(&self) -> Status {
        if self.start.is_none() {
            Status::Ready
        } else if !self.exploded.is_empty() {
            Status::Lost
        } else if self.position.is_cleared() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// The layout, once it is no secret any more.
    pub(crate) fn revealed(&self) -> Option<&Layout> {
        self.board.as_ref().filter(|_| self.is_over()).map(|board| &board.layout)
    }

    pub(crate) fn play(&mut self, game: &Mines, Move { click, cell }: Move) -> Event {
        let index = self.position.grid().index(cell);
        let (action, opened) = match (click, self.position.face(index)) {
            (Click::Open, Face::Covered) => (Action::Open, self.open(game, &[index])),
            (Click::Flag, Face::Covered) => {
                self.position.set(index, Face::Flagged);
                (Action::Flag, 0)
            }
            (Click::Flag, Face::Flagged) => {
                self.position.set(index, Face::Covered);
                (Action::Unflag, 0)
            }
            (Click::Chord, Face::Number(number)) => match &self.chord(index, number)[..] {
                [] => (Action::Nothing, 0),
                targets => (Action::Chord, self.open(game, targets)),
            },
            _ => (Action::Nothing, 0),
        };
        Event { action, cell, opened }
    }

    /// The cells that a chord on this number opens.
    fn chord(&self, index: Index, number: u8) -> Vec<Index> {
        let around = self.position.grid().around(index);
        let showing = |face| around.into_iter().filter(move |&n| self.position.face(n) == face);
        if showing(Face::Flagged).count() == usize::from(number) {
            showing(Face::Covered).collect()
        } else {
            Vec::new()
        }
    }

    /// Opens covered cells, unless there is a mine among them. The very first one lays the mines.
    fn open(&mut self, game: &Mines, targets: &[Index]) -> usize {
        let grid = self.position.grid();
        let start = *self.start.get_or_insert(grid.cell(targets[0]));
        let layout = &self.board.get_or_insert_with(|| game.lay(self.seed, start).into()).layout;
        let mines = targets.iter().filter(|&&index| layout.is_mine(index));
        self.exploded = mines.map(|&index| grid.cell(index)).collect();
        if !self.exploded.is_empty() {
            return 0;
        }
        targets.iter().map(|&index| self.position.open(layout, grid.cell(index))).sum()
    }
}

impl Board {
    /// The board on one line: its mode, a colon, and its rows between slashes.
    pub(crate) fn record(&self) -> String {
        let mode = if self.noguess { "noguess" } else { "random" };
        format!("{mode}:{}", self.layout.rows().join("/"))
    }

    pub(crate) fn from_record(shape: Shape, record: &str) -> Result<Self, Invalid> {
        let (noguess, rows) = match record.split_once(':') {
            Some(("noguess", rows)) => (true, rows),
            Some(("random", rows)) => (false, rows),
            _ => return Err(Invalid::new("a layout starts with noguess: or random:")),
        };
        let rows: Vec<&str> = rows.split('/').collect();
        Ok(Self { layout: Layout::from_rows(shape, &rows)?, noguess })
    }
}
