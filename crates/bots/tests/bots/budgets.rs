use std::{cell::Cell, time::Duration};

use parlour_bots::Budget;
use parlour_engine::{BotError, Decision, Game, Stopwatch, Turn};

use crate::{
    toy::{Played, searches},
    toys::{Nim, Position::*, map},
};

/// Too large for any search here to prove.
const GAME: Played<Nim> = Played(Nim([7, 8, 9]));

/// A stopwatch that gains a millisecond whenever it is read.
#[derive(Default)]
struct Ticking(Cell<u64>);

impl Stopwatch for Ticking {
    fn elapsed(&self) -> Duration {
        self.0.update(|ticks| ticks + 1);
        Duration::from_millis(self.0.get())
    }
}

fn iterations(decision: &Decision<u8>) -> u32 {
    decision.stats.iter().map(|stats| stats.visits).sum()
}

#[test]
fn a_search_makes_exactly_its_iterations_and_at_least_one() {
    for (asked, made) in [(0, 1), (1, 1), (500, 500)] {
        for mut bot in searches(Budget::Iterations(asked)) {
            let decision = GAME.ask(&mut *bot, 1);
            assert_eq!((iterations(&decision), decision.stats.len()), (made, 7 + 8 + 9));
        }
    }
}

#[test]
fn a_time_budget_ends_when_the_stopwatch_shows_it() {
    for mut bot in searches(Budget::Time(Duration::from_millis(25))) {
        let (state, mut moves, stopwatch) = (GAME.setup(0), Vec::new(), Ticking::default());
        let mut turn = Turn::new(&GAME, &state, 1, &mut moves).unwrap();
        assert_eq!(bot.decide(&turn), Err(BotError::NoStopwatch));
        turn.stopwatch = Some(&stopwatch);
        assert!(iterations(&bot.decide(&turn).unwrap()) >= 25);
        assert_eq!(stopwatch.0.get(), 25);
    }
}

#[test]
fn a_search_goes_on_when_its_tree_is_full() {
    // The narrow root gets little room, and the endless game below it would take any amount.
    let game = map(2, [Choice(0, &[1, 1]), Choice(1, &[1; 200])]);
    for mut bot in searches(Budget::Iterations(1500)) {
        assert_eq!(iterations(&game.ask(&mut *bot, 1)), 1500);
    }
}

#[test]
fn more_iterations_allocate_no_more_often() {
    let allocations = |iterations| {
        searches(Budget::Iterations(iterations))
            .map(|mut bot| allocation_counter::measure(|| drop(GAME.ask(&mut *bot, 1))).count_total)
    };
    assert_eq!(allocations(5000), allocations(1));
    assert!(allocations(1).iter().all(|&count| count > 0));
}
