//! `parlour mines check`: seven claims, each tried on fresh boards.

mod lines;
#[cfg(test)]
mod tests;

use parlour_engine::{
    Pcg32, Tool, ToolError,
    tool::{Arguments, Param, Report},
};
use serde::Serialize;
use serde_json::json;

use super::{boards, number};
use crate::{
    generator,
    grid::Cell,
    layout::Layout,
    position::Position,
    shape::Shape,
    solver::{self, Analysis, Budget},
};

const BOARDS: Param = boards("boards", "The boards of each kind and size", 10_000, 50);

pub(super) const TOOL: Tool = Tool {
    name: "check",
    about: "Check the boards, the solver and the generator",
    examples: &["", "--boards 1000 --seed 7 --json"],
    params: &[BOARDS, Param::SEED],
    button: true,
    run,
};

/// Lays a board from a seed and a first click, and shows it to a watcher after each repair.
type Lay = fn(Shape, Cell, u64, &mut dyn FnMut(&Layout)) -> Option<Layout>;

/// What is checked. Tests put faulty parts here, to see each line fail.
#[derive(Clone, Copy)]
struct Subject {
    random: Lay,
    build: Lay,
    open: fn(&mut Position, &Layout, Cell) -> usize,
    analyse: fn(&Position) -> Option<Analysis>,
}

const REAL: Subject = Subject {
    random: |shape, start, seed, _| Some(Layout::random(shape, start, &mut Pcg32::seeded(seed))),
    build: |shape, start, seed, watch| {
        generator::build(shape, start, &mut Pcg32::seeded(seed), watch).map(|built| built.layout)
    },
    open: Position::open,
    analyse: |position| solver::analyse(position, Budget::TABLE).ok(),
};

#[derive(Serialize)]
struct Line {
    id: &'static str,
    passed: bool,
    checked: usize,
    found: usize,
    text: String,
}

fn run(arguments: &Arguments) -> Result<Report, ToolError> {
    Ok(report(REAL, number(arguments, &BOARDS) as usize, number(arguments, &Param::SEED)))
}

fn report(subject: Subject, boards: usize, seed: u64) -> Report {
    let lines = lines::all(subject, boards, seed);
    let failed = lines.iter().filter(|line| !line.passed).count();
    let text = |(line, number): (&Line, usize)| {
        format!("{number}. {}  {}", if line.passed { "ok    " } else { "FAILED" }, line.text)
    };
    Report {
        json: json!({"seed": seed.to_string(), "passed": failed == 0, "lines": lines}),
        text: lines.iter().zip(1..).map(text).collect::<Vec<_>>().join("\n"),
        failure: (failed > 0).then(|| format!("{failed} of the {} checks failed", lines.len())),
    }
}
