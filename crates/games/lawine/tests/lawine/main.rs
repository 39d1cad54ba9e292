//! Lawine's tests.

#![allow(clippy::unwrap_used)]

mod referee;
mod rules;
mod storage;

use parlour_engine::{Game, Variant, conformance};
use parlour_lawine::{Board, Lawine, Snapshot};

const SIZES: [usize; 3] = [4, 6, 8];

fn lawine(size: usize) -> Lawine {
    let variant = Variant::parse(&format!("size={size}"), &Lawine::variant_keys()).unwrap();
    Lawine::new(2, &variant).unwrap()
}

/// A 4×4 snapshot from its top rows, with ` / ` between them.
fn snapshot(top: &str) -> Snapshot {
    let mut rows: Vec<String> = top.split(" / ").map(str::to_owned).collect();
    rows.resize(rows.len().max(4), ".. .. .. ..".to_owned());
    Snapshot { rows }
}

fn position(moves: &str) -> Board {
    let game = lawine(4);
    moves.split_whitespace().fold(game.setup(0), |mut board, text| {
        let cell = game.parse_move(text).unwrap();
        assert!(game.is_legal(&board, cell), "{text} is illegal in {moves}");
        game.apply(&mut board, cell);
        board
    })
}

#[test]
fn keeps_the_contract() {
    for size in SIZES {
        conformance::check::<Lawine>(&format!("size={size}"));
    }
}

#[test]
fn transcripts() {
    for size in SIZES {
        let transcript = conformance::transcript::<Lawine>(2, &format!("size={size}"), 1);
        insta::assert_snapshot!(format!("size_{size}"), transcript);
    }
}
