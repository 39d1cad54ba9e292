//! A test game: in turn, `wait` or `roll`. The first six wins.

use parlour_catalog::{Catalog, Rules};
use parlour_engine::{
    Bot, BotError, Decision, Game, GameInfo, Information, Invalid, Item, Outcome, OwnBot, Pcg32,
    Profile, Puzzle, Seat, Turn, Variant, VariantError,
};
use serde::{Deserialize, Serialize};

/// Dice that search bots may play.
pub fn open(seats: usize) -> Rules {
    Catalog::new().with::<Dice<true>>().game("dice").unwrap().rules(seats, "").unwrap()
}

/// Dice that can't be dealt afresh.
pub fn sealed(seats: usize) -> Rules {
    Catalog::new().with::<Dice<false>>().game("dice").unwrap().rules(seats, "").unwrap()
}

pub struct Dice<const SEARCHABLE: bool>(usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    rng: Pcg32,
    fixed_roll: Option<u32>,
    mover: Seat,
    last_roll: Option<u32>,
}

const MOVES: [&str; 3] = ["wait", "roll", "cheat"];
const LEGAL: [&str; 2] = ["wait", "roll"];

/// Always answers with one move.
struct Stubborn(&'static str);

impl<G: Game<Move = &'static str>> Bot<G> for Stubborn {
    fn decide(&mut self, _: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        Ok(Decision::plain(self.0))
    }
}

impl<const SEARCHABLE: bool> Game for Dice<SEARCHABLE> {
    type State = State;
    type Move = &'static str;
    type View = Option<Seat>;
    type Event = Option<u32>;
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "dice",
        name: "Dice",
        rules_version: 1,
        seats: 1..=3,
        information: Information::Chance,
        move_limit: 4,
    };
    const PROFILES: &'static [Profile] = &[
        Profile { name: "bold", aliases: &[] },
        Profile { name: "careful", aliases: &["ostrozny"] },
    ];

    fn new(seats: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self(seats))
    }

    fn seats(&self) -> usize {
        self.0
    }

    fn setup(&self, seed: u64) -> State {
        State { rng: Pcg32::seeded(seed), fixed_roll: None, mover: 0, last_roll: None }
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (state.last_roll != Some(6)).then_some(state.mover)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<Self::Move>) {
        moves.extend(self.to_move(state).map(|_| LEGAL).into_iter().flatten());
    }

    fn play(&self, state: &mut State, choice: Self::Move) -> Option<u32> {
        let roll = state.fixed_roll.take().unwrap_or(state.rng.below(6) + 1);
        state.last_roll = (choice == "roll").then_some(roll);
        if state.last_roll != Some(6) {
            state.mover = (state.mover + 1) % self.0;
        }
        state.last_roll
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        (state.last_roll == Some(6)).then_some(Outcome::win(state.mover))
    }

    fn view(&self, _: &State, viewer: Option<Seat>) -> Option<Seat> {
        viewer
    }

    fn format_move(&self, choice: Self::Move) -> String {
        choice.to_owned()
    }

    fn parse_move(&self, text: &str) -> Result<Self::Move, Invalid> {
        let known = MOVES.into_iter().find(|name| name.eq_ignore_ascii_case(text));
        known.ok_or_else(|| Invalid::new("no such move"))
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, snapshot: State) -> Result<State, Invalid> {
        Ok(snapshot)
    }

    fn determinize(&self, state: &State, _: Option<Seat>, seed: u64) -> Option<State> {
        SEARCHABLE.then(|| State { rng: Pcg32::seeded(seed), ..state.clone() })
    }

    fn own_bots() -> Vec<OwnBot<Self>> {
        let build = |option: usize| Box::new(Stubborn(MOVES[option])) as _;
        vec![OwnBot { name: "stubborn", options: &MOVES, default_option: 1, build }]
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        Some(self.outcome(state).is_some_and(|outcome| outcome.includes(seat)).into())
    }

    fn items(&self) -> Vec<Item> {
        vec![Item { id: "roll".to_owned(), noun: "move", group: String::new() }]
    }

    fn items_taken(
        &self,
        before: &State,
        _: Self::Move,
        after: &State,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        taken.extend(after.last_roll.map(|_| (before.mover, 0)));
    }

    const PUZZLE: Puzzle<Self> = Puzzle {
        query: |_, view, name| Ok(serde_json::json!([name, view])),
        chance_record: |_, _, after| after.last_roll.map(|roll| format!("face {roll}")),
        fix_chance: |_, state, record| {
            // Spoils the state first, to show that the catalog keeps a refusal from the match.
            state.fixed_roll = Some(0);
            let face = record.strip_prefix("face ").and_then(|face| face.parse().ok());
            state.fixed_roll = Some(face.ok_or_else(|| Invalid::new("no such face"))?);
            Ok(())
        },
        ..Puzzle::NONE
    };
}
