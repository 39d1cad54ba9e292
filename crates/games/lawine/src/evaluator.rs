//! Judges a position by material, position and exposure.

use parlour_engine::{Evaluator, Seat};

use crate::{Board, Lawine, grid::Grid};

const STONE: i32 = 4;
/// Corners and edges can be attacked from fewer sides, and fill up sooner.
const SAFE_CORNER: i32 = 4;
const SAFE_EDGE: i32 = 2;
/// For each stone beside an opposing cell that is about to burst.
const EXPOSED_STONE: i32 = -4;

pub struct Balanced {
    pub grid: Grid,
}

impl Evaluator<Lawine> for Balanced {
    #[inline]
    fn strength(&self, board: &Board, seat: Seat) -> i32 {
        let (grid, stones) = (&self.grid, board.stones());
        let own = board.owned(seat);
        let threats = board.owned(1 - seat) & stones.nearly_full(grid);
        let exposed = own & grid.neighbours(threats).into_iter().fold(0, |all, side| all | side);
        let safe = own & !exposed;
        STONE * stones.total(own) as i32
            + SAFE_CORNER * (safe & grid.corners).count_ones() as i32
            + SAFE_EDGE * (safe & grid.edges).count_ones() as i32
            + EXPOSED_STONE * stones.total(exposed) as i32
    }

    fn clear_lead(&self) -> i32 {
        2 * STONE * self.grid.size() as i32
    }
}
