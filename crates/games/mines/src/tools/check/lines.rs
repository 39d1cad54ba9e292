//! The seven lines. They judge boards by their text, with counting of their own.

use parlour_engine::Pcg32;

use super::{Lay, Line, Subject};
use crate::{
    brute_force,
    grid::Cell,
    layout::Layout,
    position::Position,
    shape::{SIZES, Shape},
    solver::Settled,
};

/// Boards on which brute force is quick once the opening shows.
const TINY: [Shape; 2] =
    [Shape { width: 5, height: 4, mines: 5 }, Shape { width: 7, height: 3, mines: 4 }];

/// A board that the subject laid.
struct Sample {
    shape: Shape,
    start: Cell,
    seed: u64,
    /// Absent if the generator gave up.
    layout: Option<Layout>,
    repairs: usize,
    harmful_repairs: usize,
}

pub(super) fn all(subject: Subject, boards: usize, seed: u64) -> [Line; 7] {
    let mut rng = Pcg32::seeded(seed);
    let sizes = SIZES.map(|size| size.shape);
    let random = samples(subject.random, &sizes, boards, &mut rng);
    let built = samples(subject.build, &sizes, boards, &mut rng);
    let tiny = samples(subject.random, &TINY, 4 * boards, &mut rng);
    let laid = || laid(&random).chain(laid(&built));
    [
        numbers(subject, laid()),
        opening(laid()),
        solver(subject, &tiny, &mut rng),
        built_boards(subject, &built),
        random_boards(subject, &random),
        repair(&built),
        seeds([(subject.random, &random), (subject.build, &built)]),
    ]
}

fn samples(lay: Lay, shapes: &[Shape], each: usize, rng: &mut Pcg32) -> Vec<Sample> {
    let sample = |&shape: &Shape| {
        let (start, seed) = (shape.random_cell(rng), rng.next_u64());
        let (mut repairs, mut harmful_repairs) = (0, 0);
        let layout = lay(shape, start, seed, &mut |layout| {
            let rows = layout.rows();
            repairs += 1;
            harmful_repairs +=
                usize::from(total(&rows) != shape.mines || mines_near(&rows, start) > 0);
        });
        Sample { shape, start, seed, layout, repairs, harmful_repairs }
    };
    shapes.iter().flat_map(|shape| std::iter::repeat_n(shape, each)).map(sample).collect()
}

fn laid(samples: &[Sample]) -> impl Iterator<Item = (&Sample, &Layout)> {
    samples.iter().filter_map(|sample| Some((sample, sample.layout.as_ref()?)))
}

fn total(rows: &[String]) -> usize {
    rows.iter().map(|row| row.matches('*').count()).sum()
}

/// The mines on a cell and its ring.
fn mines_near(rows: &[String], [row, column]: Cell) -> usize {
    let near = |middle: usize, len: usize| middle.saturating_sub(1)..len.min(middle + 2);
    let count = |row: &String| row[near(column, row.len())].matches('*').count();
    rows[near(row, rows.len())].iter().map(count).sum()
}

fn cells(Shape { width, height, .. }: Shape) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| [row, column]))
}

impl Line {
    /// A line that passes when something was checked and nothing was found.
    fn faultless(id: &'static str, checked: usize, found: usize, text: String) -> Self {
        Self { id, passed: checked > 0 && found == 0, checked, found, text }
    }
}

fn numbers<'a>(subject: Subject, boards: impl Iterator<Item = (&'a Sample, &'a Layout)>) -> Line {
    let (mut checked, mut wrong) = (0, 0);
    for (&Sample { shape, .. }, layout) in boards {
        let mut position = Position::covered(shape);
        for cell in cells(shape).filter(|&cell| !layout.has_mine(cell)) {
            (subject.open)(&mut position, layout, cell);
        }
        let (mines, shown) = (layout.rows(), position.rows());
        wrong += usize::from(total(&mines) != shape.mines);
        for cell @ [row, column] in cells(shape) {
            let is_mine = mines[row].as_bytes()[column] == b'*';
            let expected = if is_mine { b'.' } else { b'0' + mines_near(&mines, cell) as u8 };
            checked += 1;
            wrong += usize::from(shown[row].as_bytes()[column] != expected);
        }
    }
    let text = format!("numbers and mine counts: {checked} cells recounted, {wrong} wrong");
    Line::faultless("numbers", checked, wrong, text)
}

fn opening<'a>(boards: impl Iterator<Item = (&'a Sample, &'a Layout)>) -> Line {
    let free: Vec<bool> =
        boards.map(|(board, layout)| mines_near(&layout.rows(), board.start) == 0).collect();
    let (checked, mined) = (free.len(), free.iter().filter(|&&free| !free).count());
    let text =
        format!("the first click and its ring: free on {} of {checked} boards", checked - mined);
    Line::faultless("opening", checked, mined, text)
}

fn solver(subject: Subject, boards: &[Sample], rng: &mut Pcg32) -> Line {
    let (mut positions, mut checked, mut untrue, mut missed) = (0, 0, 0, 0);
    for (&Sample { shape, start, .. }, layout) in laid(boards) {
        let mut position = Position::covered(shape);
        for cell in [start, shape.random_cell(rng), shape.random_cell(rng)] {
            if position.open(layout, cell) == 0 {
                continue;
            }
            let counts = brute_force::count_mines(&position);
            let analysis = (subject.analyse)(&position);
            let (safe, mines) = analysis.map(|found| (found.safe, found.mines)).unwrap_or_default();
            let lists = |list: &[Settled], cell| list.iter().any(|settled| settled.cell == cell);
            for &(cell, count) in &counts.mines {
                for (claimed, truth) in [
                    (lists(&safe, cell), count == 0),
                    (lists(&mines, cell), count == counts.layouts),
                ] {
                    untrue += usize::from(claimed && !truth);
                    missed += usize::from(truth && !claimed);
                }
            }
            positions += 1;
            checked += counts.mines.len();
        }
    }
    let text = format!(
        "the solver against brute force: {checked} cells in {positions} positions, {untrue} false \
         claims, {missed} missed"
    );
    Line::faultless("solver", checked, untrue + missed, text)
}

/// How many boards can't be cleared by opening only what the solver calls safe.
fn stuck(subject: Subject, boards: &[Sample]) -> usize {
    let finishes = |&(&Sample { shape, start, .. }, layout): &(&Sample, &Layout)| {
        let (mut position, mut safe) = (Position::covered(shape), vec![start]);
        while safe.iter().all(|&cell| !layout.has_mine(cell))
            && safe.iter().map(|&cell| position.open(layout, cell)).sum::<usize>() > 0
        {
            let found = (subject.analyse)(&position).map(|analysis| analysis.safe);
            safe = found.iter().flatten().map(|settled| settled.cell).collect();
        }
        position.is_cleared()
    };
    boards.len() - laid(boards).filter(finishes).count()
}

fn built_boards(subject: Subject, boards: &[Sample]) -> Line {
    let (checked, stuck) = (boards.len(), stuck(subject, boards));
    let text = format!("built boards: {} of {checked} reasoned to the end", checked - stuck);
    Line::faultless("built", checked, stuck, text)
}

fn random_boards(subject: Subject, boards: &[Sample]) -> Line {
    let (checked, found) = (boards.len(), stuck(subject, boards));
    let text = format!("random boards: {found} of {checked} can't be finished without a guess");
    Line { id: "random", passed: 5 * found >= checked, checked, found, text }
}

fn repair(boards: &[Sample]) -> Line {
    let checked = boards.iter().map(|board| board.repairs).sum();
    let harmful = boards.iter().map(|board| board.harmful_repairs).sum();
    let text = format!("repairs: {harmful} of {checked} changed the mine count or the opening");
    Line::faultless("repair", checked, harmful, text)
}

fn seeds(kinds: [(Lay, &[Sample]); 2]) -> Line {
    let (mut checked, mut unsteady, mut shared) = (0, 0, 0);
    for (lay, boards) in kinds {
        for board in boards {
            let from = |seed| lay(board.shape, board.start, seed, &mut |_| ());
            checked += 1;
            unsteady += usize::from(from(board.seed) != board.layout);
            shared += usize::from(from(board.seed.wrapping_add(1)) == board.layout);
        }
    }
    let text = format!(
        "seeds: {} of {checked} gave the same board again, and {shared} gave the next seed's",
        checked - unsteady
    );
    Line::faultless("seeds", checked, unsteady + shared, text)
}
