use std::collections::BTreeSet;

use parlour_engine::Game;
use serde_json::json;

use crate::position::{Position, Setup, card, rules};

fn with_blind(number: u8) -> Position {
    Setup::new(2, "").reserves(1, [number]).reserves(0, [60]).tokens(1, "KKKK").start()
}

#[test]
fn a_blind_card_shows_only_to_its_owner() {
    let (one, other) = (with_blind(7), with_blind(39));
    for viewer in [None, Some(0)] {
        assert_eq!(one.game.view(&one.state, viewer), other.game.view(&other.state, viewer));
    }
    let own = one.game.view(&one.state, Some(1));
    assert_eq!(own.players[1].reserved[0].card, Some(card(7)));
    assert_eq!(json!(own.affordable), json!([{"card": 7, "payment": {"K": 4}}]));
}

#[test]
fn the_event_of_a_blind_reservation_names_only_the_level() {
    assert_eq!(
        Setup::new(2, "").start().play("deck:2"),
        json!({"seat": 0, "kind": "reserve", "level": 2, "column": null, "card": null,
               "tokens": {"Y": 1}, "patron": null, "starts_last_round": false}),
    );
}

#[test]
fn positions_that_look_alike_are_redealt_alike() {
    let (one, other) = (with_blind(7), with_blind(39));
    let determinize = |position: &Position| position.game.determinize(&position.state, Some(0), 5);
    assert_eq!(determinize(&one), determinize(&other));
}

#[test]
fn a_rivals_blind_card_may_be_any_unseen_card_of_its_level() {
    let Position { game, state } = with_blind(7);
    let redealt = |seed| game.snapshot(&game.determinize(&state, Some(0), seed).unwrap());
    let guesses = |seat: usize| -> BTreeSet<u8> {
        (0..500).map(|seed| redealt(seed).players[seat].reserved[0].card.into()).collect()
    };
    assert_eq!(guesses(1), (4..40).collect());
    assert_eq!(guesses(0), [60].into());
}

#[test]
fn a_card_reserved_from_the_table_stays_known_to_all() {
    let mut position = Setup::new(2, "").start();
    position.play("reserve:70");
    assert_eq!(position.view().players[0].reserved[0].card, Some(card(70)));
    let redealt = position.game.determinize(&position.state, Some(1), 5).unwrap();
    assert_eq!(position.game.view(&redealt, Some(0)), position.game.view(&position.state, Some(0)));
}

#[test]
fn the_seed_decides_the_cards_and_the_patrons() {
    let game = rules(2, "");
    let [one, other] = [1, 2].map(|seed| game.view(&game.setup(seed), None));
    assert!(one.market.iter().zip(&other.market).all(|(row, other_row)| row != other_row));
    assert_ne!(one.patrons, other.patrons);
}
