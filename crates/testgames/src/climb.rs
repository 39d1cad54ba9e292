//! All against the mountain.

use parlour_engine::{
    Game, GameInfo, Information, Key, Outcome, Pcg32, Seat, Variant, VariantError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const DAYS: usize = 4;

/// On each of four days a seat walks up one, or leaps up three or none. All win at the top.
pub struct Climb {
    seats: usize,
    top: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    height: u32,
    day: usize,
    dice: Pcg32,
}

impl Game for Climb {
    type State = State;
    type View = Value;
    type Event = ();

    const INFO: GameInfo = GameInfo {
        id: "climb",
        name: "Climb",
        rules_version: 1,
        seats: 1..=4,
        information: Information::Chance,
        move_limit: 100,
    };

    crate::stored_as_it_is!();
    crate::moves_named!(["walk", "leap"]);

    fn variant_keys() -> Vec<Key> {
        vec![Key::integer("top", "how high it is", 1..=20, 6)]
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats, top: variant.integer("top")? })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn is_cooperative(&self) -> bool {
        true
    }

    fn setup(&self, seed: u64) -> State {
        State { height: 0, day: 0, dice: Pcg32::seeded(seed) }
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (state.day < DAYS).then_some(state.day % self.seats)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<usize>) {
        moves.extend(self.to_move(state).map_or(0..0, |_| 0..2));
    }

    fn play(&self, state: &mut State, leaps: usize) {
        state.height += if leaps == 1 { 3 * state.dice.below(2) } else { 1 };
        state.day += 1;
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let winners = if state.height >= self.top { 0..self.seats } else { 0..0 };
        (state.day == DAYS).then(|| Outcome::team_win(winners))
    }

    fn view(&self, state: &State, _: Option<Seat>) -> Value {
        json!({ "height": state.height, "top": self.top, "days left": DAYS - state.day })
    }

    fn determinize(&self, state: &State, _: Option<Seat>, seed: u64) -> Option<State> {
        Some(State { dice: Pcg32::seeded(seed), ..*state })
    }
}
