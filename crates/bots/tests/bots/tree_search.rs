use parlour_bots::{Budget, Mcts};

use crate::{
    toy::{Played, every_bot, searches},
    toys::{Nim, Position::*, map},
};

const AMPLE: Budget = Budget::Iterations(100_000);
const MODEST: Budget = Budget::Iterations(300);

#[test]
fn mcts_plays_nim_perfectly_and_proves_only_what_is_true() {
    let mut bot = Mcts::new(AMPLE);
    for game in Nim::won_positions() {
        let decision = game.ask(&mut bot, 1);
        assert!(game.0.is_winning(decision.best), "{:?}", game.0.0);
        let is_forced = game.0.0.iter().sum::<u8>() == 1;
        let is_proven = decision.stats.iter().any(|stats| stats.proven == Some(1.0));
        assert!(is_forced || is_proven, "{:?}", game.0.0);
        for stats in decision.stats {
            let truth = f64::from(game.0.is_winning(stats.choice));
            assert!(stats.proven.is_none_or(|score| score == truth), "{:?}: {stats:?}", game.0.0);
        }
    }
}

#[test]
fn mcts_proves_a_draw_and_stops_there() {
    let game =
        map(2, [Choice(0, &[1, 2]), Choice(1, &[3, 4]), Choice(1, &[3, 5]), Win(0), Draw, Win(1)]);
    let decision = game.ask(&mut Mcts::new(AMPLE), 1);
    assert_eq!(decision.best, 1);
    assert_eq!(decision.stats.iter().map(|s| s.proven).collect::<Vec<_>>(), [Some(0.5), Some(0.0)]);
    assert!(decision.stats.iter().all(|stats| stats.visits < 10));
}

#[test]
fn mcts_does_not_guess_whom_a_loser_will_crown() {
    let game = map(3, [Choice(0, &[1, 3]), Choice(1, &[2, 3]), Win(0), Win(2)]);
    let decision = game.ask(&mut Mcts::new(MODEST), 1);
    assert_eq!((decision.best, decision.stats[0].proven), (1, None));
}

#[test]
fn each_of_three_or_four_seats_plays_for_itself() {
    for seats in [3, 4] {
        let last = seats - 1;
        // Move 1 wins for seat 0 only if the last seat gives its own win away.
        let game = map(
            seats,
            [
                Choice(0, &[1, 2]),
                Choice(last, &[4, 5]),
                Choice(1, &[3, 5]),
                Choice(last, &[4, 6]),
                Win(0),
                Win(last),
                Draw,
            ],
        );
        for mut bot in searches(MODEST) {
            assert_eq!(game.choices(&mut *bot), [2]);
        }
    }
}

#[test]
fn search_trusts_the_evaluator_where_playouts_tell_nothing() {
    // No match ends, and the move that looks best lets the rival turn the tables.
    let game = map(
        2,
        [
            Choice(0, &[1, 2, 3]),
            Choice(1, &[4, 5]),
            Standing(&[0, 2]),
            Standing(&[0, 10]),
            Standing(&[30, 0]),
            Standing(&[0, 20]),
        ],
    );
    for mut bot in searches(MODEST) {
        assert_eq!(game.choices(&mut *bot), [2]);
        let hopeless = game.ask(&mut *bot, 1).stats.remove(2);
        assert!(hopeless.visits == 0 || hopeless.mean_score == 0.25, "{hopeless:?}");
    }
}

#[test]
fn every_bot_breaks_ties_by_its_seed() {
    let game = map(2, [Choice(0, &[1, 2, 3]), Draw, Draw, Draw]);
    for mut bot in every_bot() {
        assert_eq!(game.choices(&mut *bot), [1, 2, 3]);
    }
}

#[test]
fn a_decision_does_not_depend_on_earlier_ones() {
    let game = Played(Nim([5, 7, 9]));
    for (mut fresh, mut used) in every_bot().into_iter().zip(every_bot()) {
        Played(Nim([9, 8, 3])).ask(&mut *used, 4);
        assert_eq!(game.ask(&mut *fresh, 5), game.ask(&mut *used, 5));
    }
}
