//! The commands, one module each. Each checks all of its arguments before it starts to work.

mod analyze;
mod games;
mod perft;

use clap::Subcommand;
use parlour_catalog::Catalog;

use crate::failure::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    Games(games::Games),
    Analyze(analyze::Analyze),
    Perft(perft::Perft),
}

impl Command {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        match self {
            Self::Games(command) => command.run(catalog),
            Self::Analyze(command) => command.run(catalog),
            Self::Perft(command) => command.run(catalog),
        }
    }
}
