//! Klejnoty as a script, against Klejnoty in Rust.

use std::collections::BTreeMap;

use parlour_engine::{Compiled, Definition, Game, Pcg32};
use parlour_klejnoty::Klejnoty;
use parlour_script::State;
use serde_json::json;

use crate::support::frozen;

const CARDS: u64 = 90;

/// The Rust game's opening with the script's deal. Both number the cards alike.
fn same_deal(rust: &Klejnoty, dealt: &State) -> <Klejnoty as Game>::State {
    let dealt = json!(dealt);
    let end = |zone: usize| dealt["ends"][zone].as_u64().expect("a zone") as usize;
    let cards = |zone: usize| {
        (zone.checked_sub(1).map_or(0, end)..end(zone))
            .filter_map(|at| dealt["slots"][at][0].as_u64())
    };
    let mut snapshot = json!(rust.snapshot(&rust.setup(0)));
    snapshot["decks"] = (0..3).map(|zone| json!(cards(zone).rev().collect::<Vec<_>>())).collect();
    snapshot["market"] = (3..6).map(|zone| json!(cards(zone).collect::<Vec<_>>())).collect();
    snapshot["patrons"] = cards(7).map(|card| card - CARDS).collect();
    rust.restore(serde_json::from_value(snapshot).expect("a snapshot")).expect("an opening")
}

fn in_rust_notation(text: &str) -> String {
    match text.split_once(':') {
        Some(("take", colours)) => format!("take:{}", colours.replace('+', "")),
        Some(("pair", colour)) => format!("take:{colour}{colour}"),
        Some(("deck", zone)) => zone.replace('.', ":"),
        _ => text.replace(":p", ":"),
    }
}

#[test]
fn the_script_agrees_with_rust_move_for_move() {
    let (script, mut kinds_of_move) = (frozen("klejnoty"), BTreeMap::new());
    for (seed, seats) in (0..150).zip([2, 3, 4].into_iter().cycle()) {
        let game = script.standard_rules(seats).unwrap();
        let rust = Compiled::<Klejnoty>::default().standard_rules(seats).unwrap();
        let (mut state, mut rng) = (game.setup(seed), Pcg32::seeded(seed));
        let mut twin = same_deal(&rust, &state);
        while game.to_move(&state).is_some() {
            let (mut moves, mut expected) = (Vec::new(), Vec::new());
            game.legal_moves(&state, &mut moves);
            rust.legal_moves(&twin, &mut expected);
            let translate =
                |choice| rust.parse_move(&in_rust_notation(&game.format_move(choice))).unwrap();
            let sorted = |moves: Vec<_>| {
                moves
                    .into_iter()
                    .map(|it| rust.format_move(it))
                    .collect::<std::collections::BTreeSet<_>>()
            };
            assert_eq!(moves.len(), expected.len());
            assert_eq!(
                sorted(moves.iter().map(|&it| translate(it)).collect()),
                sorted(expected),
                "seed {seed}"
            );
            assert_eq!(game.to_move(&state), rust.to_move(&twin));

            let choice = game.random_move(&state, &mut rng, &mut moves);
            *kinds_of_move
                .entry(game.format_move(choice).split(':').next().unwrap().to_owned())
                .or_insert(0) += 1;
            game.apply(&mut state, choice);
            rust.apply(&mut twin, translate(choice));
            assert!((0..seats).all(|seat| game.points(&state, seat) == rust.points(&twin, seat)));
        }
        assert_eq!(
            game.outcome(&state).map(|it| it.scores(seats)),
            rust.outcome(&twin).map(|it| it.scores(seats))
        );
    }
    assert_eq!(kinds_of_move.len(), 8, "{kinds_of_move:?}");
}
