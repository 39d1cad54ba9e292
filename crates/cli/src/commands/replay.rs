//! `parlour replay`

use clap::Args;
use parlour_catalog::Catalog;
use parlour_journal::Journal;
use uuid::Uuid;

use crate::storage::StorageArgs;
use crate::transcript::Transcript;
use crate::{failure::Failure, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour replay --match 5f0c7f0e-6d3b-4c57-9a52-0b8f1d6e2a41 --at 12

The exit code is 1 if the match does not verify.";

/// Print a match from the journal, and verify it by playing its moves again
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Replay {
    /// The match's id
    #[arg(long = "match", value_name = "ID", value_parser = |text: &str| Uuid::try_parse(text.trim()))]
    id: Uuid,
    /// Show the position after this many moves and takebacks [default: the last]
    #[arg(long, value_name = "N")]
    at: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    storage: StorageArgs,
}

impl Replay {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        runtime::block_on(storage.with_shared_database(async |pool| {
            let journal = Journal::new(pool, catalog.clone());
            Transcript::read(&journal, self.id, self.at).await?.print(self.json)
        }))
    }
}
