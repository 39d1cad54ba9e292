//! `parlour migrate`

use std::env;

use clap::Args;
use parlour_platform::database::Roles;

use crate::storage::StorageArgs;
use crate::{failure::Failure, output, runtime};

const EXAMPLES: &str = "\
Examples:
  PARLOUR_DATABASE_URL=postgres://parlour@db/parlour parlour migrate
  parlour migrate --wait --roles parlour";

/// Bring the database's schema up to date. Safe to run twice, and from several places at once
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Migrate {
    #[command(flatten)]
    storage: StorageArgs,
    /// Also give each service a role that reaches only its own schema, such as PREFIX_rooms with
    /// the password in PARLOUR_ROOMS_DATABASE_PASSWORD
    #[arg(long, value_name = "PREFIX")]
    roles: Option<String>,
    /// Wait until Postgres can be reached, instead of failing
    #[arg(long)]
    wait: bool,
}

impl Migrate {
    pub fn run(self) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        let roles = self.roles.map(|prefix| Roles::new(&prefix, |name| env::var(name).ok()));
        let roles = roles.transpose().map_err(Failure::usage)?;
        runtime::block_on(async {
            if self.wait {
                storage.wait().await?;
            }
            // Opening the storage is what migrates it.
            let finish = async |database| {
                if let Some(roles) = roles {
                    roles.set_up(&database).await.map_err(anyhow::Error::from)?;
                }
                output::print("The database is up to date.")
            };
            storage.with_shared_database(finish).await
        })
    }
}
