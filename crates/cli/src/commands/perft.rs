//! `parlour perft`

use clap::{Args, value_parser};
use parlour_catalog::Catalog;
use serde_json::json;

use crate::{args::PositionArgs, failure::Failure, output};

const EXAMPLES: &str = "\
Examples:
  parlour perft --game connectfour --depth 8
  parlour perft --game lawine --variant size=6 --moves \"a1 f6\" --depth 3";

/// Count the legal move sequences of one length, to check a game's rules
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Perft {
    #[command(flatten)]
    position: PositionArgs,
    /// The length of the sequences, up to 64
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=64))]
    depth: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Perft {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let sequences = self.position.reach(catalog)?.perft(self.depth);
        if self.json {
            output::print_json(&json!({"depth": self.depth, "sequences": sequences}))
        } else {
            output::print(sequences)
        }
    }
}
