//! `parlour bench`

mod engine;
mod load;
mod tournament;

use clap::{Args, Subcommand};
use parlour_catalog::Catalog;

use crate::failure::Failure;

/// Run the benchmarks
#[derive(Args)]
#[command(after_help = engine::EXAMPLES)]
pub(crate) struct Bench {
    #[command(subcommand)]
    suite: Suite,
}

#[derive(Subcommand)]
enum Suite {
    Engine(engine::Engine),
    Load(load::Load),
}

impl Bench {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        match self.suite {
            Suite::Engine(suite) => suite.run(catalog),
            Suite::Load(suite) => suite.run(catalog),
        }
    }
}
