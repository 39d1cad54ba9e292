//! Random playouts with no engine around them: the yardstick for those that go through `Game`.

use std::hint::black_box;

use parlour_engine::{Benchmark, Laps};

use crate::bitboard::{BOTTOM_ROW, COLUMNS, ROWS, column, has_line};

const PLAYOUTS_PER_LAP: u64 = 1000;

pub(crate) fn benchmark() -> Benchmark {
    Benchmark { name: "bare-loop".to_owned(), laps: 1000, run: Box::new(run) }
}

fn run(laps: &mut Laps<'_>) {
    let mut dice = Xorshift::SEEDED;
    while laps.wants_more() {
        laps.time_batch(|| {
            black_box((0..PLAYOUTS_PER_LAP).filter_map(|_| winning_move(&mut dice)).sum::<usize>());
            PLAYOUTS_PER_LAP
        });
    }
}

/// Plays from the empty board, and gives the number of the move that wins.
#[inline]
fn winning_move(dice: &mut Xorshift) -> Option<usize> {
    let (mut taken, mut latest) = (0, 0);
    for number in 1..COLUMNS * ROWS + 1 {
        taken |= loop {
            let landing = (taken + BOTTOM_ROW) & column(dice.column());
            if landing != 0 {
                break landing;
            }
        };
        latest ^= taken;
        if has_line(latest) {
            return Some(number);
        }
    }
    None
}

/// Marsaglia's xorshift64, which does less work than the engine's generator.
struct Xorshift(u64);

impl Xorshift {
    const SEEDED: Self = Self(88_172_645_463_325_252);

    #[inline]
    fn column(&mut self) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * COLUMNS as u64) >> 32) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are those that `tests/connectfour/counts.rs` holds the game itself to.
    #[test]
    fn it_plays_the_same_game() {
        const MATCHES: usize = 200_000;
        let mut dice = Xorshift::SEEDED;
        let ends: Vec<_> = (0..MATCHES).map(|_| winning_move(&mut dice)).collect();
        let mean = |total: usize| total as f64 / MATCHES as f64;
        let first_wins = mean(ends.iter().flatten().filter(|&number| number % 2 == 1).count());
        let length = mean(ends.iter().map(|end| end.unwrap_or(COLUMNS * ROWS)).sum());
        assert!((first_wins - 0.5557).abs() < 0.0045, "{first_wins}");
        assert!((length - 21.313).abs() < 0.066, "{length}");
    }
}
