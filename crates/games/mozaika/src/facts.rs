//! What a learned bot is told: each board as this round would leave it, and what is left to pick.

use parlour_engine::{Facts, Seat, seats_from};

use crate::{
    Colour, State,
    board::Board,
    figures::Figures,
    market::CENTRE,
    tiles::{SIDE, Tiles},
    wall::CELLS,
};

#[inline]
pub(crate) fn list(figures: &Figures, state: &State, seat: Seat, facts: &mut Facts) {
    let (on_offer, centre) = (state.market.all_tiles(), state.market.at(CENTRE));
    facts.count(state.round, 7);
    let mut picks = 0;
    for colour in Colour::ALL {
        facts.count(on_offer.count(colour), 8);
        facts.count(centre.count(colour), 6);
        picks += state.market.sources_of(colour).count_ones();
    }
    facts.count(picks, 14);
    facts.count((0..CENTRE).filter(|&source| !state.market.at(source).is_empty()).count(), 9);
    let mut own = None;
    for other in seats_from(seat, state.seats.into()) {
        facts.flag(state.marker == Some(other as u8));
        let score = board(figures, &state.boards[other], on_offer, facts);
        if let Some(own) = own.replace(own.unwrap_or(score)) {
            facts.difference(own - score, 32);
        }
    }
}

/// Gives the board's score if the match ended now.
#[inline]
fn board(figures: &Figures, board: &Board, on_offer: Tiles, facts: &mut Facts) -> i32 {
    let (mut wall, mut score) = (board.wall, i32::from(board.score));
    for row in (0..SIDE).filter(|&row| board.room(row) == 0) {
        score += i32::from(wall.place(row, board.rows()[row].colour).points);
    }
    let score = score - i32::from(figures.penalty(board.floor));
    facts.count(board.floor.len(), 7);
    facts.count((4 - score).max(0), 8);
    facts.flags(wall.cells().into(), CELLS);
    facts.flag(wall.full_rows() > 0);
    for (row, &pattern) in board.rows().iter().enumerate() {
        let (lacking, is_begun) = (board.room(row), (pattern.tiles > 0) & (board.room(row) > 0));
        facts.count(pattern.tiles, row as u8 + 1);
        facts.one_of(is_begun.then(|| pattern.colour.index()), SIDE);
        facts.flag(is_begun & (on_offer.count(pattern.colour) >= lacking));
        facts.count(u8::from(is_begun) * { wall }.place(row, pattern.colour).points, 8);
    }
    let tally = wall.tally();
    let nearly = facts.counts(2 * SIDE, 3);
    for line in 0..SIDE {
        nearly[usize::from(tally.columns[line]).saturating_sub(1)] +=
            u8::from(tally.columns[line] > 2);
        nearly[SIDE + usize::from(tally.colours[line]).saturating_sub(1)] +=
            u8::from(tally.colours[line] > 2);
    }
    score.max(0) + i32::from(figures.bonuses(wall).points())
}
