//! The `parlour` binary, with the built-in games.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    parlour::run(parlour_catalog::standard())
}
