//! A tiny game with what Connect Four lacks: up to four seats, secrets, and turns of several moves.

use parlour_engine::{
    Game, GameInfo, Information, Invalid, Levels, Outcome, Pcg32, Seat, Variant, VariantError,
};
use serde::{Deserialize, Serialize};

/// A turn is two `step`s, or a `rest` that ends it early. Six steps win.
pub struct Race {
    seats: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    mover: Seat,
    stepped: bool,
    steps: [u8; 4],
    secrets: [u32; 4],
}

impl Game for Race {
    type State = State;
    type Move = bool;
    type View = Option<u32>;
    type Event = ();
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "race",
        name: "Race",
        rules_version: 1,
        seats: 1..=4,
        information: Information::Private,
        move_limit: 200,
    };
    const LEVELS: Option<Levels> =
        Some(Levels { easy: "random", medium: "random", hard: "random", expert: "random" });

    fn new(seats: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        let mut rng = Pcg32::seeded(seed);
        State { mover: 0, stepped: false, steps: [0; 4], secrets: [(); 4].map(|()| rng.next_u32()) }
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        self.outcome(state).is_none().then_some(state.mover)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<bool>) {
        if self.outcome(state).is_none() {
            moves.extend([true, false]);
        }
    }

    fn play(&self, state: &mut State, step: bool) {
        state.steps[state.mover] += u8::from(step);
        state.stepped = step && !state.stepped;
        if !state.stepped {
            state.mover = (state.mover + 1) % self.seats;
        }
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.steps.iter().position(|&steps| steps == 6).map(Outcome::win)
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Option<u32> {
        viewer.map(|seat| state.secrets[seat])
    }

    fn format_move(&self, step: bool) -> String {
        if step { "step" } else { "rest" }.to_owned()
    }

    fn parse_move(&self, text: &str) -> Result<bool, Invalid> {
        match text.to_lowercase().as_str() {
            "step" => Ok(true),
            "rest" => Ok(false),
            _ => Err(Invalid::new("a move is step or rest")),
        }
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, state: State) -> Result<State, Invalid> {
        Ok(state)
    }
}
