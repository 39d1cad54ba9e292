//! Lawine, a chain-reaction game.
//!
//! Players take turns to add a stone to an empty cell or one of their own. A cell with as many
//! stones as neighbours bursts and takes those neighbours over. Whoever has no stones left loses.
//!
//! ```
//! use parlour_engine::{Game, Outcome, Variant};
//! use parlour_lawine::Lawine;
//!
//! let game = Lawine::new(2, &Variant::parse("size=6", &Lawine::variant_keys())?)?;
//! let mut board = game.setup(0);
//! for cell in ["a1", "b1", "a1"] {
//!     game.apply(&mut board, game.parse_move(cell)?);
//! }
//! assert_eq!(game.outcome(&board), Some(Outcome::win(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod evaluator;
mod facts;
mod grid;
mod picture;
mod snapshot;
mod stones;

use parlour_engine::{
    Evaluator, Facts, Game, GameInfo, Information, Inspector, Invalid, Item, Key, Levels, Outcome,
    Pcg32, Profile, Schemas, Seat, Variant, VariantError, text,
};
use serde::Serialize;

pub use board::Board;
pub use grid::Cell;
use grid::Grid;
pub use picture::{Avalanche, Pile, View, Wave};
pub use snapshot::Snapshot;

/// The rules on a board of one size.
#[derive(Clone, Copy, Debug)]
pub struct Lawine {
    grid: Grid,
}

impl Game for Lawine {
    type State = Board;
    type Move = Cell;
    type View = View;
    type Event = Avalanche;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "lawine",
        name: "Lawine",
        rules_version: 1,
        seats: 2..=2,
        information: Information::Perfect,
        move_limit: 500,
    };
    const LEVELS: Option<Levels> = Some(Levels {
        easy: "negamax:1",
        medium: "negamax:2",
        hard: "negamax:3",
        expert: "negamax:6",
    });
    const PROFILES: &'static [Profile] = &[Profile { name: "balanced", aliases: &[] }];

    fn variant_keys() -> Vec<Key> {
        vec![Key::choice("size", "cells along each side of the board", &["4", "6", "8"])]
    }

    fn new(_seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let grid = variant.choice("size")?.parse().ok().and_then(Grid::new);
        Ok(Self { grid: grid.ok_or_else(|| VariantError::Undescribed("size".to_owned()))? })
    }

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    fn setup(&self, _seed: u64) -> Board {
        Board::default()
    }

    #[inline]
    fn to_move(&self, board: &Board) -> Option<Seat> {
        board.winner().is_none().then(|| board.mover())
    }

    #[inline]
    fn legal_moves(&self, board: &Board, moves: &mut Vec<Cell>) {
        moves.extend(Cell::each(board.playable(&self.grid)));
    }

    #[inline]
    fn is_legal(&self, board: &Board, cell: Cell) -> bool {
        board.playable(&self.grid) & cell.bit() != 0
    }

    #[inline]
    fn random_move(&self, board: &Board, rng: &mut Pcg32, _buffer: &mut Vec<Cell>) -> Cell {
        Cell::random(board.playable(&self.grid), rng)
    }

    fn play(&self, board: &mut Board, cell: Cell) -> Avalanche {
        Avalanche::record(&self.grid, board, cell)
    }

    #[inline]
    fn apply(&self, board: &mut Board, cell: Cell) {
        board.place(cell);
        while board.next_wave(&self.grid).is_some() {}
    }

    #[inline]
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        board.winner().map(Outcome::win)
    }

    fn view(&self, board: &Board, _viewer: Option<Seat>) -> View {
        View::of(&self.grid, board)
    }

    fn format_move(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn parse_move(&self, typed: &str) -> Result<Cell, Invalid> {
        let cell = Cell::named(&text::fold(typed));
        cell.filter(|cell| self.grid.all & cell.bit() != 0).ok_or_else(|| {
            let (typed, last) = (text::quote(typed), self.grid.last_cell());
            Invalid(format!("{typed} is not a cell of this board; a move is a1 to {last}"))
        })
    }

    fn snapshot(&self, board: &Board) -> Snapshot {
        Snapshot::of(&self.grid, board)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Board, Invalid> {
        snapshot.read(&self.grid)
    }

    #[inline]
    fn facts(&self, board: &Board, seat: Seat, facts: &mut Facts) {
        facts::list(&self.grid, board, seat, facts);
    }

    #[inline]
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        (profile < Self::PROFILES.len()).then_some(evaluator::Balanced { grid: self.grid })
    }

    fn items(&self) -> Vec<Item> {
        let item = |cell: Cell| {
            let group = match self.grid.capacity(cell) {
                2 => "corner",
                3 => "edge",
                _ => "inner",
            };
            Item { id: cell.to_string(), noun: "opening cell", group: group.to_owned() }
        };
        self.grid.cells().map(item).collect()
    }

    fn items_taken(
        &self,
        before: &Board,
        cell: Cell,
        _after: &Board,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        if *before == Board::default() {
            taken.push((before.mover(), self.grid.index(cell)));
        }
    }

    fn inspector(&self) -> impl Inspector<Self> {
        Openings
    }

    fn rules_sheet(&self) -> impl Serialize {
        picture::RulesSheet::of(&self.grid)
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Avalanche, picture::RulesSheet>())
    }
}

/// Tells an opening move without making it.
struct Openings;

impl Inspector<Lawine> for Openings {
    #[inline]
    fn items_chosen(
        &self,
        game: &Lawine,
        board: &Board,
        _: Seat,
        cell: Cell,
        items: &mut Vec<usize>,
    ) {
        items.extend((*board == Board::default()).then(|| game.grid.index(cell)));
    }
}
