//! What holds in every match of every variant.

use parlour_engine::{Game, Pcg32};
use parlour_schikane::{Card, Move, Schikane, State};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::position::{cards, every_card, game};

prop_compose! {
    /// A playable variant, with its number of jokers.
    pub fn any_game()(
        seats in 2..=4_usize,
        stock in 1..=16,
        hand in 1..=10,
        jokers in 0..=8_usize,
        discards in 1..=6,
        piles in 1..=8,
    ) -> (Schikane, usize) {
        let variant = format!("stock={stock};hand={hand};jokers={jokers};discards={discards};piles={piles}");
        (game(seats, &variant), jokers)
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Every state of a match between seats that mostly build when they can, so that piles finish.
fn eager_match(game: &Schikane, seed: u64) -> Vec<State> {
    let mut rng = Pcg32::seeded(seed);
    let next = |state: &State| {
        let mut moves = Vec::new();
        game.legal_moves(state, &mut moves);
        if moves.iter().any(|choice| matches!(choice, Move::Build(..))) && rng.below(8) > 0 {
            moves.retain(|choice| matches!(choice, Move::Build(..)));
        }
        let mut after = *state;
        game.apply(&mut after, (!moves.is_empty()).then(|| rng.pick(&moves))?);
        Some(after)
    };
    let limit = Schikane::INFO.move_limit as usize;
    std::iter::successors(Some(game.setup(seed)), next).take(limit).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_card_is_made_or_lost((game, jokers) in any_game(), seed: u64) {
        let deck: Vec<Card> = Card::deck(jokers).collect();
        prop_assert_eq!(deck.len(), 104 + jokers);
        for state in eager_match(&game, seed) {
            let mut present = every_card(&game.snapshot(&state));
            present.sort();
            prop_assert_eq!(&present, &deck);
            prop_assert_eq!(game.restore(game.snapshot(&state)), Ok(state));
        }
    }

    #[test]
    fn an_unfinished_match_always_has_a_move((game, _) in any_game(), seed: u64) {
        let states = eager_match(&game, seed);
        let (last, earlier) = states.split_last().unwrap();
        prop_assert!(game.outcome(last).is_some());
        prop_assert!(earlier.iter().all(|state| game.outcome(state).is_none()));
    }
}

#[test]
fn redealing_changes_all_that_a_seat_cannot_see_and_nothing_else() {
    let game = game(2, "");
    let state = game.setup(3);
    let redealt = game.determinize(&state, Some(0), 9).unwrap();
    assert_eq!(game.view(&redealt, Some(0)), game.view(&state, Some(0)));
    assert_eq!(game.determinize(&redealt, Some(0), 5), game.determinize(&state, Some(0), 5));

    let (before, after) = (game.snapshot(&state), game.snapshot(&redealt));
    assert_ne!(before.seats[0].stock, after.seats[0].stock, "the own stock is hidden too");
    assert_ne!(before.seats[1].stock, after.seats[1].stock);
    assert_ne!(before.seats[1].hand, after.seats[1].hand);
    assert_ne!(before.draw, after.draw);
    assert_ne!(before.shuffle_seed, after.shuffle_seed);
    assert!(cards(&after.seats[1].hand).is_sorted());
}

#[test]
fn a_state_fits_three_cache_lines() {
    assert!(size_of::<State>() <= 192, "{} bytes", size_of::<State>());
}
