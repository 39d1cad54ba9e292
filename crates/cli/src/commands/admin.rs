//! `parlour admin`

use anyhow::Context as _;
use clap::{Args, Subcommand};
use parlour_accounts::operator::{self, NewAccount};
use parlour_platform::{Clock, Secret, secret};

use crate::storage::StorageArgs;
use crate::{failure::Failure, output, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour admin create --username ada --email ada@example.org
  parlour admin grant grace

These work beside a running `parlour up`, given the same --data or --database-url.";

/// Make an admin, or give or take the role
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Admin {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Make a verified account with the admin's role. No mail is needed
    Create(Create),
    /// Give a verified account the admin's role
    Grant(Role),
    /// Take the admin's role away
    Revoke(Role),
}

#[derive(Args)]
struct Create {
    /// The name to log in with
    #[arg(long, value_name = "NAME")]
    username: String,
    /// The account's address
    #[arg(long, value_name = "ADDRESS")]
    email: String,
    /// The password [default: one that is made up and printed]
    #[arg(
        long,
        env = "PARLOUR_ADMIN_PASSWORD",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    password: Option<Secret>,
    #[command(flatten)]
    storage: StorageArgs,
}

#[derive(Args)]
struct Role {
    /// The account's username
    username: String,
    #[command(flatten)]
    storage: StorageArgs,
}

impl Admin {
    pub fn run(self) -> Result<(), Failure> {
        match self.action {
            Action::Create(create) => create.run(),
            Action::Grant(role) => role.set(true),
            Action::Revoke(role) => role.set(false),
        }
    }
}

impl Create {
    fn run(self) -> Result<(), Failure> {
        let Self { username, email, password: chosen, storage } = self;
        let password = chosen.as_ref().map_or_else(secret::random_token, |it| it.expose().into());
        let account = NewAccount::check(&username, &email, &password).map_err(Failure::usage)?;
        runtime::block_on(storage.check()?.with_shared_database(async |database| {
            let created = account.create(&database, true, Clock::default().now()).await;
            created.with_context(|| format!("can't create {username}"))?;
            output::print(format_args!("{username} is an admin."))?;
            if chosen.is_none() {
                output::print(format_args!("Password: {password}"))?;
            }
            Ok(())
        }))
    }
}

impl Role {
    fn set(self, is_admin: bool) -> Result<(), Failure> {
        let Self { username, storage } = self;
        runtime::block_on(storage.check()?.with_shared_database(async |database| {
            let changed = operator::set_admin(&database, &username, is_admin).await;
            let name = changed.with_context(|| format!("can't change the role of {username:?}"))?;
            output::print(format_args!(
                "{name} is {} admin.",
                if is_admin { "an" } else { "not an" }
            ))
        }))
    }
}
