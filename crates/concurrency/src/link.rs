//! The connection of group commits, so that readers can't crowd their writes out.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgDatabaseError, PgSeverity};
use sqlx::{Connection, Executor, PgConnection, PgPool};
use tokio::sync::Mutex;

use crate::{prepare_session, within};

/// Postgres gives up before we do, so that abandoned statements don't pile up there. A plan is made
/// once, and must find every row by its key however small the tables were at the time.
const SETTINGS: &str = "set statement_timeout = '4s';
                        set lock_timeout = '1s';
                        set plan_cache_mode = force_generic_plan;
                        set enable_seqscan = off;
                        set enable_hashjoin = off;
                        set enable_mergejoin = off;
                        set jit = off";
const TIMEOUT: Duration = Duration::from_secs(5);

/// One connection, which is made when it is needed and dropped when it is in doubt. Clones take
/// turns on it.
#[derive(Clone, Debug)]
pub struct Link {
    options: Arc<PgConnectOptions>,
    connection: Arc<Mutex<Option<PgConnection>>>,
}

impl Link {
    /// A connection like those of `pool`.
    pub fn beside(pool: &PgPool) -> Self {
        Self { options: pool.connect_options(), connection: Arc::default() }
    }

    /// Does some work on the connection, and gives up after five seconds.
    pub async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> sqlx::Result<T>,
    ) -> sqlx::Result<T> {
        let mut kept = self.connection.lock().await;
        within(TIMEOUT, async {
            let mut connection = match kept.take() {
                Some(connection) => connection,
                None => Box::pin(connect(&self.options)).await?,
            };
            let result = work(&mut connection).await;
            if result.as_ref().err().is_none_or(is_refusal) {
                *kept = Some(connection);
            }
            result
        })
        .await
    }
}

async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let mut connection = PgConnection::connect_with(options).await?;
    connection.execute(SETTINGS).await?;
    prepare_session(&mut connection).await?;
    Ok(connection)
}

/// Whether only the statement was refused, which leaves the connection usable. After a failover the
/// old primary may live on read-only, and it takes a new connection to find its successor.
pub fn is_refusal(error: &sqlx::Error) -> bool {
    const READ_ONLY: &str = "25006";
    let refusal = error.as_database_error().and_then(|e| e.try_downcast_ref::<PgDatabaseError>());
    refusal.is_some_and(|e| e.severity() == PgSeverity::Error && e.code() != READ_ONLY)
}
