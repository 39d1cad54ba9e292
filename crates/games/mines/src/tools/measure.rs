//! `parlour mines measure`

use std::fmt;

use parlour_engine::{
    Pcg32, Tool, ToolError, derive_seed,
    interval::{Z95, wilson},
    tool::{Arguments, Param, Report},
};
use serde::Serialize;
use serde_json::json;

use super::{boards, number};
use crate::{
    generator,
    layout::Layout,
    shape::{SIZES, Size},
    solver::can_finish,
};

const BOARDS: Param = boards("boards", "The boards of each kind and size", 1_000_000, 1000);

pub(super) const TOOL: Tool = Tool {
    name: "measure",
    about: "Measure how many random and built boards logic can finish, and the repairs needed",
    examples: &["", "--boards 20000 --json"],
    params: &[BOARDS, Param::SEED],
    button: true,
    run,
};

#[derive(Serialize)]
struct Measured {
    #[serde(flatten)]
    size: Size,
    random: Share,
    built: Share,
    repairs: Repairs,
}

#[derive(Serialize)]
struct Share {
    solved: u64,
    share: f64,
    interval: (f64, f64),
}

#[derive(Serialize)]
struct Repairs {
    mean: f64,
    max: u32,
    untouched: u64,
}

fn run(arguments: &Arguments) -> Result<Report, ToolError> {
    let (boards, seed) = (number(arguments, &BOARDS), number(arguments, &Param::SEED));
    let sizes = SIZES.map(|size| measure(size, boards, seed));
    let mut lines = vec![
        format!(
            "Boards that logic can finish from the middle, of {boards} each, with 95% intervals"
        ),
        format!("{:<18}{:<25}{:<26}repairs", "size", "random", "built"),
    ];
    lines.extend(sizes.iter().map(Measured::to_string));
    let json = json!({"seed": seed.to_string(), "boards": boards, "sizes": sizes});
    Ok(Report { json, text: lines.join("\n"), failure: None })
}

fn measure(size: Size, boards: u64, seed: u64) -> Measured {
    let (shape, start) = (size.shape, size.shape.middle());
    let (mut random, mut built, mut repairs) = (0, 0, Vec::new());
    for index in 0..boards {
        // The generator starts from this very board.
        let rng = || Pcg32::seeded(derive_seed(seed, index));
        random += u64::from(can_finish(&Layout::random(shape, start, &mut rng()), start));
        if let Some(board) = generator::build(shape, start, &mut rng(), &mut |_| ()) {
            built += u64::from(can_finish(&board.layout, start));
            repairs.push(board.repairs);
        }
    }
    let repairs = Repairs {
        mean: repairs.iter().map(|&count| f64::from(count)).sum::<f64>() / boards as f64,
        max: repairs.iter().copied().max().unwrap_or(0),
        untouched: repairs.iter().filter(|&&count| count == 0).count() as u64,
    };
    Measured { size, random: Share::of(random, boards), built: Share::of(built, boards), repairs }
}

impl Share {
    fn of(solved: u64, boards: u64) -> Self {
        let share = solved as f64 / boards as f64;
        Self { solved, share, interval: wilson(share, boards as f64, Z95) }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] = [self.share, self.interval.0, self.interval.1].map(|x| 100.0 * x);
        f.pad(&format!("{share:.1}% ({low:.1} to {high:.1})"))
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size: Size { name, shape }, random, built, repairs } = self;
        let shape = format!("{}×{}/{}", shape.width, shape.height, shape.mines);
        let Repairs { mean, max, .. } = repairs;
        write!(f, "{name:<8}{shape:<10}{random:<25}{built:<26}{mean:.2} a board, {max} at most")
    }
}
