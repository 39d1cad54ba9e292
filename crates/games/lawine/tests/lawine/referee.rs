//! The bit planes against the same rules on a plain grid.

use parlour_engine::{Game, Outcome, Pcg32, Seat};
use parlour_lawine::{Avalanche, Pile, Wave};

use crate::lawine;

/// Far more waves than any avalanche has; past this the referee calls it endless.
const ENDLESS: usize = 500;

struct Referee {
    size: usize,
    cells: Vec<Pile>,
    moves: usize,
}

impl Referee {
    fn new(size: usize) -> Self {
        Self { size, cells: vec![Pile { owner: None, stones: 0 }; size * size], moves: 0 }
    }

    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let size = self.size;
        let distance = |other: usize| {
            (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size)
        };
        [cell.wrapping_sub(size), cell.wrapping_sub(1), cell + 1, cell + size]
            .into_iter()
            .filter(|&other| other < size * size && distance(other) == 1)
            .collect()
    }

    fn full(&self) -> Vec<usize> {
        (0..self.cells.len())
            .filter(|&cell| usize::from(self.cells[cell].stones) >= self.neighbours(cell).len())
            .collect()
    }

    fn winner(&self) -> Option<Seat> {
        let has_stones = |seat| self.cells.iter().any(|pile| pile.owner == Some(seat));
        (0..2).find(|&seat| self.moves >= 2 && !has_stones(1 - seat))
    }

    fn playable(&self) -> Vec<String> {
        let name =
            |cell| format!("{}{}", &"abcdefgh"[cell % self.size..][..1], cell / self.size + 1);
        (0..self.cells.len())
            .filter(|&cell| self.cells[cell].owner.is_none_or(|seat| seat == self.moves % 2))
            .filter(|_| self.winner().is_none())
            .map(name)
            .collect()
    }

    fn add_stone(&mut self, cell: usize, seat: Seat) {
        self.cells[cell] = Pile { owner: Some(seat), stones: self.cells[cell].stones + 1 };
    }

    fn burst(&mut self, cell: usize, seat: Seat) {
        for neighbour in self.neighbours(cell) {
            self.cells[cell].stones -= 1;
            self.add_stone(neighbour, seat);
        }
        if self.cells[cell].stones == 0 {
            self.cells[cell].owner = None;
        }
    }

    fn play(&mut self, name: &str) -> Avalanche {
        let (column, row) = (name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1');
        let (cell, seat) = (usize::from(row) * self.size + usize::from(column), self.moves % 2);
        self.add_stone(cell, seat);
        self.moves += 1;
        let mut avalanche = Avalanche { cell, waves: Vec::new(), placed: self.cells.clone() };
        while self.winner().is_none() && !self.full().is_empty() {
            assert!(avalanche.waves.len() < ENDLESS);
            let bursts = self.full();
            bursts.iter().for_each(|&cell| self.burst(cell, seat));
            avalanche.waves.push(Wave { bursts, cells: self.cells.clone() });
        }
        avalanche
    }
}

/// Plays one random match on both, and says whether the win cut its last avalanche short.
fn play_side_by_side(size: usize, seed: u64) -> bool {
    let game = lawine(size);
    let mut rng = Pcg32::seeded(seed);
    let (mut board, mut referee) = (game.setup(seed), Referee::new(size));
    loop {
        let mut moves = Vec::new();
        game.legal_moves(&board, &mut moves);
        let names: Vec<String> = moves.iter().map(|&cell| game.format_move(cell)).collect();
        assert_eq!(names, referee.playable(), "seed {seed}");
        assert_eq!(game.view(&board, None).cells, referee.cells, "seed {seed}");
        assert_eq!(game.outcome(&board), referee.winner().map(Outcome::win), "seed {seed}");
        assert_eq!(game.restore(game.snapshot(&board)), Ok(board), "seed {seed}");
        if moves.is_empty() {
            return !referee.full().is_empty();
        }
        assert_eq!(game.to_move(&board), Some(referee.moves % 2), "seed {seed}");
        let cell = rng.pick(&moves);
        let avalanche = game.play(&mut board, cell);
        assert_eq!(avalanche, referee.play(&game.format_move(cell)), "seed {seed}");
        for wave in avalanche.waves {
            let stones: usize = wave.cells.iter().map(|pile| usize::from(pile.stones)).sum();
            assert_eq!(stones, referee.moves, "stones were made or lost with seed {seed}");
        }
    }
}

#[test]
fn agrees_with_the_referee_after_every_move_and_wave() {
    for (size, matches) in [(4, 1000), (6, 200), (8, 60)] {
        let cut_short = (0..matches).filter(|&seed| play_side_by_side(size, seed)).count();
        assert!(cut_short > 0, "no win stopped an avalanche at size {size}");
    }
}
