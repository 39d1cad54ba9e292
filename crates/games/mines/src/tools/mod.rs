//! The commands under `parlour mines`.

mod check;
mod generate;
mod measure;
mod solve;

use parlour_engine::{
    Tool,
    tool::{Arguments, Param, ParamKind},
};

pub(crate) const ALL: [Tool; 4] = [generate::TOOL, solve::TOOL, measure::TOOL, check::TOOL];

/// A number of boards, from 1.
const fn boards(name: &'static str, help: &'static str, max: u64, default: u64) -> Param {
    Param { name, help, kind: ParamKind::Number { min: 1, max, default: Some(default) } }
}

/// The value of a number that has a default.
fn number(arguments: &Arguments, param: &Param) -> u64 {
    arguments.number(param).unwrap_or_default()
}
