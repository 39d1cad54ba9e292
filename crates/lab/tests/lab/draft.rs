//! A test game whose balance is set by its variant.
//!
//! Each seat picks one of eight cards, and scores its points plus a ten-sided die. The last card
//! can be picked in few deals only.

use parlour_engine::{
    Bot, BotError, Decision, Game, GameInfo, Information, Invalid, Item, Key, Outcome, OwnBot,
    Pcg32, Seat, Turn, Variant, VariantError, variant::Value,
};
use serde::{Deserialize, Serialize};

const CARDS: usize = 8;

pub struct Draft {
    seats: usize,
    variant: Variant,
    points: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    dice: Vec<i32>,
    cards_on_offer: usize,
    moves_needed: usize,
    picks: Vec<usize>,
}

/// Picks one card every time.
struct Always(usize);

impl Bot<Draft> for Always {
    fn decide(&mut self, _: &Turn<'_, Draft>) -> Result<Decision<usize>, BotError> {
        Ok(Decision::plain(self.0))
    }
}

impl Draft {
    fn number(&self, key: &str) -> u32 {
        self.variant.integer(key).unwrap()
    }
}

impl Game for Draft {
    type State = State;
    type Move = usize;
    type View = ();
    type Event = ();
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "draft",
        name: "Draft",
        rules_version: 1,
        seats: 1..=4,
        information: Information::Chance,
        move_limit: 40,
    };

    fn variant_keys() -> Vec<Key> {
        let points = Key::integer("card#.points", "a card's points", 0..=40, 0);
        vec![
            Key::integer("first", "the first seat's extra points", 0..=20, 0),
            Key::integer("last", "the last seat's extra points", 0..=20, 0),
            Key::integer("extra", "idle moves after the picks", 0..=30, 0),
            Key::integer("offer", "percent of deals that offer the last card", 0..=100, 5),
            Key::integer("stall", "percent of deals that never end", 0..=100, 0),
            Key::integer("crash", "percent of deals that panic", 0..=100, 0),
            Key::integer("cycle", "points for picking the card after the next seat's", 0..=20, 0),
            Key { defaults: vec![Value::Integer(10); CARDS], ..points },
        ]
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let points = (0..CARDS).map(|card| variant.integer(&format!("card{card}.points")));
        Ok(Self { seats, variant: variant.clone(), points: points.collect::<Result<_, _>>()? })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        let mut rng = Pcg32::seeded(seed);
        let [offered, stalls, crashes] =
            ["offer", "stall", "crash"].map(|key| rng.below(100) < self.number(key));
        assert!(!crashes, "the deck is on fire");
        State {
            dice: (0..self.seats).map(|_| rng.below(10) as i32).collect(),
            cards_on_offer: CARDS - usize::from(!offered),
            moves_needed: self.seats + if stalls { 99 } else { self.number("extra") as usize },
            picks: Vec::new(),
        }
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        (state.picks.len() < state.moves_needed).then_some(state.picks.len() % self.seats)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<usize>) {
        moves.extend(self.to_move(state).into_iter().flat_map(|_| 0..state.cards_on_offer));
    }

    fn play(&self, state: &mut State, card: usize) {
        state.picks.push(card);
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let is_over = self.to_move(state).is_none();
        is_over.then(|| Outcome::best_by(self.seats, |seat| self.points(state, seat)))
    }

    fn view(&self, _: &State, _: Option<Seat>) {}

    fn format_move(&self, card: usize) -> String {
        card.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<usize, Invalid> {
        text.parse().map_err(|_| Invalid::new("not a card"))
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, snapshot: State) -> Result<State, Invalid> {
        Ok(snapshot)
    }

    fn own_bots() -> Vec<OwnBot<Self>> {
        let build = |card| Box::new(Always(card)) as _;
        let options = &["0", "1", "2", "3", "4", "5", "6", "7"];
        vec![OwnBot { name: "always", options, default_option: 0, build }]
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        let (card, next) = (*state.picks.get(seat)?, *state.picks.get((seat + 1) % self.seats)?);
        let bonuses = [
            ("first", seat == 0),
            ("last", seat + 1 == self.seats),
            ("cycle", card == (next + 1) % 3),
        ];
        let earned = bonuses.iter().filter(|(_, earned)| *earned).map(|(key, _)| self.number(key));
        Some(self.points[card] + state.dice[seat] + earned.sum::<u32>() as i32)
    }

    fn items(&self) -> Vec<Item> {
        let item = |card: usize| Item { id: card.to_string(), noun: "card", group: "all".into() };
        (0..CARDS).map(item).collect()
    }

    fn items_taken(&self, before: &State, card: usize, _: &State, taken: &mut Vec<(Seat, usize)>) {
        taken.extend((before.picks.len() < self.seats).then_some((before.picks.len(), card)));
    }
}
