//! Finding the database: the operator's own, or a private one in the data folder.

use std::path::PathBuf;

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
    settings: DatabaseSettings,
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
        Ok(Storage { location, settings: self.database.clone() })
    }
}

impl Storage {
    /// Waits until the operator's Postgres lets us in.
    pub async fn wait(&self) -> anyhow::Result<()> {
        let Location::Url(url) = &self.location else { return Ok(()) };
        wait_for(async || Ok(database::connect(url, 1).await?)).await.map(drop)
    }

    /// Refuses a data folder that has no site, for a command that must not make one.
    pub fn require_site(&self) -> Result<(), Failure> {
        match &self.location {
            Location::Folder(folder) if !Server::has_data(folder) => Err(Failure::usage(format!(
                "there is no site in {}; give the --data or --database-url of `parlour up`",
                folder.parent().unwrap_or(folder).display()
            ))),
            _ => Ok(()),
        }
    }

    /// Does `work` on a migrated database that no other `parlour up` is using.
    pub async fn with_own_database(
        &self,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.with_own_server(async |url| self.with_pool(url, work).await).await
    }

    /// Does `work` on a migrated database, beside a running `parlour up` if there is one.
    pub async fn with_shared_database(
        &self,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.with_shared_server(async |url| self.with_pool(url, work).await).await
    }

    /// Does `work` with the URL of a database as it is, beside a running `parlour up` if there is one.
    pub async fn with_shared_server(
        &self,
        work: impl AsyncFnOnce(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if let Location::Folder(folder) = &self.location
            && let Some(url) = Server::running_url(folder)
        {
            return work(&url).await;
        }
        self.with_own_server(work).await
    }

    /// Does `work` with the URL of a database as it is. A private server is kept running meanwhile,
    /// and `work` is given up with it.
    pub async fn with_own_server(
        &self,
        work: impl AsyncFnOnce(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let server = match &self.location {
            Location::Url(url) => return work(url).await,
            Location::Folder(folder) => Server::start(folder).await.map_err(anyhow::Error::from)?,
        };
        let result = tokio::select! {
            result = work(server.url()) => result,
            lost = server.supervise() => Err(anyhow::Error::from(lost).into()),
        };
        let stopped = server.stop().await.context("Postgres did not stop cleanly");
        result.and(stopped.map_err(Failure::from))
    }

    /// A pool on a server that keeps what it commits.
    pub async fn connect(&self, url: &str) -> anyhow::Result<PgPool> {
        Ok(self.settings.connect(url).await?)
    }

    async fn with_pool(
        &self,
        url: &str,
        work: impl AsyncFnOnce(PgPool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let pool = self.connect(url).await?;
        database::migrate_if_behind(&pool).await.map_err(anyhow::Error::from)?;
        let result = work(pool.clone()).await;
        pool.close().await;
        result
    }
}
