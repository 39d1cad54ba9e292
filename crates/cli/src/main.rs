//! The `parlour` binary, with the built-in games.

use std::process::ExitCode;

fn main() -> ExitCode {
    parlour::run(parlour_catalog::standard())
}
