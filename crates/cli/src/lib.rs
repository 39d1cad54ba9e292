//! The `parlour` command, as a library, so that a designer's own binary can add games to it.
//!
//! ```no_run
//! # use parlour::engine::example::Sticks as MyGame;
//! fn main() -> std::process::ExitCode {
//!     parlour::run(parlour::catalog::standard().with::<MyGame>())
//! }
//! ```
//!
//! [`engine`] has the contract that a game implements, and the kit that checks it.
//!
//! The default feature `mimalloc` sets the global allocator, so that such a binary is as fast as
//! Parlour's own. A crate that has its own `#[global_allocator]` needs `default-features = false`.

mod args;
mod commands;
mod failure;
mod game_folders;
mod input;
mod lan;
mod models;
mod named_game;
mod output;
mod runtime;
mod services;
mod stopwatch;
mod storage;
mod studio_site;
mod threads;
mod transcript;
mod trim_args;
mod waiting;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use parlour_catalog::Catalog;
use parlour_engine::{Panic, catch_panic};
pub use {parlour_catalog as catalog, parlour_engine as engine};

use crate::{commands::Command, failure::Failure};

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  parlour up
  parlour games
  parlour new my-game
  parlour analyze --game connectfour --moves \"4 4 3\" --bot hard

Exit codes: 0 done, 1 the work failed, 2 wrong arguments.";

/// A place to play board and card games, and a lab that finds what is unbalanced in them.
#[derive(Parser)]
#[command(name = "parlour", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command in the process's arguments with the games of `catalog`.
///
/// The code is 0 when the work is done, 1 when it failed and 2 for wrong arguments.
pub fn run(catalog: Catalog) -> ExitCode {
    let matches = trim_args::parse(parser(&catalog));
    let run = || {
        commands::tools::run(&catalog, &matches).unwrap_or_else(|| {
            let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
            cli.command.run(&catalog)
        })
    };
    match catch_panic(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(failure)) => failure.report(),
        Err(reported @ Panic::Reported(_)) => Failure::Work(reported.into()).report(),
        Err(bug) => bug.resume(),
    }
}

/// Every command, those that the catalog's games bring along included.
fn parser(catalog: &Catalog) -> clap::Command {
    args::with_variant_help(Cli::command(), catalog).subcommands(commands::tools::commands(catalog))
}
