//! The game tree against figures from other programs.

use std::collections::HashSet;

use parlour_connectfour::{Board, ConnectFour};
use parlour_engine::{Game, Pcg32};

use crate::legal;

/// For 1 to 9 moves: the sequences, those of them that end in a win, and the distinct positions.
/// Computed with OpenSpiel 2.0.2; the sequences equal those in WoojtekP/RGcompiler's tests.
const PERFT: [(u64, u64, usize); 9] = [
    (7, 0, 7),
    (49, 0, 49),
    (343, 0, 238),
    (2_401, 0, 1_120),
    (16_807, 0, 4_263),
    (117_649, 0, 16_422),
    (823_536, 13_032, 54_859),
    (5_673_234, 44_430, 184_275),
    (39_394_572, 1_086_882, 558_186),
];

fn children(board: Board) -> impl Iterator<Item = Board> {
    legal(&board).into_iter().map(move |column| {
        let mut child = board;
        ConnectFour.apply(&mut child, column);
        child
    })
}

fn tally(board: Board, counts: &mut [(u64, u64)]) {
    let Some(((sequences, wins), deeper)) = counts.split_first_mut() else { return };
    for child in children(board) {
        *sequences += 1;
        *wins += u64::from(ConnectFour.outcome(&child).is_some());
        tally(child, deeper);
    }
}

#[test]
fn sequences_and_wins_match_perft() {
    let mut counts = [(0, 0); PERFT.len()];
    tally(ConnectFour.setup(0), &mut counts);
    assert_eq!(counts, PERFT.map(|(sequences, wins, _)| (sequences, wins)));
}

#[test]
fn distinct_positions_match_perft() {
    let mut positions = HashSet::from([ConnectFour.setup(0)]);
    for (_, _, distinct) in PERFT {
        positions = positions.into_iter().flat_map(children).collect();
        assert_eq!(positions.len(), distinct);
    }
}

/// The expected figures come from 200 million games of a separate program, and agree with
/// OpenSpiel's and RGcompiler's.
#[test]
fn random_play_matches_known_figures() {
    const MATCHES: u32 = 500_000;
    let mut rng = Pcg32::seeded(1);
    let (mut first_wins, mut draws, mut moves) = (0, 0, 0);
    for _ in 0..MATCHES {
        let mut board = ConnectFour.setup(0);
        while ConnectFour.to_move(&board).is_some() {
            let column = ConnectFour.random_move(&board, &mut rng, &mut Vec::new());
            ConnectFour.apply(&mut board, column);
            moves += 1;
        }
        let winner = ConnectFour.outcome(&board).unwrap().sole_winner();
        first_wins += u32::from(winner == Some(0));
        draws += u32::from(winner.is_none());
    }
    let check = |total: u32, expected: f64, deviation: f64| {
        let mean = f64::from(total) / f64::from(MATCHES);
        let error = deviation / f64::from(MATCHES).sqrt();
        assert!((mean - expected).abs() < 4.0 * error, "{mean} is too far from {expected}");
    };
    for (total, share) in [(first_wins, 0.555_70_f64), (draws, 0.002_56)] {
        check(total, share, (share * (1.0 - share)).sqrt());
    }
    check(moves, 21.313, 7.37);
}
