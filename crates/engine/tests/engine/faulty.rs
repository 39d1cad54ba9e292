//! A small card game that can be broken on purpose, in one way at a time.
//!
//! Each seat holds one secret card of eight. A turn is `swap`, for the top card of the deck, `wait`,
//! or from the third move on `knock`, which ends the match. The highest card wins.

use std::sync::atomic::{AtomicU8, Ordering};

use parlour_engine::{
    Evaluator, Game, GameInfo, Information, Invalid, Item, Key, Outcome, Pcg32, Profile, Puzzle,
    Seat, Variant, VariantError, fnv1a,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const FAULTS: &[&str] = &[
    "none",
    "biased-draw",
    "blind-hash",
    "broken-evaluator",
    "case-sensitive",
    "double-move",
    "endless",
    "forgetful-snapshot",
    "ghost-item",
    "ghost-taker",
    "ghost-winner",
    "hasty-apply",
    "idle-redeal",
    "illegal-draw",
    "kept-hands",
    "kept-rivals",
    "late-panic",
    "lax-legality",
    "leaking-event",
    "leaking-moves",
    "leaking-view",
    "lossy-snapshot",
    "no-evaluator",
    "no-move",
    "no-outcome",
    "ordered-keys",
    "panic",
    // No fault: whoever holds the 1 may not knock.
    "picky",
    "unseeded",
    "unsorted-redeal",
    "unstable-hash",
    "wrong-record",
];

/// Stands in for what a game must not depend on, such as a clock.
static TICKS: AtomicU8 = AtomicU8::new(0);
static HASHES: AtomicU8 = AtomicU8::new(0);

/// Without `PRIVATE`, it claims only that its deck is hidden.
pub struct Knock<const PRIVATE: bool = true> {
    seats: usize,
    fault: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    knocked: bool,
    /// One card for each seat, then the deck with its top card last.
    cards: Vec<u8>,
    moves: usize,
    swaps: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap,
    Wait,
    Knock,
}

const MOVES: [Move; 3] = [Move::Swap, Move::Wait, Move::Knock];

impl<const PRIVATE: bool> Knock<PRIVATE> {
    fn has(&self, fault: &str) -> bool {
        assert!(FAULTS.contains(&fault));
        self.fault == fault
    }
}

impl<const PRIVATE: bool> Game for Knock<PRIVATE> {
    type State = State;
    type Move = Move;
    type View = Value;
    type Event = Value;
    type Snapshot = Value;

    const INFO: GameInfo = GameInfo {
        id: "knock",
        name: "Knock",
        rules_version: 1,
        seats: 2..=3,
        information: if PRIVATE { Information::Private } else { Information::Chance },
        move_limit: 300,
    };
    const PROFILES: &'static [Profile] = &[Profile { name: "high", aliases: &[] }];

    fn variant_keys() -> Vec<Key> {
        vec![Key::choice("fault", "what to get wrong", FAULTS)]
    }

    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats, fault: variant.choice("fault")? })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        let drift = if self.has("unseeded") { TICKS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        let mut cards: Vec<u8> = (1..=8).collect();
        Pcg32::new(seed, drift.into()).shuffle(&mut cards);
        State { cards, moves: 0, swaps: 0, knocked: false }
    }

    fn to_move(&self, table: &State) -> Option<Seat> {
        (!table.knocked).then_some(table.moves % self.seats)
    }

    fn legal_moves(&self, table: &State, moves: &mut Vec<Move>) {
        if table.knocked || (self.has("no-move") && table.moves == 3) {
            return;
        }
        moves.extend([Move::Swap, Move::Wait]);
        let held_back = match self.fault {
            "endless" | "late-panic" => true,
            "leaking-moves" => table.cards[7] > 4,
            "picky" => table.cards[table.moves % self.seats] == 1,
            _ => false,
        };
        moves.extend((table.moves >= 2 && !held_back).then_some(Move::Knock));
        moves.extend(self.has("double-move").then_some(Move::Wait));
    }

    fn is_legal(&self, table: &State, choice: Move) -> bool {
        let mut moves = Vec::new();
        self.legal_moves(table, &mut moves);
        moves.contains(&choice) || (self.has("lax-legality") && !table.knocked)
    }

    fn random_move(&self, table: &State, rng: &mut Pcg32, buffer: &mut Vec<Move>) -> Move {
        buffer.clear();
        self.legal_moves(table, buffer);
        buffer.extend(self.has("biased-draw").then_some(Move::Swap));
        rng.pick(if self.has("illegal-draw") { &MOVES } else { buffer })
    }

    fn play(&self, table: &mut State, choice: Move) -> Value {
        let seat = table.moves % self.seats;
        assert!(!(self.has("panic") && choice == Move::Swap && table.moves >= 5), "deck jammed");
        if choice == Move::Swap {
            table.swaps += 1;
            assert!(!(self.has("late-panic") && table.swaps == 12), "deck worn out");
            table.cards.swap(seat, 7);
            table.cards[self.seats..].rotate_right(1);
        }
        table.knocked = choice == Move::Knock;
        table.moves += 1;
        let drawn = (self.has("leaking-event") && choice == Move::Swap).then(|| table.cards[seat]);
        json!({ "seat": seat, "drawn": drawn })
    }

    fn apply(&self, table: &mut State, choice: Move) {
        let skipped = self.has("hasty-apply") && choice == Move::Swap;
        self.play(table, if skipped { Move::Wait } else { choice });
    }

    fn outcome(&self, table: &State) -> Option<Outcome> {
        let seats = self.seats + usize::from(self.has("ghost-winner"));
        let over = table.knocked && !self.has("no-outcome");
        over.then(|| Outcome::best_by(seats, |seat| table.cards[seat]))
    }

    fn view(&self, table: &State, viewer: Option<Seat>) -> Value {
        let shown = |seat| viewer == Some(seat) || (self.has("leaking-view") && table.moves >= 2);
        let hands: Vec<_> = (0..self.seats).map(|s| shown(s).then(|| table.cards[s])).collect();
        json!({ "hands": hands, "moves": table.moves })
    }

    fn format_move(&self, choice: Move) -> String {
        format!("{choice:?}").to_lowercase()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        let text = if self.has("case-sensitive") { text.to_owned() } else { text.to_lowercase() };
        MOVES.into_iter().find(|&m| self.format_move(m) == text).ok_or(Invalid::new("no such move"))
    }

    fn snapshot(&self, table: &State) -> Value {
        let swaps = if self.has("forgetful-snapshot") { 0 } else { table.swaps };
        json!(State { swaps, ..table.clone() })
    }

    fn restore(&self, snapshot: Value) -> Result<State, Invalid> {
        if self.has("ordered-keys") && !snapshot.to_string().starts_with(r#"{"knocked""#) {
            return Err(Invalid::new("knocked must come first"));
        }
        let table = State::deserialize(snapshot).map_err(|error| Invalid(error.to_string()))?;
        Ok(State { knocked: table.knocked && !self.has("lossy-snapshot"), ..table })
    }

    fn hash(&self, table: &State) -> u64 {
        match self.fault {
            "unstable-hash" => HASHES.fetch_add(1, Ordering::Relaxed).into(),
            "blind-hash" => fnv1a(&table.cards),
            _ => fnv1a(format!("{table:?}").as_bytes()),
        }
    }

    fn determinize(&self, table: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let is_kept = |place: usize| match self.fault {
            "idle-redeal" => true,
            "kept-hands" => place < self.seats,
            "kept-rivals" => place < self.seats && viewer.is_some(),
            _ => viewer == Some(place),
        };
        let places: Vec<usize> = (0..8).filter(|&place| !is_kept(place)).collect();
        let mut unseen: Vec<u8> = places.iter().map(|&place| table.cards[place]).collect();
        if !self.has("unsorted-redeal") {
            unseen.sort_unstable();
        }
        Pcg32::seeded(seed).shuffle(&mut unseen);
        let mut redealt = table.clone();
        places.into_iter().zip(unseen).for_each(|(place, card)| redealt.cards[place] = card);
        Some(redealt)
    }

    fn evaluator(&self, _profile: usize) -> Option<impl Evaluator<Self>> {
        (!self.has("no-evaluator")).then_some(HighCard { is_broken: self.has("broken-evaluator") })
    }

    fn items(&self) -> Vec<Item> {
        vec![Item { id: "knock".to_owned(), noun: "call", group: "calls".to_owned() }]
    }

    fn items_taken(&self, before: &State, _: Move, after: &State, taken: &mut Vec<(Seat, usize)>) {
        let item = self.has("ghost-item").into();
        let seat = if self.has("ghost-taker") { self.seats } else { before.moves % self.seats };
        taken.extend(after.knocked.then_some((seat, item)));
    }

    const PUZZLE: Puzzle<Self> = Puzzle {
        chance_record: |_, before, _| (before.moves == 0).then(|| json!(before.cards).to_string()),
        fix_chance: |game, table, record| {
            table.cards =
                serde_json::from_str(record).map_err(|error| Invalid(error.to_string()))?;
            table.cards.rotate_left(game.has("wrong-record").into());
            Ok(())
        },
        ..Puzzle::NONE
    };
}

pub struct HighCard {
    pub is_broken: bool,
}

impl<const PRIVATE: bool> Evaluator<Knock<PRIVATE>> for HighCard {
    fn strength(&self, table: &State, seat: Seat) -> i32 {
        assert!(!self.is_broken, "no opinion");
        table.cards[seat].into()
    }

    fn clear_lead(&self) -> i32 {
        3
    }
}
