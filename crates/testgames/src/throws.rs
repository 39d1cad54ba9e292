//! Rock, paper, scissors with unequal stakes.

use parlour_engine::{
    Game, GameInfo, Information, Outcome, Pcg32, Seat, Seats, Variant, VariantError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const THROWS: [&str; 3] = ["rock", "paper", "scissors"];

/// Rock beats scissors for certain. Paper beats rock, and scissors paper, three times in four. So
/// the equilibrium is paper half of the time, and each of the others a quarter.
pub struct Throws;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    thrown: [Option<usize>; 2],
    is_upset: bool,
}

impl Game for Throws {
    type State = State;
    type View = Value;
    type Event = Option<[Option<usize>; 2]>;

    const INFO: GameInfo = GameInfo {
        id: "throws",
        name: "Throws",
        rules_version: 1,
        seats: 2..=2,
        information: Information::Private,
        move_limit: 10,
    };

    crate::stored_as_it_is!();
    crate::moves_named!(THROWS);
    crate::first_to_act_moves!();

    fn new(_: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self)
    }

    fn seats(&self) -> usize {
        2
    }

    fn setup(&self, seed: u64) -> State {
        State { thrown: [None; 2], is_upset: Pcg32::seeded(seed).below(4) == 0 }
    }

    fn to_act(&self, state: &State) -> Seats {
        Seats::all(2).filter(|seat| state.thrown[seat].is_none())
    }

    fn legal_moves_for(&self, _: &State, _: Seat, moves: &mut Vec<usize>) {
        moves.extend(0..THROWS.len());
    }

    fn play_for(&self, state: &mut State, seat: Seat, throw: usize) -> Self::Event {
        state.thrown[seat] = Some(throw);
        self.outcome(state).map(|_| state.thrown)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let [first, second] = [state.thrown[0]?, state.thrown[1]?];
        let winner = usize::from(second == (first + 1) % 3);
        let is_upset = state.is_upset && [first, second][winner] != 0;
        Some(if first == second {
            Outcome::draw(2)
        } else {
            Outcome::win(winner ^ usize::from(is_upset))
        })
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Value {
        let is_known = |seat| viewer == Some(seat) || self.outcome(state).is_some();
        let shown =
            |seat: Seat| state.thrown[seat].map(|it| if is_known(seat) { THROWS[it] } else { "?" });
        json!({ "thrown": [shown(0), shown(1)] })
    }

    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let is_known = |seat| viewer == Some(seat) || self.outcome(state).is_some();
        let guess = Pcg32::new(seed, 1).below(3) as usize;
        let thrown =
            [0, 1].map(|seat| state.thrown[seat].map(|it| if is_known(seat) { it } else { guess }));
        Some(State { thrown, ..self.setup(seed) })
    }
}
