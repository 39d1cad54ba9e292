//! The work whose speed has a target.

use parlour_engine::{Benchmark, Laps, Pcg32};

use crate::{
    Mines,
    layout::Layout,
    position::Position,
    shape::{SIZES, Shape, Size},
    solver::{self, Budget},
};

pub(crate) fn all() -> Vec<Benchmark> {
    let benchmark = |work: &str, Size { name, shape }, run: fn(Shape, &mut Laps<'_>)| Benchmark {
        name: format!("{work}/{name}"),
        laps: 2000,
        run: Box::new(move |laps| run(shape, laps)),
    };
    let [.., expert] = SIZES;
    let generation = SIZES.map(|size| benchmark("generate", size, generate));
    generation.into_iter().chain([benchmark("probabilities", expert, probabilities)]).collect()
}

/// Builds boards for first clicks all over the board.
fn generate(shape: Shape, laps: &mut Laps<'_>) {
    let (game, mut rng) = (Mines { shape, noguess: true }, Pcg32::seeded(1));
    while laps.wants_more() {
        let (seed, start) = (rng.next_u64(), shape.random_cell(&mut rng));
        laps.time(|| game.lay(seed, start));
    }
}

/// Analyses each position of random boards that are played to the end: a turn opens all that is
/// safe, or else the safest cell that is no mine.
fn probabilities(shape: Shape, laps: &mut Laps<'_>) {
    let mut rng = Pcg32::seeded(1);
    while laps.wants_more() {
        let start = shape.random_cell(&mut rng);
        let layout = Layout::random(shape, start, &mut rng);
        let mut position = Position::covered(shape);
        position.open(&layout, start);
        while !position.is_cleared() {
            let Ok(analysis) = laps.time(|| solver::analyse(&position, Budget::TABLE)) else {
                break;
            };
            let mut cells: Vec<_> = analysis.safe.iter().map(|safe| safe.cell).collect();
            if cells.is_empty() {
                let lucky = analysis.covered().filter(|&(cell, _)| !layout.has_mine(cell));
                let Some((cell, _)) = lucky.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
                cells.push(cell);
            }
            cells.into_iter().for_each(|cell| _ = position.open(&layout, cell));
        }
    }
}
