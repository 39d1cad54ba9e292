//! What a game gets without writing it, and what a bot is told.

use parlour_engine::{Evaluator, Game, Pcg32, Schemas, Turn, fnv1a};
use serde_json::json;

use crate::{
    faulty::{HighCard, Knock},
    sticks::{Heap, Sticks},
};

const GAME: Sticks = Sticks { seats: 2 };
const HEAP: Heap = Heap { sticks: 5, turn: 1 };

#[test]
fn legality_and_random_moves_follow_from_the_list() {
    assert_eq!([0, 1, 2, 3].map(|take| GAME.is_legal(&HEAP, take)), [false, true, true, false]);
    let (mut rng, mut stale) = (Pcg32::seeded(1), vec![9]);
    let mut drawn = Vec::from_iter((0..20).map(|_| GAME.random_move(&HEAP, &mut rng, &mut stale)));
    drawn.sort_unstable();
    drawn.dedup();
    assert_eq!(drawn, [1, 2]);
}

#[test]
fn the_hash_is_that_of_the_snapshots_json() {
    assert_eq!(GAME.hash(&HEAP), fnv1a(br#"{"sticks":5,"turn":1}"#));
}

#[test]
fn optional_abilities_answer_none() {
    assert_eq!((GAME.points(&HEAP, 0), <Sticks>::schemas()), (None, None));
    assert!(GAME.evaluator(0).is_none() && GAME.items().is_empty());
    assert_eq!(json!(GAME.rules_sheet()), json!(null));
}

#[test]
fn a_game_is_no_puzzle_unless_it_says_so() {
    let parlour_engine::Puzzle { difficulty, query, chance_record, fix_chance, tools } =
        <Sticks>::PUZZLE;
    assert_eq!((difficulty(&GAME, &HEAP), chance_record(&GAME, &HEAP, &HEAP)), (None, None));
    assert!(tools.is_empty());
    let refusal = query(&GAME, &GAME.view(&HEAP, None), "hint").unwrap_err();
    assert_eq!(refusal.0, r#"Sticks has no query "hint""#);
    assert_eq!(fix_chance(&GAME, &mut { HEAP }, "").unwrap_err().0, "Sticks records no chance");
}

#[test]
fn an_evaluator_trusts_random_playouts_unless_it_says_otherwise() {
    assert_eq!(Evaluator::<Knock>::playout_moves(&HighCard { is_broken: false }), None);
}

#[test]
fn a_turn_shows_a_bot_its_own_seat_until_the_match_is_over() {
    let mut stale = vec![9];
    let turn = Turn::new(&GAME, &HEAP, 3, &mut stale).unwrap();
    assert_eq!((turn.seat, turn.moves, turn.view()), (1, &[1, 2][..], (5, Some(1))));
    assert_eq!(turn.determinize(1), Ok(HEAP), "with nothing hidden there is nothing to deal");
    assert!(Turn::new(&GAME, &Heap { sticks: 0, turn: 0 }, 3, &mut stale).is_none());
}

#[test]
fn schemas_are_named_and_use_only_standard_formats() {
    let schemas = Schemas::of::<u8, bool, ()>();
    let types = schemas.named().map(|(name, schema)| (name, schema["type"].as_str().unwrap()));
    assert_eq!(types, [("view", "integer"), ("event", "boolean"), ("sheet", "null")]);
    assert_eq!(schemas.view.get("format"), None);
}
