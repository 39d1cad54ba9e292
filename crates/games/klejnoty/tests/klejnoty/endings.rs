use parlour_engine::Game;

use crate::position::{Position, Setup};

/// Nobody can take, reserve or buy, unless `variant` makes a card cheap.
fn deadlock(variant: &str) -> Setup {
    let dear: String = [0, 1, 2, 3, 40, 41, 42, 43].map(|n| format!("card{n}.cost=W9;")).concat();
    let setup = Setup::new(2, &(dear + variant)).reserves(0, 84..87).reserves(1, 87..90);
    setup.tokens(0, "WWUUGGRRKK").tokens(1, "WWUUGGRRKK")
}

/// Each seat owns these cards, and then the first two buy one worth 15 points.
fn last_round(cards: &[&[u8]]) -> Position {
    let setup = Setup::new(cards.len(), "card0.points=15;card1.points=15");
    let seats = cards.iter().enumerate();
    let setup = seats.fold(setup, |setup, (seat, cards)| setup.owns(seat, cards.iter().copied()));
    let mut position = setup.tokens(0, "UGRK").tokens(1, "UGRRK").start();
    position.play("buy:0 buy:1");
    position
}

#[test]
fn a_pass_is_forced_when_nothing_else_is_legal() {
    assert_eq!(deadlock("").start().legal(""), "pass");
}

#[test]
fn when_all_pass_in_a_row_the_points_decide() {
    let mut position = deadlock("").owns(1, [7]).start();
    position.play("pass");
    assert_eq!(position.scores(), None);
    position.play("pass");
    assert_eq!(position.scores(), Some(vec![0.0, 1.0]));
    assert_eq!(position.legal(""), "");
}

#[test]
fn any_other_move_starts_the_count_of_passes_again() {
    let mut position = deadlock("card87.cost=W1").start();
    position.play("pass buy:87 take:W return:W");
    assert_eq!(position.game.snapshot(&position.state).passes, 0);
    assert_eq!(position.scores(), None);
}

#[test]
fn a_patron_still_comes_to_a_player_who_passes() {
    let mut position = deadlock("patron0.needs=W1;patron1.needs=W1").owns(1, [4]).start();
    position.play("pass pass");
    assert_eq!(position.scores(), None);
    position.play("patron:0");
    assert_eq!(position.scores(), Some(vec![0.0, 1.0]));
}

#[test]
fn the_last_round_is_played_out() {
    let mut position = Setup::new(3, "card0.points=15").tokens(1, "UGRK").start();
    assert_eq!(position.play("take:WUG buy:0")["starts_last_round"], true);
    assert!(position.view().last_round);
    assert_eq!(position.scores(), None);
    assert_eq!(position.play("take:WUG")["starts_last_round"], false);
    assert_eq!(position.scores(), Some(vec![0.0, 1.0, 0.0]));
    assert_eq!(position.view().winners, [1]);
}

#[test]
fn the_last_seat_ends_the_match_at_once() {
    let mut position = Setup::new(2, "card0.points=15").tokens(1, "UGRK").start();
    position.play("take:WUG buy:0");
    assert_eq!(position.scores(), Some(vec![0.0, 1.0]));
}

#[test]
fn one_point_short_of_the_goal_plays_on() {
    let mut position = Setup::new(2, "card0.points=14").tokens(0, "UGRK").start();
    position.play("buy:0 take:WUG");
    assert_eq!(position.scores(), None);
}

#[test]
fn most_points_win_even_with_more_cards_and_after_a_rival_got_there_first() {
    assert_eq!(last_round(&[&[], &[7]]).scores(), Some(vec![0.0, 1.0]));
}

#[test]
fn equal_points_go_to_the_fewest_cards() {
    assert_eq!(last_round(&[&[4], &[]]).scores(), Some(vec![0.0, 1.0]));
    assert_eq!(last_round(&[&[], &[4]]).scores(), Some(vec![1.0, 0.0]));
}

#[test]
fn equal_points_and_cards_share_the_win_whatever_is_reserved() {
    let mut position = last_round(&[&[4], &[5], &[]]);
    position.play("deck:1");
    assert_eq!(position.scores(), Some(vec![0.5, 0.5, 0.0]));

    let setup = Setup::new(2, "card0.points=15;card1.points=15").reserves(0, [80]);
    let mut position = setup.tokens(0, "UGRK").tokens(1, "UGRRK").start();
    position.play("buy:0 buy:1");
    assert_eq!(position.scores(), Some(vec![0.5, 0.5]));
}
