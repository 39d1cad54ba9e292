//! Finding the database: the operator's own, or a private one in the data folder.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use directories::ProjectDirs;
use parlour_platform::{DatabaseSettings, database};
use parlour_postgres::Server;
use sqlx::PgPool;

use crate::failure::Failure;
use crate::waiting::wait_for;

#[derive(Args)]
pub(crate) struct DataFolder {
    /// Where Parlour keeps its own Postgres unless --database-url is given, and its mail unless
    /// --smtp-url is [default: the platform's data folder]
    #[arg(long, env = "PARLOUR_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    fn path(&self) -> Option<PathBuf> {
        let usual = || ProjectDirs::from("", "", "parlour").map(|dirs| dirs.data_dir().into());
        self.data.clone().or_else(usual)
    }

    /// A container may have no home folder, which is no reason not to start.
    pub fn mail(&self) -> PathBuf {
        self.path().unwrap_or_else(|| std::env::temp_dir().join("parlour")).join("mail")
    }
}

#[derive(Args)]
pub(crate) struct StorageArgs {
    #[command(flatten)]
    pub folder: DataFolder,
    #[command(flatten)]
    database: DatabaseSettings,
}

/// A location for the database that has been checked, but not opened.
pub(crate) struct Storage {
    location: Location,
    pool_size: u32,
}

enum Location {
    Url(String),
    Folder(PathBuf),
}

impl StorageArgs {
    pub fn check(&self) -> Result<Storage, Failure> {
        let location = if self.database.database_url.is_some() {
            Location::Url(self.database.url().map_err(Failure::usage)?.to_owned())
        } else {
            let data = self
                .folder
                .path()
                .ok_or_else(|| Failure::usage("there is no home folder; give --data DIR"))?;
            Location::Folder(data.join("postgres"))
        };
        Ok(Storage { location, pool_size: self.database.database_pool_size })
    }
}

impl Storage {
    /// Waits until the operator's Postgres lets us in.
    pub async fn wait(&self) -> anyhow::Result<()> {
        let Location::Url(url) = &self.location else { return Ok(()) };
        wait_for(async || Ok(database::connect(url, 1).await?)).await.map(drop)
    }

    /// Does `work` on a migrated database that no other `parlour up` is using.
    pub async fn with_own_database(
        &self,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match &self.location {
            Location::Url(url) => self.with_pool(url, work).await,
            Location::Folder(folder) => self.with_private_server(folder, work).await,
        }
    }

    /// Does `work` on a migrated database, beside a running `parlour up` if there is one.
    pub async fn with_shared_database(
        &self,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if let Location::Folder(folder) = &self.location
            && let Some(url) = Server::running_url(folder)
        {
            return self.with_pool(&url, work).await;
        }
        self.with_own_database(work).await
    }

    async fn with_private_server(
        &self,
        folder: &Path,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let server = Server::start(folder).await.map_err(anyhow::Error::from)?;
        let result = self.with_pool(server.url(), work).await;
        let stopped = server.stop().await.context("Postgres did not stop cleanly");
        result.and(stopped.map_err(Failure::from))
    }

    async fn with_pool(
        &self,
        url: &str,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let pool = database::connect(url, self.pool_size).await.map_err(anyhow::Error::from)?;
        database::migrate_if_behind(&pool).await.map_err(anyhow::Error::from)?;
        let result = work(pool.clone()).await;
        pool.close().await;
        result
    }
}
