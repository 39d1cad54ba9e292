//! What a learned bot is told: each side's stones, and which of them an avalanche would reach.

use parlour_engine::{Facts, Seat};

use crate::{
    Board,
    grid::{Cell, Grid},
};

#[inline]
pub(crate) fn list(grid: &Grid, board: &Board, seat: Seat, facts: &mut Facts) {
    let (stones, size) = (board.stones(), grid.size());
    let nearly_full = stones.nearly_full(grid);
    let beside = |cells| grid.neighbours(cells).into_iter().fold(0, |all, side| all | side);
    for seat in [seat, 1 - seat] {
        let own = board.owned(seat);
        let heights = facts.counts(size * size, 3);
        Cell::each(own).for_each(|cell| heights[grid.index(cell)] = stones.on(cell));
        let (mut chain, mut before) = (board.owned(1 - seat) & nearly_full, 0);
        while chain != before {
            (before, chain) = (chain, chain | (beside(chain) & nearly_full));
        }
        let exposed = own & beside(chain);
        let safe = own & !exposed;
        facts.count(stones.total(own), 80);
        facts.count(stones.total(exposed), 40);
        facts.count(safe.count_ones(), 40);
        facts.count((safe & nearly_full).count_ones(), 20);
        facts.count((safe & grid.corners).count_ones(), 4);
        facts.count((safe & grid.edges).count_ones(), 20);
    }
}
