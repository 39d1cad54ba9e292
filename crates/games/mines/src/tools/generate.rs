//! `parlour mines generate`

use parlour_engine::{
    Game, Tool, ToolError, Variant, derive_seed, text,
    tool::{Arguments, Param, ParamKind, Report},
};
use serde_json::json;

use super::{boards, number};
use crate::{Mines, grid::Cell, moves::parse_cell, shape::Shape};

const VARIANT: Param = Param {
    name: "variant",
    help: "The size and mode, such as \"size=expert;mode=random\"",
    kind: ParamKind::Text("TEXT"),
};
const COUNT: Param = boards("count", "The number of boards", 100_000, 1);
const START: Param = Param {
    name: "start",
    help: "The first click, counting from 0 [default: the middle]",
    kind: ParamKind::Text("ROW,COL"),
};

pub(super) const TOOL: Tool = Tool {
    name: "generate",
    about: "Lay boards, as a match with the same seed and first click would",
    examples: &[
        "--variant size=large --seed 1 --count 50 --json",
        "--variant size=expert --start 0,0",
    ],
    params: &[VARIANT, Param::SEED, COUNT, START],
    button: false,
    run,
};

fn run(arguments: &Arguments) -> Result<Report, ToolError> {
    let game = Variant::parse(arguments.text(&VARIANT).unwrap_or_default(), &Mines::variant_keys())
        .and_then(|variant| Mines::new(1, &variant))
        .map_err(|error| ToolError::Usage(error.to_string()))?;
    let start @ [row, column] = start(arguments.text(&START), game.shape)?;
    let Shape { width, height, mines } = game.shape;

    let first_seed = number(arguments, &Param::SEED);
    let (mut boards, mut pictures) = (Vec::new(), Vec::new());
    for index in 0..number(arguments, &COUNT) {
        let seed = if index == 0 { first_seed } else { derive_seed(first_seed, index) };
        let board = game.lay(seed, start);
        if board.noguess != game.noguess {
            return Err(ToolError::Failed(format!("the generator gave up on seed {seed}")));
        }
        let (rows, three_bv) = (board.layout.rows(), board.layout.three_bv());
        let heading =
            format!("{width}x{height}x{mines} seed={seed} start={row},{column} 3bv={three_bv}");
        pictures.push(format!("{heading}\n{}", rows.join("\n")));
        boards.push(
            json!({"seed": seed.to_string(), "start": start, "three_bv": three_bv, "rows": rows}),
        );
    }
    let json = json!({"width": width, "height": height, "mines": mines, "boards": boards});
    Ok(Report { json, text: pictures.join("\n\n"), failure: None })
}

fn start(typed: Option<&str>, shape: Shape) -> Result<Cell, ToolError> {
    let Some(typed) = typed else { return Ok(shape.middle()) };
    parse_cell(typed, shape).ok_or_else(|| {
        let (typed, row, column) = (text::quote(typed), shape.height - 1, shape.width - 1);
        ToolError::Usage(format!(
            "--start can't be {typed}; it is ROW,COL from 0,0 to {row},{column}"
        ))
    })
}
