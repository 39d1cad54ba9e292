//! The appender's connection. It has one of its own, so that readers can't crowd out moves.

use std::time::Duration;

use parlour_concurrency::{prepare_session, within};
use sqlx::postgres::{PgConnectOptions, PgDatabaseError, PgSeverity};
use sqlx::{Connection, Executor, PgConnection};

use super::Append;
use super::statement::{self, Mode};
use super::telemetry::Instruments;
use crate::Fence;

/// Postgres gives up before we do, so that abandoned statements don't pile up there. The plan is
/// made once, and must not depend on how small the tables were at the time.
const SETTINGS: &str = "set statement_timeout = '4s';
                        set lock_timeout = '1s';
                        set plan_cache_mode = force_generic_plan;
                        set enable_seqscan = off";
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Link {
    options: PgConnectOptions,
    connection: Option<PgConnection>,
    instruments: Instruments,
}

impl Link {
    pub fn new(options: PgConnectOptions, instruments: Instruments) -> Self {
        Self { options, connection: None, instruments }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    /// Stores the appends whose fences hold, and says for each whether it did.
    pub async fn store(&mut self, appends: &[Append], mode: Mode) -> sqlx::Result<Vec<bool>> {
        let commit = self.instruments.begin(appends.iter().map(|append| &append.caller));
        let store = async {
            let mut connection = self.take().await?;
            let result = statement::store(&mut connection, appends, mode).await;
            self.keep_if_sound(connection, result)
        };
        let result = within(TIMEOUT, store).await;
        self.instruments.end(commit, result.is_ok());
        result
    }

    pub async fn is_current(&mut self, fence: Fence) -> sqlx::Result<bool> {
        let check = async {
            let mut connection = self.take().await?;
            let result = fence.is_current(&mut connection).await;
            self.keep_if_sound(connection, result)
        };
        within(TIMEOUT, check).await
    }

    async fn take(&mut self) -> sqlx::Result<PgConnection> {
        if let Some(connection) = self.connection.take() {
            return Ok(connection);
        }
        let mut connection = PgConnection::connect_with(&self.options).await?;
        connection.execute(SETTINGS).await?;
        prepare_session(&mut connection).await?;
        Ok(connection)
    }

    fn keep_if_sound<T>(
        &mut self,
        connection: PgConnection,
        result: sqlx::Result<T>,
    ) -> sqlx::Result<T> {
        if result.as_ref().err().is_none_or(leaves_it_usable) {
            self.connection = Some(connection);
        }
        result
    }
}

/// Whether only the statement was refused. After a failover the old primary may live on
/// read-only, and it takes a new connection to find its successor.
fn leaves_it_usable(error: &sqlx::Error) -> bool {
    const READ_ONLY: &str = "25006";
    let refusal = error.as_database_error().and_then(|e| e.try_downcast_ref::<PgDatabaseError>());
    refusal.is_some_and(|e| e.severity() == PgSeverity::Error && e.code() != READ_ONLY)
}
