//! Klejnoty, a gem-trading card game for two to four.
//!
//! Players collect tokens and spend them on cards. Each card makes later ones cheaper, the dearer
//! ones bring points, and the right collection attracts a patron. Fifteen points end the match.
//!
//! ```
//! use parlour_engine::{Game, Variant};
//! use parlour_klejnoty::{Gem, Klejnoty};
//!
//! let game = Klejnoty::new(2, &Variant::parse("win=13", &Klejnoty::variant_keys())?)?;
//! let mut state = game.setup(7);
//! game.apply(&mut state, game.parse_move("deck:3")?);
//!
//! let seen_by_rival = &game.view(&state, Some(1)).players[0];
//! assert_eq!(seen_by_rival.tokens.count(Gem::Gold), 1);
//! assert_eq!(seen_by_rival.reserved[0].card, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod cards;
mod decks;
mod evaluator;
mod event;
mod facts;
mod figures;
mod gems;
mod inspector;
mod legal;
mod moves;
mod player;
mod shortfalls;
mod snapshot;
mod state;
mod view;

use parlour_engine::{
    Evaluator, Facts, Game, GameInfo, Information, Inspector, Invalid, Item, Key, Levels, Outcome,
    Pcg32, Profile, Schemas, Seat, Variant, VariantError,
};
use serde::Serialize;

pub use cards::{Card, Level, Patron};
pub use event::{Action, Event};
use figures::Figures;
pub use gems::{Gem, Gems};
use legal::Legal;
pub use moves::{Colours, Move};
pub use player::Reserved;
pub use snapshot::{Holdings, Snapshot};
pub use state::{Market, Phase, State};
pub use view::{Offer, PlayerView, ReservedView, View};

/// The rules for one number of seats and one variant.
#[derive(Clone, Debug)]
pub struct Klejnoty {
    seats: usize,
    figures: Figures,
}

impl Game for Klejnoty {
    type State = State;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Snapshot = Snapshot;

    const INFO: GameInfo = GameInfo {
        id: "klejnoty",
        name: "Klejnoty",
        rules_version: 1,
        seats: 2..=4,
        information: Information::Private,
        move_limit: 2000,
    };
    const LEVELS: Option<Levels> = Some(Levels {
        easy: "greedy:casual",
        medium: "greedy",
        hard: "ismcts:100",
        expert: "ismcts:2000",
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
        State::deal(&self.figures, self.seats, &mut Pcg32::seeded(seed))
    }

    #[inline]
    fn to_move(&self, state: &State) -> Option<Seat> {
        state.seat_to_move()
    }

    #[inline]
    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        moves.extend(Legal::of(&self.figures, state).iter());
    }

    #[inline]
    fn is_legal(&self, state: &State, choice: Move) -> bool {
        Legal::of(&self.figures, state).iter().any(|legal| legal == choice)
    }

    #[inline]
    fn random_move(&self, state: &State, rng: &mut Pcg32, _buffer: &mut Vec<Move>) -> Move {
        Legal::of(&self.figures, state).random(rng)
    }

    fn play(&self, state: &mut State, choice: Move) -> Event {
        let before = *state;
        self.apply(state, choice);
        Event::between(&self.figures, &before, choice, state)
    }

    #[inline]
    fn apply(&self, state: &mut State, choice: Move) {
        state.apply(&self.figures, choice);
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View::of(&self.figures, state, viewer)
    }

    fn format_move(&self, choice: Move) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        text.parse()
    }

    fn snapshot(&self, state: &State) -> Snapshot {
        Snapshot::of(state)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<State, Invalid> {
        snapshot.read(&self.figures, self.seats)
    }

    #[inline]
    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let mut redealt = *state;
        redealt.redeal(viewer, &mut Pcg32::seeded(seed));
        Some(redealt)
    }

    #[inline]
    fn facts(&self, state: &State, seat: Seat, facts: &mut Facts) {
        facts::list(&self.figures, state, seat, facts);
    }

    #[inline]
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        evaluator::WeightedEvaluator::new(&self.figures, profile)
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        state.players().get(seat).map(|player| player.points.into())
    }

    fn items(&self) -> Vec<Item> {
        let card = |card: Card| Item {
            id: card.to_string(),
            noun: "card",
            group: card.level().to_string(),
        };
        let patron =
            |patron| Item { id: format!("P{patron}"), noun: "patron", group: "patrons".to_owned() };
        Card::all().map(card).chain(Patron::all().map(patron)).collect()
    }

    fn items_taken(
        &self,
        before: &State,
        choice: Move,
        after: &State,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        let seat = usize::from(before.turn);
        if let Move::Buy(card) = choice {
            taken.push((seat, card.index()));
        }
        let joined = before.patrons.without(after.patrons).iter();
        taken.extend(joined.map(|patron| (seat, cards::CARDS + patron.index())));
    }

    fn inspector(&self) -> impl Inspector<Self> {
        inspector::Cards
    }

    fn rules_sheet(&self) -> impl Serialize {
        &self.figures
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Event, Figures>())
    }
}
