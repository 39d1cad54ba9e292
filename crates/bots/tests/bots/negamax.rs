use parlour_bots::Negamax;

use crate::{
    toy::CLEAR_LEAD,
    toys::{Nim, Position::*, map},
};

#[test]
fn it_plays_nim_perfectly() {
    for game in Nim::won_positions() {
        assert!(game.0.is_winning(game.ask(&mut Negamax::new(12), 1).best), "{:?}", game.0.0);
    }
}

#[test]
fn it_knows_when_a_seat_moves_twice() {
    let game = map(
        2,
        [
            Choice(0, &[1, 2]),
            Choice(0, &[3, 4]),
            Choice(1, &[5, 6]),
            Standing(&[0, 9]),
            Standing(&[5, 0]),
            Standing(&[9, 0]),
            Choice(1, &[3, 5]),
        ],
    );
    assert_eq!(game.choices(&mut Negamax::new(3)), [1]);
}

#[test]
fn it_wins_quickly_and_loses_slowly() {
    let ending =
        |winner| map(2, [Choice(0, &[1, 2]), Choice(1, &[2]), Choice(1, &[3]), Win(winner)]);
    assert_eq!(ending(0).choices(&mut Negamax::new(6)), [2]);
    assert_eq!(ending(1).choices(&mut Negamax::new(6)), [1]);
}

#[test]
fn a_lead_that_lasts_beats_a_greater_one_that_appears_at_the_horizon() {
    let game = map(2, [Choice(0, &[1, 2]), Standing(&[3, 0]), Choice(1, &[3]), Standing(&[5, 0])]);
    assert_eq!(game.choices(&mut Negamax::new(2)), [1]);
    assert_eq!(game.choices(&mut Negamax::new(3)), [2]);
}

#[test]
fn at_depth_one_it_errs_by_less_than_a_clear_lead() {
    let game = map(
        2,
        [Choice(0, &[1, 2, 3]), Standing(&[2, 0]), Standing(&[0, 0]), Standing(&[2, CLEAR_LEAD])],
    );
    assert_eq!(game.choices(&mut Negamax::new(1)), [1, 2]);
    assert_eq!(game.choices(&mut Negamax::new(2)), [1]);
}
