//! The least that a test game has to say, and asking bots about it.

use std::collections::BTreeSet;

use parlour_bots::{Budget, Greedy, Ismcts, Mcts, Negamax, Random};
use parlour_engine::{
    Bot, Decision, Evaluator, Game, GameInfo, Information, Invalid, Outcome, Seat, Turn, Variant,
    VariantError,
};

pub type State = [u8; 4];

/// The clear lead of every toy's evaluator.
pub const CLEAR_LEAD: i32 = 10;

pub trait Toy: Send + Sync + 'static {
    const INFORMATION: Information = Information::Perfect;

    fn seats(&self) -> usize;
    fn start(&self) -> State;
    /// The seat to move, or how the match ended.
    fn status(&self, state: State) -> Result<Seat, Outcome>;
    fn moves(&self, state: State) -> impl Iterator<Item = u8>;
    fn after(&self, state: State, choice: u8) -> State;

    fn redeal(&self, state: State, _seed: u64) -> State {
        state
    }

    /// A toy has an evaluator, which search trusts at once, if its start has a strength.
    fn strength(&self, _state: State, _seat: Seat) -> Option<i32> {
        None
    }
}

/// A toy as a whole game.
pub struct Played<T>(pub T);

impl<T: Toy> Game for Played<T> {
    type State = State;
    type Move = u8;
    type View = ();
    type Event = ();
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "toy",
        name: "Toy",
        rules_version: 1,
        seats: 1..=4,
        information: T::INFORMATION,
        move_limit: 100,
    };

    fn new(_: usize, _: &Variant) -> Result<Self, VariantError> {
        Err(VariantError::Unplayable("tests build toys themselves".to_owned()))
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn setup(&self, _: u64) -> State {
        self.0.start()
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        self.0.status(*state).ok()
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<u8>) {
        if self.to_move(state).is_some() {
            moves.extend(self.0.moves(*state));
        }
    }

    fn play(&self, state: &mut State, choice: u8) {
        assert!(self.0.moves(*state).any(|legal| legal == choice), "{choice} in {state:?}");
        *state = self.0.after(*state, choice);
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.0.status(*state).err()
    }

    fn view(&self, _: &State, _: Option<Seat>) {}

    fn format_move(&self, choice: u8) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
        text.parse().map_err(|_| Invalid::new("a move is a number"))
    }

    fn snapshot(&self, state: &State) -> State {
        *state
    }

    fn restore(&self, snapshot: State) -> Result<State, Invalid> {
        Ok(snapshot)
    }

    fn determinize(&self, state: &State, _: Option<Seat>, seed: u64) -> Option<State> {
        Some(self.0.redeal(*state, seed))
    }

    fn evaluator(&self, _: usize) -> Option<impl Evaluator<Self>> {
        self.0.strength(self.0.start(), 0).map(|_| self)
    }
}

impl<T: Toy> Evaluator<Played<T>> for &Played<T> {
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        self.0.strength(*state, seat).unwrap()
    }

    fn clear_lead(&self) -> i32 {
        CLEAR_LEAD
    }

    fn playout_moves(&self) -> Option<u32> {
        Some(0)
    }
}

impl<T: Toy> Played<T> {
    /// A bot's decision about the first move.
    pub fn ask(&self, bot: &mut dyn Bot<Self>, seed: u64) -> Decision<u8> {
        bot.decide(&Turn::new(self, &self.0.start(), seed, &mut Vec::new()).unwrap()).unwrap()
    }

    /// Every first move that a bot makes over many seeds.
    pub fn choices(&self, bot: &mut dyn Bot<Self>) -> Vec<u8> {
        let distinct: BTreeSet<u8> = (0..60).map(|seed| self.ask(bot, seed).best).collect();
        distinct.into_iter().collect()
    }
}

pub fn searches<G: Game>(budget: Budget) -> [Box<dyn Bot<G>>; 2] {
    [Box::new(Mcts::new(budget)), Box::new(Ismcts::new(budget))]
}

pub fn every_bot<G: Game>() -> [Box<dyn Bot<G>>; 6] {
    let [mcts, ismcts] = searches(Budget::Iterations(200));
    let [careless, careful] = [1, 3].map(|depth| Box::new(Negamax::new(depth)));
    [Box::new(Random), Box::new(Greedy::new()), careless, careful, mcts, ismcts]
}
