//! A game for one to four with secrets, recorded chance and a low move limit.
//!
//! Seats take turns to `roll` a die into a hidden sum, or to `stop` and win.

use parlour_engine::{
    Game, GameInfo, Information, Invalid, Outcome, Puzzle, Seat, Variant, VariantError, derive_seed,
};
use serde::{Deserialize, Serialize};

pub const MOVE_LIMIT: u32 = 70;

/// The game under rules version `VERSION`.
pub struct Dice<const VERSION: u32> {
    seats: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    seed: u64,
    turn: usize,
    sum: u64,
    next_roll: u64,
    stopped: bool,
}

impl<const VERSION: u32> Game for Dice<VERSION> {
    type State = State;
    type Move = &'static str;
    type View = usize;
    type Event = usize;
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "dice",
        name: "Dice",
        rules_version: VERSION,
        seats: 1..=4,
        information: Information::Chance,
        move_limit: MOVE_LIMIT,
    };

    fn new(seats: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        State { seed, turn: 0, sum: 0, next_roll: seed % 6 + 1, stopped: false }
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (!state.stopped).then_some(state.turn % self.seats)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<Self::Move>) {
        if !state.stopped {
            moves.extend(["roll", "stop"]);
        }
    }

    fn play(&self, state: &mut State, choice: Self::Move) -> usize {
        if choice == "stop" {
            state.stopped = true;
        } else {
            state.turn += 1;
            state.sum += state.next_roll;
            state.next_roll = derive_seed(state.seed, state.sum) % 6 + 1;
        }
        state.turn
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.stopped.then(|| Outcome::win(state.turn % self.seats))
    }

    fn view(&self, state: &State, _: Option<Seat>) -> usize {
        state.turn
    }

    fn format_move(&self, choice: Self::Move) -> String {
        choice.to_owned()
    }

    fn parse_move(&self, text: &str) -> Result<Self::Move, Invalid> {
        ["roll", "stop"].into_iter().find(|&known| known == text).ok_or(Invalid::new("no move"))
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, snapshot: State) -> Result<State, Invalid> {
        Ok(snapshot)
    }

    const PUZZLE: Puzzle<Self> = Puzzle {
        chance_record: |_, before, after| {
            (!after.stopped).then(|| (after.sum - before.sum).to_string())
        },
        fix_chance: |_, state, record| {
            state.next_roll = record.parse().map_err(|_| Invalid::new("no number"))?;
            Ok(())
        },
        ..Puzzle::NONE
    };
}
