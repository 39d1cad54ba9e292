//! `parlour backup` and `parlour restore`

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, ensure};
use clap::Args;
use parlour_platform::{Service, database};
use parlour_postgres::backup::{Database, check_backup};
use sqlx::PgPool;

use crate::storage::{Storage, StorageArgs};
use crate::{failure::Failure, output, runtime};

const BACKUP_EXAMPLES: &str = "\
Examples:
  parlour backup parlour.dump
  parlour backup --data /var/lib/parlour - | gzip >parlour.dump.gz

It works while people play, and needs a pg_dump that is at least as new as the server.";

const RESTORE_EXAMPLES: &str = "\
Examples:
  parlour restore parlour.dump --data club
  PARLOUR_DATABASE_URL=postgres://parlour@db/parlour parlour restore parlour.dump

It never replaces a site: give it a new data folder or an empty database.";

/// Save the whole site to a file
#[derive(Args)]
#[command(after_help = BACKUP_EXAMPLES)]
pub(crate) struct Backup {
    /// The file to write; `-` is standard output
    file: PathBuf,
    #[command(flatten)]
    storage: StorageArgs,
}

/// Make a site from a backup, also on a newer Postgres
#[derive(Args)]
#[command(after_help = RESTORE_EXAMPLES)]
pub(crate) struct Restore {
    /// The backup; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    storage: StorageArgs,
}

impl Backup {
    pub fn run(self) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        storage.require_site()?;
        if is_standard_stream(&self.file) && io::stdout().is_terminal() {
            return Err(Failure::usage("a backup is no text; send it to a file or a pipe"));
        }
        runtime::block_on(storage.with_shared_server(async |url| Ok(self.save(url).await?)))?;
        if is_standard_stream(&self.file) {
            return Ok(());
        }
        output::print(format_args!("The site is saved in {}.", self.file.display()))
    }

    /// The database is not migrated first: a backup before an upgrade must suit the old version.
    async fn save(&self, url: &str) -> anyhow::Result<()> {
        let pool = database::connect(url, 1).await?;
        let (database, schemas) = inspect(url, &pool).await?;
        pool.close().await;
        ensure!(!schemas.is_empty(), "this database holds no Parlour site");
        if is_standard_stream(&self.file) {
            return Ok(database.dump(&schemas, Stdio::inherit()).await?);
        }
        database.back_up(&schemas, &self.file).await.context("nothing was written")
    }
}

impl Restore {
    pub fn run(self) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        let backup = if is_standard_stream(&self.file) {
            Stdio::inherit()
        } else {
            check_backup(&self.file).map_err(Failure::usage)?;
            File::open(&self.file).context("can't open the backup")?.into()
        };
        let restore = async |url: &str| Ok(restore(&storage, url, backup).await?);
        runtime::block_on(storage.with_own_server(restore))?;
        output::print("The site is restored.")
    }
}

async fn restore(storage: &Storage, url: &str, backup: Stdio) -> anyhow::Result<()> {
    let pool = storage.connect(url).await?;
    let (database, schemas) = inspect(url, &pool).await?;
    ensure!(
        schemas.is_empty(),
        "there is a site here already, and it is left as it is; restore into a new data folder or \
         an empty database"
    );
    database.restore(backup).await?;
    ensure!(!inspect(url, &pool).await?.1.is_empty(), "the backup holds no Parlour site");
    database::migrate_if_behind(&pool).await?;
    // A backup has no statistics, without which Postgres plans badly.
    let mut connection = pool.acquire().await?;
    sqlx::query("set statement_timeout = 0").execute(&mut *connection).await?;
    sqlx::query("analyze").execute(&mut *connection).await?;
    // A private server is about to stop, and an open pool would warn of that.
    drop(connection);
    pool.close().await;
    Ok(())
}

/// The database, and those of Parlour's schemas that it has.
async fn inspect<'a>(
    url: &'a str,
    pool: &PgPool,
) -> anyhow::Result<(Database<'a>, Vec<&'static str>)> {
    let select = "select current_setting('server_version_num')::integer / 10000,
                         array(select nspname::text from pg_namespace)";
    let (version, found): (i32, Vec<String>) = sqlx::query_as(select).fetch_one(pool).await?;
    let own = Service::behind_gateway().map(Service::name);
    let schemas = own.filter(|name| found.iter().any(|schema| schema == name)).collect();
    Ok((Database { url: url.trim(), version: version.unsigned_abs() }, schemas))
}

fn is_standard_stream(file: &Path) -> bool {
    file == Path::new("-")
}
