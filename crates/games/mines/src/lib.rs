//! Mines: Minesweeper in which nobody has to guess.
//!
//! [`Mines`] is the game. The [`solver`] says what follows from a [`Position`], and the
//! [`generator`] uses it to build boards that logic can finish.
//!
//! ```
//! use parlour_engine::{Game, Outcome, Variant};
//! use parlour_mines::Mines;
//!
//! let game = Mines::new(1, &Variant::parse("size=expert", &Mines::variant_keys())?)?;
//! let mut state = game.setup(7);
//! while game.outcome(&state).is_none() {
//!     let cell = &game.query(&game.view(&state, None), "hint")?["hint"]["cell"];
//!     game.apply(&mut state, game.parse_move(&format!("o{},{}", cell[0], cell[1]))?);
//! }
//! assert_eq!(game.outcome(&state), Some(Outcome::win(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod benchmarks;
pub mod brute_force;
pub mod generator;
mod grid;
mod layout;
mod moves;
mod position;
mod puzzle;
mod queries;
mod reading;
mod shape;
mod snapshot;
pub mod solver;
mod state;
mod tools;
mod view;

use parlour_engine::{
    Benchmark, Daily, Game, GameInfo, Information, Invalid, Key, Outcome, Pcg32, Puzzle, Ranked,
    Schemas, Seat, Variant, VariantError, derive_seed,
};
use serde::Serialize;

pub use grid::Cell;
pub use layout::Layout;
pub use moves::{Click, Move};
pub use position::Position;
pub use reading::ReadError;
pub use shape::{LONGEST_SIDE, SIZES, Shape, Size};
pub use snapshot::Snapshot;
pub use state::{Action, Board, Event, State, Status};
pub use view::{End, MostMines, RulesSheet, View};

/// The rules for one shape of board and one way of laying its mines.
#[derive(Clone, Copy, Debug)]
pub struct Mines {
    shape: Shape,
    noguess: bool,
}

impl Mines {
    /// The board that a match with this seed gets when `start` is opened first.
    ///
    /// Should the generator ever give up, the board is a random one and says so.
    pub fn lay(&self, seed: u64, start: Cell) -> Board {
        let mut rng = Pcg32::seeded(derive_seed(seed, 0));
        let built =
            self.noguess.then(|| generator::build(self.shape, start, &mut rng, &mut |_| ()));
        match built.flatten() {
            Some(built) => Board { layout: built.layout, noguess: true },
            None => Board { layout: Layout::random(self.shape, start, &mut rng), noguess: false },
        }
    }
}

impl Game for Mines {
    type State = State;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "mines",
        name: "Mines",
        rules_version: 1,
        seats: 1..=1,
        information: Information::Chance,
        move_limit: 30_000,
    };
    const PUZZLE: Puzzle<Self> = puzzle::PUZZLE;
    const RANKED: &'static [Ranked] = &[
        Ranked { name: "small", variant: "" },
        Ranked { name: "medium", variant: "size=medium" },
        Ranked { name: "large", variant: "size=large" },
        Ranked { name: "expert", variant: "size=expert" },
    ];
    const DAILY: Option<Daily> = Some(Daily { variant: "size=medium", opening: "o8,8" });

    fn variant_keys() -> Vec<Key> {
        let help = "built so that logic can finish it, or laid at random";
        Shape::keys()
            .into_iter()
            .chain([Key::choice("mode", help, &["noguess", "random"])])
            .collect()
    }

    fn new(_seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let (shape, noguess) = (Shape::of(variant)?, variant.choice("mode")? == "noguess");
        shape.check(noguess)?;
        Ok(Self { shape, noguess })
    }

    fn seats(&self) -> usize {
        1
    }

    fn setup(&self, seed: u64) -> State {
        State::new(self.shape, seed)
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (!state.is_over()).then_some(0)
    }

    /// Every click is legal everywhere, so that one sent ahead of an answer is never refused.
    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        let grid = self.shape.grid();
        if !state.is_over() {
            for click in Click::ALL {
                moves.extend(grid.indices().map(|index| Move { click, cell: grid.cell(index) }));
            }
        }
    }

    fn is_legal(&self, state: &State, choice: Move) -> bool {
        self.shape.contains(choice.cell) && !state.is_over()
    }

    fn play(&self, state: &mut State, choice: Move) -> Event {
        state.play(self, choice)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        match state.status() {
            Status::Ready | Status::Playing => None,
            Status::Won => Some(Outcome::win(0)),
            Status::Lost => Some(Outcome::LOSS),
        }
    }

    fn view(&self, state: &State, _viewer: Option<Seat>) -> View {
        View::of(self, state)
    }

    fn format_move(&self, choice: Move) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        Move::parse(text, self.shape)
    }

    fn snapshot(&self, state: &State) -> Snapshot {
        Snapshot::of(state)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<State, Invalid> {
        snapshot.read(self.shape)
    }

    fn benchmarks() -> Vec<Benchmark> {
        benchmarks::all()
    }

    fn rules_sheet(&self) -> impl Serialize {
        RulesSheet::of(self)
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Event, RulesSheet>())
    }
}
