//! Connecting to Postgres, and keeping its schemas up to date.

mod migrations;
mod roles;

use std::env;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use parlour_concurrency::prepare_session;
pub use parlour_concurrency::within;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};

pub use self::migrations::{check_schema, migrate, migrate_if_behind};
pub use self::roles::Roles;
use crate::{Secret, Service};

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const RELEASE_TIMEOUT: Duration = Duration::from_secs(2);
/// Well within the time that the gateway allows a health check.
const PROBE_TIMEOUT: Duration = Duration::from_millis(1500);
const STATEMENT_TIMEOUT: &str = "10s";
/// A replica that freezes or vanishes in a transaction would hold up the others with its locks.
const IDLE_TRANSACTION_TIMEOUT: &str = "15s";
/// For one step of background work, which is safe to cut short and to begin again.
pub(crate) const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(60);
/// A connection used more recently than this is not pinged first, which saves a round trip.
const TRUSTED_IDLE_TIME: Duration = Duration::from_millis(250);

/// Which Postgres to use.
#[derive(Clone, Debug, clap::Args)]
pub struct DatabaseSettings {
    /// The Postgres to use, as postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(long, env = "PARLOUR_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<Secret>,

    /// The most connections that this process opens to Postgres
    #[arg(long, env = "PARLOUR_DATABASE_POOL_SIZE", value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub database_pool_size: u32,

    /// Accept a Postgres that has fsync off, whose data a power cut can ruin. Only for tests
    #[arg(long, env = "PARLOUR_TEST_DATABASE", value_parser = BoolishValueParser::new())]
    pub test_database: bool,
}

impl DatabaseSettings {
    /// The URL, if it is set and well formed.
    pub fn url(&self) -> Result<&str, DatabaseError> {
        let url = self.database_url.as_ref().ok_or(DatabaseError::NoUrl)?.expose();
        parse(url).map(|_| url)
    }

    /// [Connects](connect) to the server at `url`, unless it may lose what it has committed.
    pub async fn connect(&self, url: &str) -> Result<PgPool, DatabaseError> {
        let pool = connect(url, self.database_pool_size).await?;
        let is_durable = sqlx::query_scalar("select current_setting('fsync')::boolean");
        let is_durable: bool = is_durable.fetch_one(&pool).await.map_err(|cause| {
            DatabaseError::Connect { address: address(&pool.connect_options()), cause }
        })?;
        if is_durable || self.test_database { Ok(pool) } else { Err(DatabaseError::NoFsync) }
    }
}

/// Why the database can't be used. It never holds the URL's password.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    /// No URL was given.
    #[error("PARLOUR_DATABASE_URL is not set")]
    NoUrl,
    /// The URL is malformed.
    #[error("PARLOUR_DATABASE_URL must have the form postgres://USER:PASSWORD@HOST/DATABASE")]
    BadUrl,
    /// Postgres did not answer, or refused us.
    #[error("can't connect to Postgres at {address}: {cause}")]
    Connect {
        /// The host and port, or the socket's folder.
        address: String,
        /// What went wrong.
        cause: sqlx::Error,
    },
    /// The server does not wait for its disk.
    #[error(
        "this Postgres has fsync off, so a power cut can lose moves and ruin the database. Turn \
         fsync on or, if this is a test, set PARLOUR_TEST_DATABASE=true"
    )]
    NoFsync,
    /// A migration failed.
    #[error("can't migrate the {schema} schema: {cause}")]
    Migrate {
        /// The folder of `migrations/` that it is in.
        schema: &'static str,
        /// What went wrong.
        cause: sqlx::migrate::MigrateError,
    },
    /// The services' roles could not be made, or given their rights.
    #[error("can't set up the services' roles, which takes the schemas' owner and CREATEROLE: {0}")]
    Roles(sqlx::Error),
    /// A role has another password, and the database's owner may not change that.
    #[error(
        "the role {role} has another password, which {owner} may not change. As a superuser, run: \
         GRANT {role} TO \"{owner}\" WITH ADMIN OPTION"
    )]
    RolePassword {
        /// The service's role.
        role: String,
        /// The role that migrates.
        owner: String,
    },
    /// The history of migrations could not be read.
    #[error("can't read the version of the database's schema: {0}")]
    History(sqlx::Error),
    /// The schema is older than this program.
    #[error("the database's {0} schema is behind this version of Parlour; run `parlour migrate`")]
    Behind(Service),
    /// The schema has been changed in a way that this program can't work with.
    #[error(
        "the database is too new for this version of Parlour: its {schema} schema has the \
         migration {migration}. Run the newer version, or restore a backup from before it"
    )]
    Ahead {
        /// The service that the schema belongs to.
        schema: Service,
        /// The migration's number and topic.
        migration: String,
    },
}

/// Opens a pool of up to `size` connections, on which no statement is endless.
pub async fn connect(url: &str, size: u32) -> Result<PgPool, DatabaseError> {
    let options = parse(url)?.options([
        ("statement_timeout", STATEMENT_TIMEOUT),
        ("idle_in_transaction_session_timeout", IDLE_TRANSACTION_TIMEOUT),
    ]);
    // A pool retries in silence and reports only a time-out; one plain attempt gives the cause.
    probe(&options)
        .await
        .map_err(|cause| DatabaseError::Connect { address: address(&options), cause })?;
    Ok(PgPoolOptions::new()
        .max_connections(size.max(1))
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(|connection, _| Box::pin(prepare_session(connection)))
        .test_before_acquire(false)
        .before_acquire(|connection, usage| {
            Box::pin(async move {
                if usage.idle_for > TRUSTED_IDLE_TIME {
                    within(RELEASE_TIMEOUT, connection.ping()).await?;
                }
                Ok(true)
            })
        })
        .after_release(|connection, _| Box::pin(is_worth_keeping(connection)))
        .connect_lazy_with(options))
}

/// Whether the database answers now.
pub(crate) async fn answers(pool: &PgPool) -> bool {
    within(PROBE_TIMEOUT, sqlx::query("select").execute(pool)).await.is_ok()
}

/// Bounds one step of background work, which has no caller to give up on it.
pub async fn with_timeout<T, E: From<sqlx::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    within(BACKGROUND_TIMEOUT, work).await
}

/// After a failover the old primary may be read-only or silent, and it takes a new connection to
/// find its successor. The pool's own check would wait for ever on a silent one.
async fn is_worth_keeping(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let is_writable = sqlx::query_scalar("select current_setting('transaction_read_only') = 'off'");
    within(RELEASE_TIMEOUT, is_writable.fetch_one(connection)).await
}

fn parse(url: &str) -> Result<PgConnectOptions, DatabaseError> {
    let url = url.trim();
    if !matches!(url.split_once("://"), Some(("postgres" | "postgresql", _))) {
        return Err(DatabaseError::BadUrl);
    }
    let options: PgConnectOptions = url.parse().map_err(|_| DatabaseError::BadUrl)?;
    // The clients of Redis and SMTP trust the authorities in SSL_CERT_FILE, so this one does too.
    let names_its_own = url.contains("sslrootcert=") || env::var_os("PGSSLROOTCERT").is_some();
    Ok(match env::var_os("SSL_CERT_FILE") {
        Some(file) if !names_its_own => options.ssl_root_cert(file),
        _ => options,
    })
}

async fn probe(options: &PgConnectOptions) -> sqlx::Result<()> {
    within(ACQUIRE_TIMEOUT, options.connect()).await?.close().await
}

fn address(options: &PgConnectOptions) -> String {
    match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    }
}
