//! `parlour check` for the editor.

use parlour_api::studio::{CheckGameResponse, Replay, TriedMove};
use parlour_script::{Check, Checked, Fault, Script};

use super::problem;

pub(super) fn run(script: &Script, seed: u64) -> CheckGameResponse {
    Check { seed, ..Check::default() }.run(script).map_or_else(failed, passed)
}

fn passed(Checked { matches, moves, warnings, printed, unreached }: Checked) -> CheckGameResponse {
    let warnings = warnings.iter().map(problem::of_text).collect();
    CheckGameResponse {
        problem: None,
        warnings,
        matches,
        moves,
        unreached_lines: unreached,
        printed,
    }
}

fn failed(Fault { message, seats, seed, moves, printed }: Fault) -> CheckGameResponse {
    let moves = moves.into_iter().map(|text| TriedMove { r#move: text, seat: None }).collect();
    let problem = match seed {
        Some(seed) => {
            let replay = Replay { seats: seats as u32, variant: String::new(), seed, moves };
            problem::in_play(message, replay)
        }
        None => problem::of_text(format!("{message} (with {seats} seats)")),
    };
    CheckGameResponse { problem: Some(problem), printed, ..Default::default() }
}
