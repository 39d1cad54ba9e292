use parlour_bots::Greedy;

use crate::toys::{Position::*, map};

#[test]
fn it_sets_its_strength_against_the_best_rivals() {
    let game = map(
        3,
        [Choice(0, &[1, 2, 3]), Standing(&[9, 0, 8]), Standing(&[5, 3, 3]), Standing(&[7, 7, 0])],
    );
    assert_eq!(game.choices(&mut Greedy::new()), [2]);
}

#[test]
fn a_win_beats_any_lead() {
    let game = map(2, [Choice(0, &[1, 2]), Standing(&[i32::MAX, i32::MIN]), Win(0)]);
    assert_eq!(game.choices(&mut Greedy::new()), [2]);
}

#[test]
fn without_an_evaluator_it_takes_a_win_or_any_move_that_does_not_lose() {
    let onward = || Choice(1, &[3]);
    let winnable = map(2, [Choice(0, &[1, 2, 3]), onward(), onward(), Win(0)]);
    assert_eq!(winnable.choices(&mut Greedy::new()), [3]);
    let losable = map(2, [Choice(0, &[1, 2, 3]), onward(), onward(), Win(1)]);
    assert_eq!(losable.choices(&mut Greedy::new()), [1, 2]);
}
