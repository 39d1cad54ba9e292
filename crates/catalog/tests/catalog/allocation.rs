//! A search allocates before its first iteration and after its last, and never in between.

use parlour_catalog::{Match, Rules, standard};

/// The two searches may choose different moves, and one may take an allocation more to spell.
const SPELLING: u64 = 1;

/// Every game that can be searched, with each number of seats.
fn searchable() -> Vec<Rules> {
    let catalog = standard();
    let rules = catalog.games().flat_map(|game| {
        game.info().seats.clone().map(move |seats| game.rules(seats, "").unwrap())
    });
    rules.filter(|rules| rules.bot("mcts").is_ok()).collect()
}

/// The first position of a random match, and some on the way to its end.
fn positions(rules: &Rules) -> Vec<Match> {
    let bots = vec![rules.bot("random").unwrap(); rules.seats()];
    let moves = rules.play_out(&bots, 1).unwrap().moves;
    let at = |length: usize| crate::after(rules, &moves[..length].join(" "));
    [0, moves.len() / 3, moves.len() * 2 / 3, moves.len() - 2].map(at).into()
}

fn allocations(position: &Match, spec: &str) -> u64 {
    let bot = position.rules().bot(spec).unwrap();
    allocation_counter::measure(|| drop(position.decide(&bot, 1, None).unwrap())).count_total
}

#[test]
fn no_game_allocates_within_an_iteration() {
    let positions: Vec<Match> = searchable().iter().flat_map(positions).collect();
    assert!(!positions.is_empty());
    for position in positions {
        for bot in ["mcts", "ismcts"] {
            let [one, many] = [1, 300].map(|size| allocations(&position, &format!("{bot}:{size}")));
            let (rules, moves) = (position.rules(), position.position());
            assert!(one > 0, "the tree itself was not counted");
            assert!(many <= one + SPELLING, "{bot} in {rules:?} after {moves}: {one}, then {many}");
        }
    }
}
