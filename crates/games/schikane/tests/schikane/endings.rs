//! The ways in which a match ends.

use parlour_engine::Outcome;
use parlour_schikane::Ending;

use crate::position::{Position, game};

/// The outcome when seats with these stocks all pass.
fn stalemate(variant: &str, stocks: &[&str]) -> Outcome {
    let mut piles = vec![("draw", "")];
    piles.extend(["0.stock", "1.stock", "2.stock", "3.stock"].into_iter().zip(stocks.to_vec()));
    let mut position = Position::under(game(stocks.len(), variant), &piles);
    for _ in stocks {
        position.play("pass");
    }
    assert!(position.view().ending.unwrap().stalemate);
    position.outcome().unwrap()
}

#[test]
fn an_empty_stock_wins_at_once_under_either_stalemate_rule() {
    for variant in ["stalemate=stock", "stalemate=draw"] {
        let piles = [("0.stock", "Ac"), ("0.hand", "5d")];
        let mut position = Position::under(game(3, variant), &piles);
        position.play("s-b4");
        assert_eq!(position.view().ending, Some(Ending { stalemate: false, winners: vec![0] }));
        assert_eq!(position.moves_with(""), "");
    }
}

#[test]
fn a_last_stock_card_that_is_a_joker_wins_by_moving_aside() {
    let mut position = Position::of(&[("0.stock", "Jo"), ("0.hand", "5d")]);
    assert_eq!(position.outcome(), None);
    position.play("s-j");
    assert_eq!(position.outcome(), Some(Outcome::win(0)));
}

#[test]
fn a_stalemate_goes_to_the_smallest_stock() {
    assert_eq!(stalemate("", &["5c 6c", "7c"]), Outcome::win(1));
}

#[test]
fn a_stalemate_with_equal_stocks_is_a_tie() {
    assert_eq!(stalemate("", &["5c", "7c"]), Outcome::draw(2));
}

#[test]
fn the_smallest_stocks_share_a_stalemate() {
    assert_eq!(stalemate("", &["5c 6c", "7c", "8c 9c", "10c"]), Outcome::shared([1, 3]));
}

#[test]
fn a_stalemate_is_a_draw_for_all_where_the_variant_says_so() {
    assert_eq!(stalemate("stalemate=draw", &["5c 6c", "7c", "8c 9c"]), Outcome::draw(3));
}

#[test]
fn a_turn_in_which_a_card_moved_starts_the_count_of_passes_again() {
    let mut position = Position::of(&[("1.d1", "Ac"), ("draw", "")]);
    position.play("pass d1-b1 pass pass");
    assert_eq!(position.outcome(), None);
    position.play("pass");
    assert_eq!(position.outcome(), Some(Outcome::draw(2)));
}
