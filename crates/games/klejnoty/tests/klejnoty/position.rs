//! Sets up a position in a few words and plays on from it.

use parlour_engine::{Game, Seat, Variant};
use parlour_klejnoty::{Card, Gems, Klejnoty, Patron, Reserved, Snapshot, State, View};
use serde_json::{Value, json};

pub fn rules(seats: usize, variant: &str) -> Klejnoty {
    Klejnoty::new(seats, &Variant::parse(variant, &Klejnoty::variant_keys()).unwrap()).unwrap()
}

pub fn card(number: u8) -> Card {
    number.try_into().unwrap()
}

/// One letter for each token: `WWY`.
pub fn gems(letters: &str) -> Gems {
    let counts = letters.chars().map(|c| (c.to_string(), json!(letters.matches(c).count())));
    serde_json::from_value(Value::Object(counts.collect())).unwrap()
}

/// A position in the making. The market holds the lowest free cards: 0–3, 40–43 and 70–73.
pub struct Setup {
    game: Klejnoty,
    snapshot: Snapshot,
}

impl Setup {
    pub fn new(seats: usize, variant: &str) -> Self {
        let game = rules(seats, variant);
        let mut snapshot = game.snapshot(&game.setup(0));
        snapshot.patrons = Patron::all().take(seats + 1).collect();
        Self { game, snapshot }
    }

    pub fn tokens(mut self, seat: Seat, letters: &str) -> Self {
        self.snapshot.bank -= gems(letters);
        self.snapshot.players[seat].tokens += gems(letters);
        self
    }

    pub fn owns(mut self, seat: Seat, cards: impl IntoIterator<Item = u8>) -> Self {
        self.snapshot.players[seat].cards.extend(cards.into_iter().map(card));
        self
    }

    pub fn reserves(mut self, seat: Seat, cards: impl IntoIterator<Item = u8>) -> Self {
        let blind = |number| Reserved { card: card(number), blind: true };
        self.snapshot.players[seat].reserved.extend(cards.into_iter().map(blind));
        self
    }

    pub fn start(self) -> Position {
        let Self { game, mut snapshot } = self;
        let is_free = |card: &Card| {
            snapshot.players.iter().all(|player| {
                !player.cards.contains(card) && player.reserved.iter().all(|r| r.card != *card)
            })
        };
        for row in 0..3 {
            let in_row = |card: &Card| usize::from(u8::from(card.level())) == row + 1;
            let mut free = Card::all().filter(in_row).filter(is_free);
            snapshot.market[row] = [(); 4].map(|()| free.next());
            snapshot.decks[row] = free.collect();
        }
        Position { state: game.restore(snapshot).unwrap(), game }
    }
}

pub struct Position {
    pub game: Klejnoty,
    pub state: State,
}

impl Position {
    /// Makes legal moves, and gives the last one's event.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Value {
        let mut event = Value::Null;
        for text in moves.split(' ') {
            let choice = self.game.parse_move(text).unwrap();
            assert!(self.game.is_legal(&self.state, choice), "{text} not in {}", self.legal(""));
            event = json!(self.game.play(&mut self.state, choice));
        }
        event
    }

    /// The legal moves that start with `prefix`.
    pub fn legal(&self, prefix: &str) -> String {
        let mut moves = Vec::new();
        self.game.legal_moves(&self.state, &mut moves);
        let texts = moves.iter().map(ToString::to_string).filter(|text| text.starts_with(prefix));
        texts.collect::<Vec<_>>().join(" ")
    }

    pub fn view(&self) -> View {
        self.game.view(&self.state, None)
    }

    pub fn scores(&self) -> Option<Vec<f64>> {
        self.game.outcome(&self.state).map(|outcome| outcome.scores(self.game.seats()))
    }
}
