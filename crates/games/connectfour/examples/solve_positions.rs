//! Prints `bench/connect-four-middle.txt`: seeded positions with 8 to 20 discs, each with the columns
//! that keep its outcome under perfect play. The solver shares no code with the game.

use std::{cmp::Reverse, collections::BTreeSet};

use parlour_engine::Pcg32;

const POSITIONS: usize = 300;
/// A column's cells are bits from the bottom up, with an empty one on top.
const STRIDE: u32 = 7;
const BOTTOM: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM * 0x3f;
const CENTRE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];
/// A prime.
const TABLE_SIZE: usize = 16_777_259;

#[derive(Clone, Copy, Default)]
struct Position {
    /// The discs of the player to move.
    own: u64,
    taken: u64,
}

impl Position {
    fn after(self, cell: u64) -> Self {
        Self { own: self.own ^ self.taken, taken: self.taken | cell }
    }

    /// The free cells that would complete a line of these discs.
    fn threats(self, discs: u64) -> u64 {
        let along = |step: u32| {
            let [below, above] =
                [(discs << step) & (discs << (2 * step)), (discs >> step) & (discs >> (2 * step))];
            below & ((discs << (3 * step)) | (discs >> step))
                | above & ((discs >> (3 * step)) | (discs << step))
        };
        (along(1) | along(STRIDE - 1) | along(STRIDE) | along(STRIDE + 1)) & BOARD & !self.taken
    }

    /// The cells that leave the opponent no win at once.
    fn quiet_cells(self) -> impl Iterator<Item = u64> {
        let (playable, threats) =
            ((self.taken + BOTTOM) & BOARD, self.threats(self.own ^ self.taken));
        let open = match (playable & threats).count_ones() {
            0 => playable,
            1 => playable & threats,
            _ => 0,
        };
        let in_column = move |column: u32| open & !(threats >> 1) & (0x3f_u64 << (STRIDE * column));
        CENTRE_FIRST.into_iter().map(in_column).filter(|&cell| cell != 0)
    }
}

/// For each slot, a position's key and the least and greatest that its outcome can be.
struct Solver(Vec<(u64, i8, i8)>);

impl Solver {
    /// 1, 0 or -1 for the player to move, who has no win at once. Outside the window it is a bound.
    fn solve(&mut self, position: Position, mut alpha: i8, beta: i8) -> i8 {
        let key = position.own + position.taken + BOTTOM;
        let slot = (key % TABLE_SIZE as u64) as usize;
        let (_, least, most) = Some(self.0[slot]).filter(|it| it.0 == key).unwrap_or((key, -1, 1));
        match position.taken == BOARD {
            true => return 0,
            false if least >= beta || least == most => return least,
            false if most <= alpha => return most,
            false => {}
        }
        let promise = |cell: u64| position.after(cell).threats(position.own | cell).count_ones();
        let mut cells: Vec<_> =
            position.quiet_cells().map(|it| (Reverse(promise(it)), it)).collect();
        cells.sort_by_key(|it| it.0);
        let (first_alpha, mut best) = (alpha, -1);
        for (_, cell) in cells {
            best = best.max(-self.solve(position.after(cell), -beta, -alpha));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        let least = if best > first_alpha { best } else { least };
        self.0[slot] = (key, least, if best < beta { best } else { most });
        best
    }
}

fn column(cell: u64) -> char {
    char::from(b'1' + (cell.trailing_zeros() / STRIDE) as u8)
}

fn main() {
    let (mut solver, mut rng) = (Solver(vec![(0, 0, 0); TABLE_SIZE]), Pcg32::seeded(1));
    let mut lines = BTreeSet::new();
    while lines.len() < POSITIONS {
        let (mut position, mut moves) = (Position::default(), String::new());
        for _ in 0..8 + rng.below(13) {
            let cells: Vec<u64> = position.quiet_cells().collect();
            let Some(last) = cells.len().checked_sub(1) else { break };
            // The lesser of two draws favours the centre, as players do.
            let cell = cells[rng.below(last as u32 + 1).min(rng.below(last as u32 + 1)) as usize];
            position = position.after(cell);
            moves.push(column(cell));
        }
        let outcome = |cell| (-solver.solve(position.after(cell), -1, 1), column(cell));
        let outcomes: Vec<(i8, char)> = position.quiet_cells().map(outcome).collect();
        let best = outcomes.iter().map(|it| it.0).max();
        let keeping: String =
            outcomes.iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect();
        if outcomes.len() > 2 && keeping.len() <= 2 {
            lines.insert(format!("{moves} {keeping}"));
        }
    }
    lines.iter().for_each(|line| println!("{line}"));
}
