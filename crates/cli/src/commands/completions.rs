//! `parlour completions`

use clap::Args;
use clap_complete::Shell;
use parlour_catalog::Catalog;

use crate::{failure::Failure, output, parser};

const EXAMPLES: &str = "\
Examples:
  source <(parlour completions bash)
  parlour completions fish > ~/.config/fish/completions/parlour.fish";

/// Print a script that completes commands and flags in a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        // Not straight to standard output, where the generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut parser(catalog), "parlour", &mut script);
        output::print(String::from_utf8_lossy(&script).trim_end())
    }
}
