//! Checks of whose turn it is and what they may do.

use std::collections::HashSet;

use super::{
    promise::{Checked, Promise, require},
    storage,
};
use crate::{Game, MAX_SEATS, Pcg32, Seat};

/// The longest move list that is checked in full. Some checks cost the square of its length.
pub const LONG_LIST: usize = 256;
const DRAWS: u32 = 4000;
/// A fair draw fails the test of uniformity with a chance of about e to the minus this.
const SURPRISE: f64 = 25.0;

pub fn listed<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal_moves(state, &mut moves);
    moves
}

pub fn listed_for<G: Game>(game: &G, state: &G::State, seat: Seat) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal_moves_for(state, seat, &mut moves);
    moves
}

/// The turn, the move list and the outcome tell one story.
pub fn turn<G: Game>(game: &G, state: &G::State, legal: &[G::Move]) -> Checked {
    match (game.to_move(state), game.outcome(state)) {
        (Some(seat), None) => {
            require!(seat < game.seats(), Seats, "seat {seat} is to move");
            require!(!legal.is_empty(), LegalMoves, "seat {seat} is to move but has no move");
        }
        (None, Some(outcome)) => {
            require!(legal.is_empty(), Ending, "the match is over but {:?} is listed", legal[0]);
            for seat in game.seats()..MAX_SEATS {
                require!(!outcome.includes(seat), Seats, "seat {seat} is among the winners");
            }
        }
        (Some(seat), Some(_)) => {
            return Err(Promise::Ending.broken(format!("seat {seat} is to move after the end")));
        }
        (None, None) => {
            return Err(Promise::Ending.broken("nobody is to move, but there is no outcome"));
        }
    }
    Ok(())
}

/// Each listed move is listed once and has a text, and `is_legal` knows it from the `others`.
pub fn list<G: Game>(game: &G, state: &G::State, legal: &[G::Move], others: &[G::Move]) -> Checked {
    let sample = legal.iter().step_by(legal.len().div_ceil(LONG_LIST).max(1));
    for &choice in sample.clone() {
        storage::move_text(game, choice)?;
    }
    let mut texts = HashSet::new();
    for &choice in legal {
        let text = game.format_move(choice);
        require!(texts.insert(text.clone()), LegalMoves, "{text} is listed twice");
    }
    for &choice in sample.chain(others) {
        let is_listed = legal.contains(&choice);
        require!(
            game.is_legal(state, choice) == is_listed,
            Legality,
            "{} is {}",
            game.format_move(choice),
            if is_listed { "listed but refused" } else { "accepted but not listed" }
        );
    }
    Ok(())
}

/// Draws with `random_move` and returns the move's place in `legal`.
pub fn draw<G: Game>(
    game: &G,
    state: &G::State,
    legal: &[G::Move],
    rng: &mut Pcg32,
    buffer: &mut Vec<G::Move>,
) -> Checked<usize> {
    let choice = game.random_move(state, rng, buffer);
    legal.iter().position(|&listed| listed == choice).ok_or_else(|| {
        Promise::RandomMove.broken(format!("it drew {choice:?}, which is not listed"))
    })
}

/// A chi-squared test of `random_move`, against Laurent and Massart's bound on the tail.
pub fn uniformity<G: Game>(
    game: &G,
    state: &G::State,
    legal: &[G::Move],
    rng: &mut Pcg32,
) -> Checked {
    if !(2..=LONG_LIST).contains(&legal.len()) {
        return Ok(());
    }
    let mut counts = vec![0_u32; legal.len()];
    let mut buffer = Vec::new();
    for _ in 0..DRAWS {
        counts[draw(game, state, legal, rng, &mut buffer)?] += 1;
    }
    let fair = f64::from(DRAWS) / legal.len() as f64;
    let chi_squared: f64 = counts.iter().map(|&n| (f64::from(n) - fair).powi(2) / fair).sum();
    let freedom = (legal.len() - 1) as f64;
    let plausible = chi_squared < freedom + 2.0 * (freedom * SURPRISE).sqrt() + 2.0 * SURPRISE;
    require!(
        plausible,
        RandomMove,
        "in {DRAWS} draws the moves came up {counts:?} times, where about {fair:.0} each is fair"
    );
    Ok(())
}
