//! `parlour mines solve`

use parlour_engine::{
    Tool, ToolError,
    tool::{Arguments, Param, ParamKind, Report},
};
use serde_json::json;

use crate::{
    grid::Cell,
    position::Position,
    reading::ReadError,
    shape::LONGEST_SIDE,
    solver::{self, Analysis, Budget, Rule, Settled},
};

const FILE: Param = Param {
    name: "file",
    help: "Rows of . (covered), F (flagged) and 0 to 8, or a .mine file; - is standard input",
    kind: ParamKind::File,
};
const MINES: Param = Param {
    name: "mines",
    help: "The mine total, flagged ones included; a .mine file has its own",
    kind: ParamKind::Number { min: 0, max: (LONGEST_SIDE * LONGEST_SIDE) as u64, default: None },
};

pub(super) const TOOL: Tool = Tool {
    name: "solve",
    about: "Find the safe cells and the mines of a position, and each cell's exact chance",
    examples: &["position.txt --mines 81", "expert.mine --json"],
    params: &[FILE, MINES],
    button: false,
    run,
};

fn run(arguments: &Arguments) -> Result<Report, ToolError> {
    let mines = arguments.number(&MINES).map(|mines| mines as usize);
    let position =
        Position::read(arguments.text(&FILE).unwrap_or_default(), mines).map_err(|error| {
            match error {
                ReadError::NoTotal | ReadError::TwoTotals { .. } => {
                    ToolError::Usage(error.to_string())
                }
                _ => ToolError::Failed(error.to_string()),
            }
        })?;
    let analysis = solver::analyse(&position, Budget::PATIENT)
        .map_err(|contradiction| ToolError::Failed(contradiction.to_string()))?;

    let cells = |list: &[Settled]| list.iter().map(|settled| settled.cell).collect::<Vec<_>>();
    let rules = |list: &[Settled]| list.iter().map(|settled| settled.rule).collect::<Vec<_>>();
    let gave_up = analysis.chances.is_none();
    Ok(Report {
        json: json!({
            "safe": cells(&analysis.safe),
            "mines": cells(&analysis.mines),
            "probabilities": analysis.chances,
            "rules": {"safe": rules(&analysis.safe), "mines": rules(&analysis.mines)},
            "gave_up": gave_up,
        }),
        text: format!("{}\n\n{}", picture(&position, &analysis), summary(&position, &analysis)),
        failure: gave_up.then(|| {
            format!(
                "the solver gave up: counting this position is beyond its memory or its budget of \
                 {} steps, so only what the rules single and pair prove is listed",
                Budget::PATIENT.steps()
            )
        }),
    })
}

/// The board with `S` for safe, `*` for a mine and every other covered cell's chance in per cent.
fn picture(position: &Position, analysis: &Analysis) -> String {
    let grid = position.grid();
    let mut rows: Vec<Vec<String>> =
        grid.rows(|index| position.number(index).map_or(".".to_owned(), |n| n.to_string()));
    for ([row, column], chance) in analysis.covered() {
        rows[row][column] = format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0));
    }
    for (list, symbol) in [(&analysis.safe, "S"), (&analysis.mines, "*")] {
        list.iter()
            .for_each(|&Settled { cell: [row, column], .. }| rows[row][column] = symbol.into());
    }
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:>4}")).collect::<String>();
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn summary(position: &Position, analysis: &Analysis) -> String {
    let mut lines = Vec::new();
    for (what, list) in [("safe (S)", &analysis.safe), ("mines (*)", &analysis.mines)] {
        let rules = [(Rule::Single, "single"), (Rule::Pair, "pair"), (Rule::Count, "count")];
        lines.push(format!("{what}: {}", list.len()));
        for (rule, name) in rules {
            lines.extend(listed(&format!("  by {name}"), list, |settled| settled.rule == rule));
        }
    }
    lines.extend(listed("wrong flags", &analysis.safe, |safe| position.is_flagged(safe.cell)));
    if let Some((cell, chance)) = analysis.safest().filter(|_| analysis.safe.is_empty()) {
        lines.push(format!("safest: {}, a mine {:.1}% of the time", name(cell), 100.0 * chance));
    }
    lines.join("\n")
}

fn listed(heading: &str, list: &[Settled], keep: impl Fn(&&Settled) -> bool) -> Option<String> {
    let names: Vec<String> = list.iter().filter(keep).map(|settled| name(settled.cell)).collect();
    (!names.is_empty()).then(|| format!("{heading}: {}", names.join(" ")))
}

fn name([row, column]: Cell) -> String {
    format!("{row},{column}")
}
