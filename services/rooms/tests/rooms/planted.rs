//! A game whose matches start from a position that the test chooses.

use std::collections::BTreeMap;
use std::sync::Mutex;

use parlour_engine::{Game, GameInfo, Invalid, Key, Outcome, Seat, Variant, VariantError};

static NEXT_START: Mutex<BTreeMap<&str, String>> = Mutex::new(BTreeMap::new());
static START_BY_SEED: Mutex<BTreeMap<(&str, u64), String>> = Mutex::new(BTreeMap::new());

/// `G`, but for where a match starts.
pub struct Planted<G>(G);

/// Makes the next match of `G` start from `state`.
pub fn plant<G: Game>(game: &G, state: &G::State) {
    let snapshot = serde_json::to_string(&game.snapshot(state)).unwrap();
    NEXT_START.lock().unwrap().insert(G::INFO.id, snapshot);
}

impl<G: Game> Game for Planted<G> {
    type State = G::State;
    type Move = G::Move;
    type View = G::View;
    type Event = G::Event;
    type Snapshot = G::Snapshot;

    const INFO: GameInfo = G::INFO;

    fn variant_keys() -> Vec<Key> {
        G::variant_keys()
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        G::new(seats, variant).map(Self)
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn setup(&self, seed: u64) -> G::State {
        let Some(next) = NEXT_START.lock().unwrap().get(G::INFO.id).cloned() else {
            return self.0.setup(seed);
        };
        let snapshot =
            START_BY_SEED.lock().unwrap().entry((G::INFO.id, seed)).or_insert(next).clone();
        self.0.restore(serde_json::from_str(&snapshot).unwrap()).unwrap()
    }

    fn to_move(&self, state: &G::State) -> Option<Seat> {
        self.0.to_move(state)
    }

    fn legal_moves(&self, state: &G::State, moves: &mut Vec<G::Move>) {
        self.0.legal_moves(state, moves);
    }

    fn play(&self, state: &mut G::State, choice: G::Move) -> G::Event {
        self.0.play(state, choice)
    }

    fn outcome(&self, state: &G::State) -> Option<Outcome> {
        self.0.outcome(state)
    }

    fn view(&self, state: &G::State, viewer: Option<Seat>) -> G::View {
        self.0.view(state, viewer)
    }

    fn format_move(&self, choice: G::Move) -> String {
        self.0.format_move(choice)
    }

    fn parse_move(&self, text: &str) -> Result<G::Move, Invalid> {
        self.0.parse_move(text)
    }

    fn snapshot(&self, state: &G::State) -> G::Snapshot {
        self.0.snapshot(state)
    }

    fn restore(&self, snapshot: G::Snapshot) -> Result<G::State, Invalid> {
        self.0.restore(snapshot)
    }
}
