//! Judges a position by the lines of four that a seat can still complete.

use parlour_engine::{Evaluator, Seat};

use crate::{
    Board, ConnectFour,
    bitboard::{ALL_CELLS, STEPS, line_starts},
};

/// The worth of a free cell that would complete a line, against 1 for a disc in an open line.
const THREAT: u32 = 12;

pub struct OpenLines;

impl Evaluator<ConnectFour> for OpenLines {
    #[inline]
    fn strength(&self, board: &Board, seat: Seat) -> i32 {
        let own = board.discs(seat);
        let unblocked = ALL_CELLS & !board.discs(1 - seat);
        let mut discs_in_lines = 0;
        let mut threats = 0;
        for step in STEPS {
            let open = line_starts(unblocked, step);
            let [a, b, c, d] = [0, 1, 2, 3].map(|nth| open & (own >> (nth * step)));
            discs_in_lines += a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones();
            threats |= (b & c & d)
                | ((a & c & d) << step)
                | ((a & b & d) << (2 * step))
                | ((a & b & c) << (3 * step));
        }
        (discs_in_lines + THREAT * threats.count_ones()) as i32
    }

    fn clear_lead(&self) -> i32 {
        30
    }
}
