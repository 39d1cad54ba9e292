//! A race whose name and length are values.

use parlour_engine::{
    Cast, Definition, Game, GameInfo, Information, Item, Key, Outcome, Roles, Seat, Variant,
    VariantError, fail, fnv1a, intern, text,
};
use serde::{Deserialize, Serialize};

/// Each with its head start.
const RUNNERS: [(&str, u32); 4] = [("hare", 4), ("fox", 0), ("hen", 0), ("snail", 0)];

/// Each in turn runs one or two, and the first at the end wins. The hare has a head start.
#[derive(Clone)]
pub struct Course {
    name: String,
    length: u32,
    /// The most seats.
    pub seats: usize,
    /// Whoever reaches this makes the game fail.
    pub trap: Option<u32>,
}

/// The rules of a [`Course`].
pub struct Race {
    info: GameInfo,
    seats: usize,
    length: u32,
    trap: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    roles: Vec<usize>,
    places: Vec<u32>,
    turn: Seat,
}

impl Course {
    /// A course for two or three, with no trap.
    pub fn new(name: &str, length: u32) -> Self {
        Self { name: name.to_owned(), length, seats: 3, trap: None }
    }

    /// The name of its one key, which sets its length.
    fn key(&self) -> &'static str {
        intern(&format!("{}.length", text::fold(&self.name)))
    }
}

impl Definition for Course {
    type Game = Race;

    fn info(&self) -> GameInfo {
        let content = format!("{:?}", (self.length, self.seats, self.trap));
        GameInfo {
            id: intern(&text::fold(&self.name)),
            name: intern(&self.name),
            rules_version: GameInfo::version_of(fnv1a(content.as_bytes())),
            seats: 2..=self.seats,
            information: Information::Perfect,
            move_limit: 100 * self.length,
        }
    }

    fn variant_keys(&self) -> Vec<Key> {
        vec![Key::integer(self.key(), "how long it is", 5..=99, self.length)]
    }

    fn rules(&self, seats: usize, variant: &Variant) -> Result<Race, VariantError> {
        Ok(Race { info: self.info(), seats, length: variant.integer(self.key())?, trap: self.trap })
    }
}

impl Game for Race {
    type State = State;
    type View = State;
    type Event = ();

    const INFO: GameInfo = GameInfo::DEFINED_AT_RUN_TIME;

    crate::stored_as_it_is!();
    crate::moves_named!(["one", "two"]);

    fn new(_: usize, _: &Variant) -> Result<Self, VariantError> {
        Err(VariantError::Unplayable("a race needs its course".into()))
    }

    fn info(&self) -> GameInfo {
        self.info.clone()
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn roles(&self) -> Roles {
        Roles::open(RUNNERS.map(|(name, _)| name))
    }

    fn setup(&self, seed: u64) -> State {
        self.setup_with_roles(seed, &self.roles().deal(self.seats, seed, &Cast::default()))
    }

    fn setup_with_roles(&self, _: u64, roles: &[usize]) -> State {
        let places = roles.iter().map(|&role| RUNNERS[role].1).collect();
        State { roles: roles.to_vec(), places, turn: 0 }
    }

    fn role(&self, state: &State, seat: Seat) -> Option<usize> {
        Some(state.roles[seat])
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        state.places.iter().all(|&place| place < self.length).then_some(state.turn)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<usize>) {
        moves.extend(self.to_move(state).map_or(0..0, |_| 0..2));
    }

    fn play(&self, state: &mut State, choice: usize) {
        let place = &mut state.places[state.turn];
        *place += 1 + choice as u32;
        if self.trap == Some(*place) {
            fail(format!("field {place} has no rule"));
        }
        state.turn = (state.turn + 1) % self.seats;
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.to_move(state).is_none().then(|| Outcome::ranked_by(self.seats, |it| state.places[it]))
    }

    fn view(&self, state: &State, _: Option<Seat>) -> State {
        state.clone()
    }

    fn items(&self) -> Vec<Item> {
        let field = |at: u32| Item { id: at.to_string(), noun: "field", group: String::new() };
        (0..self.length).map(field).collect()
    }

    fn items_taken(&self, before: &State, _: usize, after: &State, taken: &mut Vec<(Seat, usize)>) {
        let place = after.places[before.turn];
        taken.extend((place < self.length).then_some((before.turn, place as usize)));
    }
}
