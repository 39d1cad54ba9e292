//! The board and its avalanches as screens get them.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Board, Cell, grid::Grid};

/// What lies on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Pile {
    /// Whose stones they are. An empty cell has no owner.
    #[schemars(range(max = 1))]
    pub owner: Option<Seat>,
    /// How many there are.
    pub stones: u8,
}

/// What everyone sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// The number of cells along each side.
    #[schemars(range(min = 4, max = 8))]
    pub size: usize,
    /// The board, row by row from a1.
    pub cells: Vec<Pile>,
}

impl View {
    pub(crate) fn of(grid: &Grid, board: &Board) -> Self {
        Self { size: grid.size(), cells: piles(grid, board) }
    }
}

/// What a move set off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Avalanche {
    /// The cell that got the stone, as an index in the view's `cells`.
    pub cell: usize,
    /// The waves in order. There are none if nothing burst.
    pub waves: Vec<Wave>,
    /// The board with the stone added, before any wave.
    pub placed: Vec<Pile>,
}

/// Cells that burst together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Wave {
    /// Their indices in the view's `cells`, in rising order.
    pub bursts: Vec<usize>,
    /// The board afterwards.
    pub cells: Vec<Pile>,
}

impl Avalanche {
    /// Makes a move and keeps a picture of each step.
    pub(crate) fn record(grid: &Grid, board: &mut Board, cell: Cell) -> Self {
        board.place(cell);
        let placed = piles(grid, board);
        let mut waves = Vec::new();
        while let Some(bursts) = board.next_wave(grid) {
            let bursts = Cell::each(bursts).map(|cell| grid.index(cell)).collect();
            waves.push(Wave { bursts, cells: piles(grid, board) });
        }
        Self { cell: grid.index(cell), waves, placed }
    }
}

/// The number of stones at which each cell bursts, so that a screen needs no rules to show it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Sheet")]
pub struct RulesSheet {
    /// The number of cells along each side.
    size: usize,
    /// One for each cell, row by row from a1.
    capacities: Vec<u8>,
}

impl RulesSheet {
    pub fn of(grid: &Grid) -> Self {
        let capacities = grid.cells().map(|cell| grid.capacity(cell)).collect();
        Self { size: grid.size(), capacities }
    }
}

pub fn piles(grid: &Grid, board: &Board) -> Vec<Pile> {
    let pile = |cell| Pile { owner: board.owner(cell), stones: board.stones().on(cell) };
    grid.cells().map(pile).collect()
}
