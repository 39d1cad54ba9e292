//! Connect Four on bitboards.
//!
//! ```
//! use parlour_connectfour::ConnectFour;
//! use parlour_engine::{Game, Outcome};
//!
//! let game = ConnectFour;
//! let mut board = game.setup(0);
//! for column in ["4", "5", "4", "5", "4", "5", "4"] {
//!     game.apply(&mut board, game.parse_move(column)?);
//! }
//! assert_eq!(game.outcome(&board), Some(Outcome::win(0)));
//! # Ok::<(), parlour_engine::Invalid>(())
//! ```

mod bare_loop;
mod bitboard;
mod board;
mod evaluator;
mod facts;
mod picture;

use parlour_engine::{
    Benchmark, Evaluator, Facts, Game, GameInfo, Information, Inspector, Invalid, Item, Levels,
    Outcome, Pcg32, Profile, Schemas, Seat, Variant, VariantError, text,
};

use bitboard::{COLUMNS, ROWS};
pub use board::{Board, Column};
pub use picture::{Landing, Snapshot, View};

/// The rules: seven columns, six rows, and four in a line wins.
#[derive(Clone, Copy, Debug)]
pub struct ConnectFour;

impl Game for ConnectFour {
    type State = Board;
    type Move = Column;
    type View = View;
    type Event = Landing;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "connectfour",
        name: "Connect Four",
        rules_version: 1,
        seats: 2..=2,
        information: Information::Perfect,
        move_limit: 100,
    };
    const LEVELS: Option<Levels> = Some(Levels {
        easy: "mcts:20",
        medium: "mcts:300",
        hard: "mcts:5000",
        expert: "mcts:300000",
    });
    const PROFILES: &'static [Profile] = &[Profile { name: "balanced", aliases: &[] }];

    fn new(_seats: usize, _variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self)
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
        (!board.is_over()).then(|| board.mover())
    }

    #[inline]
    fn legal_moves(&self, board: &Board, moves: &mut Vec<Column>) {
        moves.extend(Column::all().filter(|&column| self.is_legal(board, column)));
    }

    #[inline]
    fn is_legal(&self, board: &Board, column: Column) -> bool {
        !board.is_over() && board.has_room(column)
    }

    #[inline]
    fn random_move(&self, board: &Board, rng: &mut Pcg32, _buffer: &mut Vec<Column>) -> Column {
        board.random_column(rng)
    }

    fn play(&self, board: &mut Board, column: Column) -> Landing {
        let row = ROWS - 1 - board.height(column);
        board.drop_disc(column);
        Landing { row, column: column.index() }
    }

    #[inline]
    fn apply(&self, board: &mut Board, column: Column) {
        board.drop_disc(column);
    }

    #[inline]
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        board.is_over().then(|| board.winner().map_or(Outcome::draw(2), Outcome::win))
    }

    fn view(&self, board: &Board, _viewer: Option<Seat>) -> View {
        View::of(board)
    }

    fn format_move(&self, column: Column) -> String {
        column.to_string()
    }

    fn parse_move(&self, typed: &str) -> Result<Column, Invalid> {
        let name = text::fold(typed);
        let is_named = |&(column, letter): &(Column, char)| {
            column.to_string() == name || letter.to_string() == name
        };
        Column::all().zip('a'..).find(is_named).map(|(column, _)| column).ok_or_else(|| {
            Invalid(format!("{} is not a column; a move is 1 to {COLUMNS}", text::quote(typed)))
        })
    }

    fn snapshot(&self, board: &Board) -> Snapshot {
        Snapshot::of(board)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Board, Invalid> {
        snapshot.read()
    }

    #[inline]
    fn facts(&self, board: &Board, seat: Seat, facts: &mut Facts) {
        facts::list(board, seat, facts);
    }

    #[inline]
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        (profile < Self::PROFILES.len()).then_some(evaluator::OpenLines)
    }

    fn benchmarks() -> Vec<Benchmark> {
        vec![bare_loop::benchmark()]
    }

    fn items(&self) -> Vec<Item> {
        Column::all()
            .map(|column| Item {
                id: column.to_string(),
                noun: "opening column",
                group: "columns".to_owned(),
            })
            .collect()
    }

    fn items_taken(
        &self,
        before: &Board,
        column: Column,
        _after: &Board,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        if *before == Board::default() {
            taken.push((before.mover(), column.index()));
        }
    }

    fn inspector(&self) -> impl Inspector<Self> {
        Openings
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Landing, ()>())
    }
}

/// Tells an opening move without making it.
struct Openings;

impl Inspector<ConnectFour> for Openings {
    #[inline]
    fn items_chosen(
        &self,
        _: &ConnectFour,
        board: &Board,
        _: Seat,
        column: Column,
        items: &mut Vec<usize>,
    ) {
        items.extend((*board == Board::default()).then(|| column.index()));
    }
}
