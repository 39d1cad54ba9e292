use parlour_engine::{Game, Pcg32};
use parlour_klejnoty::{Card, Gem, Klejnoty, Move, Phase, State};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::position::rules;

/// Every position of a random match. A high goal lets decks run out and players get stuck.
fn random_match(seats: usize, win: u32, seed: u64) -> (Klejnoty, Vec<State>) {
    let game = rules(seats, &format!("win={win}"));
    let mut dice = Pcg32::new(seed, 1);
    let next = |&(mut state): &State| {
        game.to_move(&state)?;
        let choice = game.random_move(&state, &mut dice, &mut Vec::new());
        game.apply(&mut state, choice);
        Some(state)
    };
    let limit = Klejnoty::INFO.move_limit as usize;
    let states = std::iter::successors(Some(game.setup(seed)), next).take(limit).collect();
    (game, states)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_made_or_lost(seats in 2..=4_usize, win in 1..=50_u32, seed: u64) {
        let (game, states) = random_match(seats, win, seed);
        let first = game.snapshot(&states[0]);
        for now in states.iter().map(|state| game.snapshot(state)) {
            for gem in Gem::ALL {
                let held: u8 = now.players.iter().map(|player| player.tokens.count(gem)).sum();
                prop_assert_eq!(now.bank.count(gem) + held, first.bank.count(gem));
            }
            let mut cards: Vec<Card> = now.market.into_iter().flatten().flatten().collect();
            cards.extend(now.decks.concat());
            let mut patrons = now.patrons;
            for player in now.players {
                cards.extend(player.cards);
                cards.extend(player.reserved.iter().map(|reserved| reserved.card));
                patrons.extend(player.patrons);
            }
            cards.sort_by_key(|&card| u8::from(card));
            patrons.sort_by_key(|&patron| u8::from(patron));
            prop_assert!(cards.into_iter().eq(Card::all()));
            prop_assert_eq!(&patrons, &first.patrons);
        }
    }

    #[test]
    fn an_unfinished_match_has_a_move(seats in 2..=4_usize, win in 1..=50_u32, seed: u64) {
        let (game, states) = random_match(seats, win, seed);
        for state in &states {
            let mut moves = Vec::new();
            game.legal_moves(state, &mut moves);
            prop_assert_eq!(moves.is_empty(), game.outcome(state).is_some());
            prop_assert!(moves == [Move::Pass] || !moves.contains(&Move::Pass));
        }
    }

    #[test]
    fn the_affordable_cards_are_the_legal_buys(seats in 2..=4_usize, seed: u64) {
        let (game, states) = random_match(seats, 15, seed);
        for state in &states {
            let (view, mut buys) = (game.view(state, game.to_move(state)), Vec::new());
            game.legal_moves(state, &mut buys);
            buys.retain(|choice| matches!(choice, Move::Buy(_)));
            let offered = view.affordable.iter().map(|offer| Move::Buy(offer.card));
            prop_assert!(view.phase != Phase::Act || offered.eq(buys));
        }
    }
}
