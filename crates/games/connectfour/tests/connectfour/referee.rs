//! The bitboards against the same rules on a plain grid.

use std::collections::BTreeSet;

use parlour_connectfour::{ConnectFour, Landing};
use parlour_engine::{Game, Outcome, Pcg32};

use crate::legal;

struct Referee {
    grid: [[char; 7]; 6],
    moves: usize,
}

impl Referee {
    fn drop_disc(&mut self, column: usize) -> Landing {
        let row = (0..6).rfind(|&row| self.grid[row][column] == '.').unwrap();
        self.grid[row][column] = ['X', 'O'][self.moves % 2];
        self.moves += 1;
        Landing { row, column }
    }

    fn winning(&self) -> Vec<[usize; 2]> {
        let mark = |[row, column]: [usize; 2]| self.grid.get(row)?.get(column).copied();
        let mut cells = BTreeSet::new();
        for (row, column) in (0..42_usize).map(|cell| (cell / 7, cell % 7)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let line = [0, 1, 2, 3].map(|n| {
                    [row.wrapping_add_signed(n * down), column.wrapping_add_signed(n * right)]
                });
                if [[Some('X'); 4], [Some('O'); 4]].contains(&line.map(mark)) {
                    cells.extend(line);
                }
            }
        }
        cells.into_iter().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winning().first() {
            Some(&[row, column]) => Some(Outcome::win(usize::from(self.grid[row][column] == 'O'))),
            None => (self.moves == 42).then_some(Outcome::draw(2)),
        }
    }

    fn open_columns(&self) -> Vec<usize> {
        let goes_on = self.outcome().is_none();
        (0..7).filter(|&column| goes_on && self.grid[0][column] == '.').collect()
    }
}

fn play_side_by_side(seed: u64) -> Outcome {
    let mut rng = Pcg32::seeded(seed);
    let mut referee = Referee { grid: [['.'; 7]; 6], moves: 0 };
    let mut board = ConnectFour.setup(seed);
    loop {
        let (view, moves) = (ConnectFour.view(&board, None), legal(&board));
        let open: Vec<usize> = moves.iter().map(|column| column.index()).collect();
        assert_eq!(view.rows, referee.grid.map(String::from_iter), "seed {seed}");
        assert_eq!(view.winning, referee.winning(), "seed {seed}");
        assert_eq!(open, referee.open_columns(), "seed {seed}");
        assert_eq!(ConnectFour.outcome(&board), referee.outcome(), "seed {seed}");
        assert_eq!(ConnectFour.restore(ConnectFour.snapshot(&board)), Ok(board), "seed {seed}");
        if let Some(outcome) = referee.outcome() {
            return outcome;
        }
        assert_eq!(ConnectFour.to_move(&board), Some(referee.moves % 2), "seed {seed}");
        let column = rng.pick(&moves);
        let landing = ConnectFour.play(&mut board, column);
        assert_eq!(landing, referee.drop_disc(column.index()), "seed {seed}");
    }
}

#[test]
fn agrees_with_the_referee_after_every_move() {
    let outcomes: Vec<Outcome> = (0..3000).map(play_side_by_side).collect();
    for outcome in [Outcome::win(0), Outcome::win(1), Outcome::draw(2)] {
        assert!(outcomes.contains(&outcome), "no match ended in {outcome:?}");
    }
}
