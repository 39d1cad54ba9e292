//! `parlour migrate`

use clap::Args;

use crate::storage::StorageArgs;
use crate::{failure::Failure, output, runtime};

const EXAMPLES: &str = "\
Examples:
  PARLOUR_DATABASE_URL=postgres://parlour@db/parlour parlour migrate";

/// Bring the database's schema up to date. Safe to run twice, and from several places at once
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Migrate {
    #[command(flatten)]
    storage: StorageArgs,
}

impl Migrate {
    pub fn run(self) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        // Opening the storage is what migrates it.
        runtime::block_on(storage.share(async |_| output::print("The database is up to date.")))
    }
}
