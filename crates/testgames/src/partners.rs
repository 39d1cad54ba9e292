//! Two against two.

use parlour_engine::{
    Evaluator, Game, GameInfo, Information, Outcome, Profile, Seat, Seats, Variant, VariantError,
};
use serde::{Deserialize, Serialize};

const TURNS: usize = 8;

/// Each in turn takes a point, or gives two to the partner opposite. The team with more wins.
pub struct Partners;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    points: [i32; 4],
    turns: usize,
}

impl Game for Partners {
    type State = State;
    type View = State;
    type Event = ();

    const INFO: GameInfo = GameInfo {
        id: "partners",
        name: "Partners",
        rules_version: 1,
        seats: 4..=4,
        information: Information::Perfect,
        move_limit: 100,
    };
    const PROFILES: &[Profile] = &[Profile { name: "points", aliases: &[] }];

    crate::stored_as_it_is!();
    crate::moves_named!(["take", "give"]);

    fn new(_: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self)
    }

    fn seats(&self) -> usize {
        4
    }

    fn setup(&self, _: u64) -> State {
        State::default()
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (state.turns < TURNS).then_some(state.turns % 4)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<usize>) {
        moves.extend(self.to_move(state).map_or(0..0, |_| 0..2));
    }

    fn play(&self, state: &mut State, gives: usize) {
        state.points[(state.turns + 2 * gives) % 4] += 1 + gives as i32;
        state.turns += 1;
    }

    fn team(&self, _: &State, seat: Seat) -> Seats {
        Seats::only(seat).with((seat + 2) % 4)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let total = |seat: Seat| state.points[seat] + state.points[seat + 2];
        (state.turns == TURNS)
            .then(|| Outcome::teams_ranked_by(4, |it| self.team(state, it), total))
    }

    fn view(&self, state: &State, _: Option<Seat>) -> State {
        state.clone()
    }

    fn evaluator(&self, _: usize) -> Option<impl Evaluator<Self>> {
        Some(Self)
    }
}

impl Evaluator<Self> for Partners {
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        10 * state.points[seat]
    }

    fn clear_lead(&self) -> i32 {
        10
    }
}
