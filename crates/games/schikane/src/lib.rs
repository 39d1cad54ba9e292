//! Schikane, a relative of Spite and Malice.
//!
//! Players build shared piles from ace to king, and whoever first gets rid of their stock wins.
//! A turn is any number of plays and then one discard.
//!
//! ```
//! use parlour_engine::{Game, Variant};
//! use parlour_schikane::Schikane;
//!
//! let game = Schikane::new(3, &Variant::parse("stock=10", &Schikane::variant_keys())?)?;
//! let mut state = game.setup(7);
//! let hand = game.view(&state, Some(0)).seats[0].hand.clone().unwrap_or_default();
//! game.apply(&mut state, game.parse_move(&format!("{}-d1", hand[0]))?);
//!
//! let seen = game.view(&state, Some(1));
//! assert_eq!(seen.to_move, Some(1));
//! assert_eq!(seen.seats[0].discards[0], [hand[0]]);
//! assert_eq!(seen.seats[0].hand, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod counter;
mod evaluator;
mod event;
mod facts;
mod layout;
mod moves;
mod rules;
mod snapshot;
mod state;
mod view;

use parlour_engine::{
    Evaluator, Facts, Game, GameInfo, Information, Invalid, Key, Levels, Outcome, OwnBot, Profile,
    Schemas, Seat, Variant, VariantError,
};
use serde::Serialize;

pub use card::Card;
pub use event::{Action, Drawn, Event, Origin};
pub use moves::{Move, Source};
use rules::Rules;
pub use snapshot::{SeatSnapshot, Snapshot};
pub use state::State;
pub use view::{Ending, SeatView, View};

/// The rules for one number of seats and one variant.
#[derive(Clone, Copy, Debug)]
pub struct Schikane {
    rules: Rules,
}

impl Game for Schikane {
    type State = State;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "schikane",
        name: "Schikane",
        rules_version: 1,
        seats: 2..=4,
        information: Information::Private,
        move_limit: 10_000,
    };
    const LEVELS: Option<Levels> = Some(Levels {
        easy: "counter:easy",
        medium: "counter:medium",
        hard: "counter:hard",
        expert: "counter:hard",
    });
    const PROFILES: &'static [Profile] = &[Profile { name: "balanced", aliases: &[] }];

    fn variant_keys() -> Vec<Key> {
        Rules::keys()
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { rules: Rules::new(seats, variant)? })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.rules.seats
    }

    fn setup(&self, seed: u64) -> State {
        State::deal(&self.rules, seed)
    }

    #[inline]
    fn to_move(&self, state: &State) -> Option<Seat> {
        (!state.is_over(&self.rules)).then(|| state.mover())
    }

    #[inline]
    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.legal_moves(&self.rules, moves);
    }

    #[inline]
    fn play(&self, state: &mut State, choice: Move) -> Event {
        state.play(&self.rules, choice)
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome(&self.rules)
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View::of(&self.rules, state, viewer)
    }

    fn format_move(&self, choice: Move) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        Move::parse(text, &self.rules)
    }

    fn snapshot(&self, state: &State) -> Snapshot {
        Snapshot::of(&self.rules, state)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<State, Invalid> {
        snapshot.read(&self.rules)
    }

    #[inline]
    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        Some(state.redeal(&self.rules, viewer, seed))
    }

    #[inline]
    fn facts(&self, state: &State, seat: Seat, facts: &mut Facts) {
        facts::list(&self.rules, state, seat, facts);
    }

    #[inline]
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        (profile < Self::PROFILES.len()).then_some(evaluator::Balanced { rules: self.rules })
    }

    fn own_bots() -> Vec<OwnBot<Self>> {
        vec![counter::OWN_BOT]
    }

    fn rules_sheet(&self) -> impl Serialize {
        self.rules
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Event, Rules>())
    }
}
