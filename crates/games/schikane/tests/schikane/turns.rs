//! What may happen in a turn, the rare cases above all.

use parlour_engine::Game;
use parlour_schikane::{Action, Card, Drawn, Origin};

use crate::position::{Position, UP_TO_QUEEN, cards, game};

#[test]
fn the_deal_gives_each_seat_a_hand_and_a_stock() {
    let game = game(3, "");
    let view = game.view(&game.setup(1), None);
    assert_eq!((view.to_move, view.draw, view.builds.len()), (Some(0), 108 - 3 * 20, 8));
    for seat in view.seats {
        assert_eq!((seat.hand_size, seat.stock, seat.discards.len()), (6, 14, 4));
    }
}

#[test]
fn every_source_may_play_onto_every_pile_that_fits() {
    let position = Position::of(&[
        ("b1", "Ac"),
        ("b2", "Ad 2d"),
        ("b3", "Ah"),
        ("0.stock", "9c 2s"),
        ("0.jokers", "Jo"),
        ("0.d1", "3c 9d"),
        ("0.d2", "9h 3h"),
        ("0.hand", "2h 2h 4c"),
        ("1.d1", "3s"),
    ]);
    assert_eq!(position.moves_with("-b"), "s-b1 s-b3 j-b1 j-b2 j-b3 d2-b2 2h-b1 2h-b3");
    assert_eq!(position.moves_with("-d"), "2h-d1 2h-d2 2h-d3 2h-d4 4c-d1 4c-d2 4c-d3 4c-d4");
}

#[test]
fn a_discard_ends_the_turn_and_the_next_seat_draws_up() {
    let mut position = Position::of(&[("0.hand", "Ac 5d"), ("1.hand", "7c 8c")]);
    assert_eq!(position.play("Ac-d3").drawn, Some(Drawn { seat: 1, count: 4 }));
    assert_eq!(position.view().to_move, Some(1));
    assert_eq!(position.seat(0).discards[2], cards("Ac"));
    assert_eq!((position.seat(0).hand_size, position.seat(1).hand_size), (1, 6));
}

#[test]
fn discarding_the_last_hand_card_draws_nothing_for_the_mover() {
    let mut position = Position::of(&[("0.hand", "5d")]);
    position.play("5d-d1");
    assert_eq!(position.seat(0).hand_size, 0);
}

#[test]
fn a_whole_hand_played_draws_a_new_one_and_goes_on() {
    let mut position = Position::of(&[("0.hand", "Ac 2d")]);
    assert_eq!(position.play("Ac-b1").drawn, None);
    assert_eq!(position.play("2d-b1").drawn, Some(Drawn { seat: 0, count: 6 }));
    assert_eq!(position.view().to_move, Some(0));
}

#[test]
fn a_hand_of_only_jokers_starts_no_pile_and_must_discard_one() {
    let position = Position::of(&[("0.hand", "Jo Jo Jo")]);
    assert_eq!(position.moves_with(""), "Jo-d1 Jo-d2 Jo-d3 Jo-d4");
}

#[test]
fn a_joker_takes_the_next_value() {
    let mut position = Position::of(&[("b2", "Ac 2c"), ("0.d1", "Jo"), ("0.hand", "3d 4d")]);
    let from = Origin::Discard(0);
    assert_eq!(
        position.play("d1-b2").action,
        Action::Build { card: Card::JOKER, from, pile: 1, value: 3, finished: false },
    );
    assert_eq!(position.moves_with("-b"), "4d-b2");
}

#[test]
fn a_joker_on_the_stock_may_be_played_or_set_aside() {
    let mut position = Position::of(&[("b1", "Ac"), ("0.stock", "9c Jo"), ("0.hand", "5d")]);
    assert_eq!(position.moves_with("s-"), "s-b1 s-j");
    position.play("s-j");
    assert_eq!((position.seat(0).jokers, position.seat(0).stock_top), (1, Card::named("9c")));
    assert_eq!(position.moves_with("j"), "j-b1");
}

#[test]
fn a_finished_pile_is_shuffled_into_the_draw_pile() {
    let piles = [("b1", UP_TO_QUEEN), ("0.hand", "Jo 5d"), ("draw", "2h 3h")];
    let mut position = Position::of(&piles);
    let action = position.play("Jo-b1").action;
    assert!(matches!(action, Action::Build { value: 13, finished: true, .. }), "{action:?}");
    assert_eq!(position.view().builds[0], []);

    let mut draw = cards(&position.game.snapshot(&position.state).draw);
    assert_ne!(draw[..2], cards("2h 3h"), "the old cards are shuffled too");
    draw.sort();
    assert_eq!(draw, cards("Ac 2c 2h 3c 3h 4c 5c 6c 7c 8c 9c 10c Jc Qc Jo"));
}

#[test]
fn with_no_free_build_pile_an_ace_waits_for_a_king() {
    let piles = [("b1", UP_TO_QUEEN), ("b2", "Ad"), ("0.hand", "Ah Kd")];
    let mut position = Position::under(game(2, "piles=2"), &piles);
    assert_eq!(position.moves_with("Ah-b"), "");
    position.play("Kd-b1");
    assert_eq!(position.moves_with("Ah-b"), "Ah-b1");
}

#[test]
fn a_short_draw_pile_gives_what_is_there_and_an_empty_one_nothing() {
    let mut position = Position::of(&[("0.hand", "5d 6d"), ("draw", "7c 8c")]);
    assert_eq!(position.play("5d-d1").drawn, Some(Drawn { seat: 1, count: 2 }));
    assert_eq!(position.play("7c-d1").drawn, None);
    assert_eq!(position.moves_with("pass"), "", "a seat with a hand card can't pass");
}

#[test]
fn a_pass_is_forced_with_no_hand_and_nothing_to_draw_or_play() {
    let position = Position::of(&[("draw", "")]);
    assert_eq!(position.moves_with(""), "pass");
}

#[test]
fn an_empty_hand_draws_from_a_pile_that_was_just_finished() {
    let mut position = Position::of(&[("b1", UP_TO_QUEEN), ("0.d1", "Kd"), ("draw", "")]);
    assert_eq!(position.moves_with(""), "s-b1 d1-b1 pass");
    assert_eq!(position.play("d1-b1").drawn, Some(Drawn { seat: 0, count: 6 }));
    assert_eq!(position.moves_with("pass"), "");
}
