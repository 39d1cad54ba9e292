use parlour_bots::Greedy;
use parlour_engine::{Game, Seats, Turn};
use parlour_testgames::Draft;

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

#[test]
fn in_a_simultaneous_step_every_seat_looks_ahead_as_the_last_to_move() {
    let game = Draft::new(3, &Default::default()).unwrap();
    let (state, mut moves) = (game.setup(1), Vec::new());
    for seat in 0..3 {
        let guess = Turn::of_seat(&game, &state, seat, 0, &mut moves).determinize(7).unwrap();
        assert_eq!(game.to_act(&guess), Seats::only(seat));
    }
}
