//! Small games written in a test, and matches of them.

use std::path::PathBuf;

use parlour_engine::{Definition, Game, Seat, Source, Variant, catch_panic};
use parlour_script::{Script, ScriptError, ScriptGame, State};
use serde_json::{Value, json};

pub const CARDS: &str = "name,count,cost,effect\nApple,4,1,\nPear,4,2,draw\nPlum,1,,\n";

/// The first two lines of most scripts here, so that a test's own start at line 3.
pub const START: &str = r#"local game = parlour.game { name = "Test", seats = {2, 3} }
local deck, hand, pile, n = game.zone("deck", { cards = game.sheet "cards.csv", seen_by = "nobody" }), game.zone("hand", { per_seat = true, seen_by = "owner" }), game.zone("pile"), game.counter("n")
"#;

pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn frozen(name: &str) -> Script {
    Script::open(repository().join("crates/script/tests/script/frozen").join(name))
        .expect("it loads")
}

pub fn source(files: &[(&str, &[u8])]) -> Source {
    files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.into())).collect()
}

pub fn load(script: &str, cards: &str) -> Result<Script, ScriptError> {
    Script::read(
        "test",
        source(&[("game.luau", script.as_bytes()), ("cards.csv", cards.as_bytes())]),
    )
}

/// A script that follows [`START`].
#[track_caller]
pub fn script(rest: &str) -> Script {
    load(&format!("{START}{rest}"), CARDS).unwrap_or_else(|error| panic!("{error}"))
}

/// A phase whose one action, `go`, runs some code.
pub fn running(code: &str) -> String {
    format!("game.phase('turn', {{ actions = {{ go = {{ run = function(seat) {code} end }} }} }})")
}

/// Why a script that follows [`START`] fails as it loads, is set up, or makes its first legal move.
#[track_caller]
pub fn failure(rest: &str) -> String {
    let script = match load(&format!("{START}{rest}"), CARDS) {
        Ok(script) => script,
        Err(error) => return error.to_string(),
    };
    let first_move = || {
        let mut table = Table::of(&script, 2, "");
        table.play(&table.legal()[0]);
    };
    catch_panic(first_move)
        .err()
        .and_then(|panic| panic.reported())
        .unwrap_or_else(|| panic!("{rest} works"))
}

/// What some code in a `run` function gives, in words.
#[track_caller]
pub fn value_of(code: &str) -> String {
    let mut table = Table::new(&running(&format!("game.log(tostring((function() {code} end)()))")));
    let event = table.play("go");
    let said = event["happenings"].as_array().and_then(|all| all.last()).map(|last| &last["text"]);
    said.and_then(Value::as_str).expect("it has written a line").to_owned()
}

pub struct Table {
    pub game: ScriptGame,
    pub state: State,
}

impl Table {
    /// For two, with a script that follows [`START`].
    #[track_caller]
    pub fn new(rest: &str) -> Self {
        Self::of(&script(rest), 2, "")
    }

    #[track_caller]
    pub fn of(script: &Script, seats: usize, variant: &str) -> Self {
        let variant =
            Variant::parse(variant, &script.variant_keys()).expect("the variant is sound");
        let game = script.rules(seats, &variant).expect("the rules load");
        Self { state: game.setup(1), game }
    }

    pub fn legal(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.game.legal_moves(&self.state, &mut moves);
        moves.into_iter().map(|choice| self.game.format_move(choice)).collect()
    }

    pub fn acting(&self) -> Vec<Seat> {
        self.game.to_act(&self.state).into_iter().collect()
    }

    /// Makes some moves, and gives the whole of the last one's event.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Value {
        let mut event = Value::Null;
        for text in moves.split(' ') {
            let choice = self.game.parse_move(text).expect("it is a move");
            assert!(
                self.game.is_legal(&self.state, choice),
                "{text} is not among {:?}",
                self.legal()
            );
            event = json!(self.game.play(&mut self.state, choice));
        }
        event
    }

    pub fn view(&self, viewer: Option<Seat>) -> Value {
        json!(self.game.view(&self.state, viewer))
    }

    pub fn counter(&self, id: &str) -> Value {
        self.view(None)["counters"][id].clone()
    }

    /// A zone's cards from the bottom up, with `?` for each that the viewer doesn't see.
    pub fn zone(&self, viewer: Option<Seat>, id: &str) -> String {
        let zone = &self.view(viewer)["zones"][id];
        let card = |nth| zone["cards"][nth as usize]["id"].as_str().unwrap_or("?");
        (0..zone["count"].as_u64().unwrap_or(0)).map(card).collect::<Vec<_>>().join(" ")
    }
}
