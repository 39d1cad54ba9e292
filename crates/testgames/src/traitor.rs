//! Find the one who is not with us.

use parlour_engine::{
    Cast, Game, GameInfo, Information, Outcome, Pcg32, Roles, Seat, Seats, Variant, VariantError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const ACCUSATIONS: [&str; 5] = ["accuse1", "accuse2", "accuse3", "accuse4", "accuse5"];
const TRAITOR: usize = 0;

/// All accuse another at once. The loyal win if nobody is accused more often than the traitor.
pub struct Traitor {
    seats: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    traitor: Seat,
    accused: Vec<Option<Seat>>,
}

impl Game for Traitor {
    type State = State;
    type View = Value;
    type Event = ();

    const INFO: GameInfo = GameInfo {
        id: "traitor",
        name: "Traitor",
        rules_version: 1,
        seats: 3..=5,
        information: Information::Private,
        move_limit: 100,
    };

    crate::stored_as_it_is!();
    crate::moves_named!(ACCUSATIONS);
    crate::first_to_act_moves!();

    fn new(seats: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn roles(&self) -> Roles {
        Roles::secret((0..self.seats).map(|role| if role == TRAITOR { "traitor" } else { "loyal" }))
    }

    fn setup(&self, seed: u64) -> State {
        self.setup_with_roles(seed, &self.roles().deal(self.seats, seed, &Cast::default()))
    }

    fn setup_with_roles(&self, _: u64, roles: &[usize]) -> State {
        let traitor = roles.iter().position(|&role| role == TRAITOR).expect("every role is dealt");
        State { traitor, accused: vec![None; self.seats] }
    }

    fn role(&self, state: &State, seat: Seat) -> Option<usize> {
        Some(usize::from(seat != state.traitor))
    }

    fn team(&self, state: &State, seat: Seat) -> Seats {
        Seats::all(self.seats).filter(|other| self.role(state, other) == self.role(state, seat))
    }

    fn to_act(&self, state: &State) -> Seats {
        Seats::all(self.seats).filter(|seat| state.accused[seat].is_none())
    }

    fn legal_moves_for(&self, _: &State, seat: Seat, moves: &mut Vec<Seat>) {
        moves.extend(Seats::all(self.seats).without(seat));
    }

    fn play_for(&self, state: &mut State, seat: Seat, accused: Seat) {
        state.accused[seat] = Some(accused);
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let votes = |seat| state.accused.iter().filter(|&&accused| accused == Some(seat)).count();
        let is_found = (0..self.seats).all(|seat| votes(seat) <= votes(state.traitor));
        let winners = (0..self.seats).filter(|&seat| (seat == state.traitor) != is_found);
        self.to_act(state).is_empty().then(|| Outcome::team_win(winners))
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Value {
        match viewer {
            _ if self.to_act(state).is_empty() => json!(state),
            Some(seat) => {
                json!({ "is traitor": seat == state.traitor, "accused": state.accused[seat] })
            }
            None => Value::Null,
        }
    }

    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let (mut rng, mut dealt) = (Pcg32::seeded(seed), state.clone());
        let others = Seats::all(self.seats).filter(|seat| Some(seat) != viewer);
        let mut any_of = |seats: Seats| rng.pick(&Vec::from_iter(seats));
        if self.to_act(state).is_empty() {
            return Some(dealt);
        }
        if others.contains(state.traitor) {
            dealt.traitor = any_of(others);
        }
        for seat in others.filter(|seat| state.accused[seat].is_some()) {
            dealt.accused[seat] = Some(any_of(Seats::all(self.seats).without(seat)));
        }
        Some(dealt)
    }
}
