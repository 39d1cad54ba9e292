//! Building boards that logic can finish.
//!
//! A random board is played by the solver. Where that sticks, a mine moves from the frontier to a
//! cell that nobody can see yet, and the run goes on. A repair may undo what was proven before it,
//! so solving then starts again, and a board is done only when a whole run needs no repair.

use parlour_engine::Pcg32;

use crate::{
    grid::{Cell, Index},
    layout::{Layout, outside_opening},
    shape::Shape,
    solver::{Budget, Mark, Run},
};

/// What one board may spend on counting. After that, it is repaired until the two simple rules do.
const COUNTING: Budget = Budget::new(2_000_000);
/// The runs after which a board that still needs repairs is thrown away.
const RUNS: u32 = 40;
/// The boards after which the generator gives up.
const ATTEMPTS: u32 = 40;

/// A board that logic can finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    /// Where the mines are.
    pub layout: Layout,
    /// How many times a mine was moved.
    pub repairs: u32,
}

/// Builds a board that logic can finish from `start`, and shows `watch` the layout after each
/// repair. It gives up, with `None`, on a shape far above [`Shape::most_built_mines`].
///
/// ```
/// use parlour_engine::Pcg32;
/// use parlour_mines::{SIZES, generator, solver};
///
/// let expert = SIZES[3].shape;
/// let built = generator::build(expert, [0, 0], &mut Pcg32::seeded(1), &mut |_| ()).unwrap();
/// assert!(solver::can_finish(&built.layout, [0, 0]));
/// ```
pub fn build(
    shape: Shape,
    start: Cell,
    rng: &mut Pcg32,
    watch: &mut dyn FnMut(&Layout),
) -> Option<Built> {
    let (mut budget, mut repairs) = (COUNTING, 0);
    for _ in 0..ATTEMPTS {
        let mut layout = Layout::random(shape, start, rng);
        for _ in 0..RUNS {
            let before = repairs;
            let mut run = Run::start(&layout, start);
            while !run.advance(&layout, &mut budget) {
                repair(&mut layout, &mut run, start, rng)?;
                repairs += 1;
                watch(&layout);
            }
            if repairs == before {
                return Some(Built { layout, repairs });
            }
        }
    }
    None
}

/// Moves one mine out of the way of a run that is stuck, and opens the cell that it leaves.
fn repair(layout: &mut Layout, run: &mut Run, start: Cell, rng: &mut Pcg32) -> Option<()> {
    let grid = layout.grid();
    let known = run.known();
    let (mut frontier_mines, mut unseen) = (Vec::new(), Vec::new());
    for index in known.marked(Mark::Unknown) {
        match (known.touches(index, Mark::Open), layout.is_mine(index)) {
            (true, true) => frontier_mines.push(index),
            (false, false) => unseen.push(index),
            _ => {}
        }
    }
    let from = pick(frontier_mines, rng).or_else(|| {
        // There is no frontier: proven mines wall the rest in.
        let wall = known.marked(Mark::Mine).filter(|&index| known.touches(index, Mark::Unknown));
        pick(wall.collect(), rng)
    })?;
    let to = pick(unseen, rng).or_else(|| {
        // Near the end every safe cell is in sight, so any will do.
        pick(outside_opening(grid, start).filter(|&index| !layout.is_mine(index)).collect(), rng)
    })?;
    layout.set(from, false);
    layout.set(to, true);
    run.mine_moved(layout, from, to);
    Some(())
}

fn pick(cells: Vec<Index>, rng: &mut Pcg32) -> Option<Index> {
    (!cells.is_empty()).then(|| rng.pick(&cells))
}
