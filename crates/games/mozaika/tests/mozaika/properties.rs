use parlour_engine::{Game, Pcg32};
use parlour_mozaika::{Colour, Event, Mozaika, State};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::position::{rules, tiles};

/// Each move's event and the position after it. Big workshops make bag and box run out.
fn random_match(seats: usize, size: u8, seed: u64) -> (Mozaika, Vec<(Event, State)>) {
    let game = rules(seats, &format!("tiles={size}"));
    let (mut state, mut dice) = (game.setup(seed), Pcg32::new(seed, 0));
    let step = |_| {
        game.to_move(&state)?;
        let choice = game.random_move(&state, &mut dice, &mut Vec::new());
        Some((game.play(&mut state, choice), state))
    };
    let steps = (0..Mozaika::INFO.move_limit).map_while(step).collect();
    (game, steps)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_tile_is_made_or_lost(seats in 2..=4_usize, size in 1..=9_u8, seed: u64) {
        let (game, steps) = random_match(seats, size, seed);
        for (_, state) in &steps {
            let all = tiles(&game.snapshot(state));
            prop_assert_eq!(Colour::ALL.map(|colour| all.matches(colour.letter()).count()), [20; 5]);
        }
    }

    #[test]
    fn there_is_one_marker(seats in 2..=4_usize, size in 1..=9_u8, seed: u64) {
        let (game, steps) = random_match(seats, size, seed);
        let (mut holder, mut starter) = (None, 0);
        for (Event { pick, scoring, .. }, state) in &steps {
            prop_assert_eq!(pick.marker, pick.workshop.is_none() && holder.is_none());
            holder = holder.or(pick.marker.then_some(pick.seat));
            let view = game.view(state, None);
            if scoring.is_some() {
                starter = holder.take().unwrap_or(starter);
                prop_assert_eq!(view.turn.unwrap_or(starter), starter);
            }
            prop_assert_eq!(view.marker.map(usize::from), holder);
            for (seat, player) in view.players.iter().enumerate() {
                let (shown, due) = (player.floor.matches('1').count(), holder == Some(seat));
                prop_assert!(shown == usize::from(due) || (shown == 0 && player.floor.len() == 7));
            }
        }
    }

    #[test]
    fn an_unfinished_match_has_a_move(seats in 2..=4_usize, size in 1..=9_u8, seed: u64) {
        let (game, steps) = random_match(seats, size, seed);
        for (_, state) in &steps {
            let mut moves = Vec::new();
            game.legal_moves(state, &mut moves);
            prop_assert_eq!(moves.is_empty(), game.outcome(state).is_some());
        }
    }

    #[test]
    fn the_events_explain_every_point(seats in 2..=4_usize, size in 1..=9_u8, seed: u64) {
        let (game, steps) = random_match(seats, size, seed);
        for seat in 0..seats {
            let mut score = 0_u16;
            for (event, state) in &steps {
                if let Some(round) = event.scoring.as_ref().map(|all| &all[seat]) {
                    score += round.tiles.iter().map(|tile| u16::from(tile.points)).sum::<u16>();
                    score = score.saturating_sub(round.penalty);
                    prop_assert_eq!(score, round.score);
                }
                score += event.bonuses.as_ref().map_or(0, |all| all[seat].points());
                prop_assert_eq!(game.points(state, seat), Some(score.into()));
            }
        }
    }
}
