//! Positions written as the few facts that a test cares about.

use parlour_engine::{Game, Variant};
use parlour_mozaika::{Colour, Event, Mozaika, Player, Snapshot, State, View};
use serde_json::{Value, json};

pub fn rules(seats: usize, variant: &str) -> Mozaika {
    Mozaika::new(seats, &Variant::parse(variant, &Mozaika::variant_keys()).unwrap()).unwrap()
}

/// Every tile that a snapshot holds, as a letter.
pub fn tiles(snapshot: &Snapshot) -> String {
    let Snapshot { workshops, centre, bag, discarded, players, .. } = snapshot;
    let held = players.iter().flat_map(|p| p.rows.iter().chain(&p.wall).chain([&p.floor]));
    let all = held.chain(workshops).chain([centre, bag, discarded]);
    all.flat_map(|text| text.chars()).filter(char::is_ascii_alphabetic).collect()
}

/// A bare table with `facts` laid over it. Other tiles are in the bag, or the box if that is given.
pub fn snapshot(seats: usize, facts: &Value) -> Snapshot {
    let player = json!({"score": 0, "rows": vec![""; 5], "wall": vec!["....."; 5], "floor": ""});
    let mut written = json!({
        "seed": "1", "round": 1, "turn": 0, "starter": 0, "centre": "", "bag": "", "box": "",
        "workshops": vec![""; 2 * seats + 1], "players": vec![player; seats],
    });
    lay_over(&mut written, facts);
    let mut snapshot: Snapshot = serde_json::from_value(written).unwrap();
    let used = tiles(&snapshot);
    let rest = if facts["bag"].is_null() { &mut snapshot.bag } else { &mut snapshot.discarded };
    for letter in Colour::ALL.map(Colour::letter) {
        rest.extend(std::iter::repeat_n(letter, 20 - used.matches(letter).count()));
    }
    snapshot
}

fn lay_over(base: &mut Value, facts: &Value) {
    match facts {
        Value::Object(map) => map.iter().for_each(|(key, fact)| lay_over(&mut base[key], fact)),
        Value::Array(list) => list.iter().enumerate().for_each(|(n, f)| lay_over(&mut base[n], f)),
        fact => *base = fact.clone(),
    }
}

pub struct Position {
    pub game: Mozaika,
    pub state: State,
}

impl Position {
    pub fn new(seats: usize, variant: &str, facts: Value) -> Self {
        let game = rules(seats, variant);
        Self { state: game.restore(snapshot(seats, &facts)).unwrap(), game }
    }

    /// Two seats under the standard rules.
    pub fn of(facts: Value) -> Self {
        Self::new(2, "", facts)
    }

    pub fn play(&mut self, text: &str) -> Event {
        assert!(self.legal().iter().any(|legal| legal == text), "{text} is not legal");
        self.game.play(&mut self.state, self.game.parse_move(text).unwrap())
    }

    pub fn legal(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.game.legal_moves(&self.state, &mut moves);
        moves.iter().map(ToString::to_string).collect()
    }

    pub fn view(&self) -> View {
        self.game.view(&self.state, None)
    }

    pub fn player(&self, seat: usize) -> Player {
        self.view().players.swap_remove(seat)
    }

    pub fn scores(&self) -> Option<Vec<f64>> {
        Some(self.game.outcome(&self.state)?.scores(self.game.seats()))
    }
}
