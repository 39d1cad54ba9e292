//! Mozaika, a tile-drafting game for two to four.
//!
//! Players take tiles from shared workshops to fill their pattern rows. Each full row sets one
//! tile into a wall, where it scores for its neighbours. Tiles that fit nowhere cost points.
//!
//! ```
//! use parlour_engine::{Game, Variant};
//! use parlour_mozaika::Mozaika;
//!
//! let game = Mozaika::new(2, &Variant::parse("tiles=5", &Mozaika::variant_keys())?)?;
//! let mut state = game.setup(7);
//! let colour = &game.view(&state, None).workshops[0][..1];
//! let event = game.play(&mut state, game.parse_move(&format!("1{colour}5"))?);
//!
//! let left_over = game.view(&state, None).centre.len();
//! assert_eq!(usize::from(event.pick.placed) + left_over, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod board;
mod evaluator;
mod event;
mod facts;
mod figures;
mod floor;
mod legal;
mod market;
mod moves;
mod novice;
mod snapshot;
mod state;
mod tiles;
mod view;
mod wall;

use parlour_engine::{
    Evaluator, Facts, Game, GameInfo, Information, Inspector, Invalid, Item, Key, Levels, Outcome,
    OwnBot, Pcg32, Profile, Schemas, Seat, Variant, VariantError,
};
use serde::Serialize;

pub use event::{Event, Scoring};
use figures::Figures;
pub use figures::{Bonus, Bonuses};
use legal::Legal;
pub use moves::{Move, Pick};
pub use snapshot::Snapshot;
pub use state::State;
pub use tiles::Colour;
use tiles::SIDE;
pub use view::{Player, View};
use wall::{CELLS, Wall};
pub use wall::{Placement, Run};

/// The rules for one number of seats and one variant.
#[derive(Clone, Debug)]
pub struct Mozaika {
    seats: usize,
    figures: Figures,
}

impl Game for Mozaika {
    type State = State;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "mozaika",
        name: "Mozaika",
        rules_version: 1,
        seats: 2..=4,
        information: Information::Chance,
        move_limit: 2000,
    };
    const LEVELS: Option<Levels> = Some(Levels {
        easy: "novice",
        medium: "greedy",
        hard: "ismcts:300",
        expert: "ismcts:5000",
    });
    const PROFILES: &'static [Profile] = evaluator::PROFILES;

    fn variant_keys() -> Vec<Key> {
        figures::keys()
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats, figures: Figures::new(seats, variant)? })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        State::new(&self.figures, self.seats, seed)
    }

    #[inline]
    fn to_move(&self, state: &State) -> Option<Seat> {
        state.seat_to_move()
    }

    #[inline]
    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        Legal::of(state).list(moves);
    }

    #[inline]
    fn is_legal(&self, state: &State, choice: Move) -> bool {
        Legal::of(state).contains(choice)
    }

    #[inline]
    fn random_move(&self, state: &State, rng: &mut Pcg32, _buffer: &mut Vec<Move>) -> Move {
        Legal::of(state).random(rng)
    }

    fn play(&self, state: &mut State, choice: Move) -> Event {
        let pick = state.pick(&self.figures, choice);
        let scoring = state.market.is_empty().then(|| Scoring::due(&self.figures, state));
        if scoring.is_some() {
            state.end_round(&self.figures);
        }
        Event { pick, scoring, bonuses: view::final_bonuses(&self.figures, state) }
    }

    #[inline]
    fn apply(&self, state: &mut State, choice: Move) {
        state.pick(&self.figures, choice);
        if state.market.is_empty() {
            state.end_round(&self.figures);
        }
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn view(&self, state: &State, _viewer: Option<Seat>) -> View {
        View::of(&self.figures, state)
    }

    fn format_move(&self, choice: Move) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        text.parse()
    }

    fn snapshot(&self, state: &State) -> Snapshot {
        Snapshot::of(&self.figures, state)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<State, Invalid> {
        snapshot.read(&self.figures, self.seats)
    }

    /// The bag has no order, so all of the future lies in the seed.
    #[inline]
    fn determinize(&self, state: &State, _viewer: Option<Seat>, seed: u64) -> Option<State> {
        Some(State { seed, ..*state })
    }

    #[inline]
    fn facts(&self, state: &State, seat: Seat, facts: &mut Facts) {
        facts::list(&self.figures, state, seat, facts);
    }

    #[inline]
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        evaluator::WeightedEvaluator::new(&self.figures, profile)
    }

    fn own_bots() -> Vec<OwnBot<Self>> {
        let build = |_| Box::new(novice::Novice) as _;
        vec![OwnBot { name: "novice", options: &[], default_option: 0, build }]
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        state.boards().get(seat).map(|board| board.score.into())
    }

    fn items(&self) -> Vec<Item> {
        let item = |cell: usize| {
            let (row, colour) = (cell / SIDE, Wall::colour_at(cell / SIDE, cell % SIDE));
            let id = format!("{}{}", colour.letter(), row + 1);
            Item { id, noun: "cell", group: colour.name().to_owned() }
        };
        (0..CELLS).map(item).collect()
    }

    fn items_taken(&self, before: &State, _: Move, after: &State, taken: &mut Vec<(Seat, usize)>) {
        for (seat, (old, new)) in before.boards().iter().zip(after.boards()).enumerate() {
            taken.extend(new.wall.cells_since(old.wall).map(|cell| (seat, cell)));
        }
    }

    fn inspector(&self) -> impl Inspector<Self> {
        Walls
    }

    fn rules_sheet(&self) -> impl Serialize {
        &self.figures
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Event, Figures>())
    }
}

/// No move asks for a cell: all walls are tiled when the round ends.
struct Walls;

impl Inspector<Mozaika> for Walls {
    #[inline]
    fn items_chosen(&self, _: &Mozaika, _: &State, _: Seat, _: Move, _: &mut Vec<usize>) {}
}
