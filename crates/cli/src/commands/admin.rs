//! `parlour admin`

use anyhow::Context as _;
use clap::{Args, Subcommand};
use parlour_accounts::operator::{self, NewAccount, Role};
use parlour_platform::{Clock, Secret, secret};

use crate::storage::StorageArgs;
use crate::{failure::Failure, output, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour admin create --username ada --email ada@example.org
  parlour admin grant grace
  parlour admin grant grace --role designer

These work beside a running `parlour up`, given the same --data or --database-url.";

/// Make an admin, or give or take a role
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
    /// Give a verified account a role
    Grant(RoleChange),
    /// Take a role away
    Revoke(RoleChange),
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
struct RoleChange {
    /// The account's username
    username: String,
    /// The role
    #[arg(long, value_enum, default_value_t = Role::Admin)]
    role: Role,
    #[command(flatten)]
    storage: StorageArgs,
}

impl Admin {
    pub fn run(self) -> Result<(), Failure> {
        match self.action {
            Action::Create(create) => create.run(),
            Action::Grant(change) => change.set(true),
            Action::Revoke(change) => change.set(false),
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

impl RoleChange {
    fn set(self, held: bool) -> Result<(), Failure> {
        let Self { username, role, storage } = self;
        runtime::block_on(storage.check()?.with_shared_database(async |database| {
            let changed = operator::set_role(&database, &username, role, held).await;
            let name = changed.with_context(|| format!("can't change the role of {username:?}"))?;
            let title = match role {
                Role::Admin => "an admin",
                Role::Designer => "a designer",
            };
            output::print(format_args!("{name} is {}{title}.", if held { "" } else { "not " }))
        }))
    }
}
