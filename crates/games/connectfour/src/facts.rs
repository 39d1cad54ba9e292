//! What a learned bot is told: the discs, and the free cells that would complete a line.

use parlour_engine::{Facts, Seat};

use crate::{
    Board,
    bitboard::{ALL_CELLS, BOTTOM_ROW, COLUMNS, STEPS, STRIDE, line_starts},
};

#[inline]
pub(crate) fn list(board: &Board, seat: Seat, facts: &mut Facts) {
    let taken = board.discs(0) | board.discs(1);
    let playable = (taken + BOTTOM_ROW) & ALL_CELLS;
    for seat in [seat, 1 - seat] {
        let (own, unblocked) = (board.discs(seat), ALL_CELLS & !board.discs(1 - seat));
        let (mut threats, mut pairs) = (0, 0);
        for step in STEPS {
            let open = line_starts(unblocked, step);
            let [a, b, c, d] = [0, 1, 2, 3].map(|nth| open & (own >> (nth * step)));
            let others = [[b, c, d], [a, c, d], [a, b, d], [a, b, c]];
            for (nth, [x, y, z]) in others.into_iter().enumerate() {
                threats |= (x & y & z) << (nth * step);
                pairs |= ((x & y) | (x & z) | (y & z)) << (nth * step);
            }
        }
        for cells in [own, threats, pairs & !taken & !threats] {
            facts.flags(cells, COLUMNS * STRIDE);
        }
        facts.count((threats & playable).count_ones(), 2);
        facts.count((threats & (playable << 1)).count_ones(), 3);
    }
}
