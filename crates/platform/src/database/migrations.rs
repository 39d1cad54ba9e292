//! Each folder of `migrations/` is a schema, which holds its own history.

use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::PgPoolOptions;
use sqlx::{PgPool, SqlStr};

use super::DatabaseError;
use crate::Service;

struct Script {
    schema: &'static str,
    version: i64,
    topic: &'static str,
    sql: &'static str,
}

/// Sorted by schema.
const SCRIPTS: &[Script] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

/// Every query on a table queues behind a migration that waits for it, so a migration soon gives
/// way, and tries again.
const LOCK_TIMEOUT: &str = "500ms";
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// Begins the topic of a migration after which older programs must not run.
const BREAKING: &str = "breaking_";

const INSUFFICIENT_PRIVILEGE: &str = "42501";
const LOCK_NOT_AVAILABLE: &str = "55P03";
const UNDEFINED_TABLE: &str = "42P01";

/// Applies the migrations that the database lacks. Processes that call it at once take turns.
pub async fn migrate(pool: &PgPool) -> Result<(), DatabaseError> {
    let limits = [("statement_timeout", "0"), ("lock_timeout", LOCK_TIMEOUT)];
    let options = (*pool.connect_options()).clone().options(limits);
    loop {
        // A connection of its own: a migration may take long, and closing the connection frees
        // the lock even after a failure.
        let patient = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
        let outcome = migrate_schemas(&patient).await;
        patient.close().await;
        match outcome {
            Err(
                DatabaseError::Migrate {
                    cause: MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _),
                    ..
                }
                | DatabaseError::History(cause),
            ) if has_code(&cause, LOCK_NOT_AVAILABLE) => {
                tracing::info!("the migration waits for a lock");
                tokio::time::sleep(RETRY_DELAY).await;
            }
            outcome => return outcome,
        }
    }
}

/// Migrates only if a schema that this role may read is behind, so that a service's own role can
/// use a database that is up to date.
pub async fn migrate_if_behind(pool: &PgPool) -> Result<(), DatabaseError> {
    let mut refusals = Vec::new();
    for service in Service::behind_gateway() {
        match check_schema(pool, service).await {
            Err(DatabaseError::Behind(_)) => return migrate(pool).await,
            Err(DatabaseError::History(cause)) if has_code(&cause, INSUFFICIENT_PRIVILEGE) => {
                refusals.push(DatabaseError::History(cause));
            }
            checked => checked?,
        }
    }
    let reads_none = refusals.len() == Service::behind_gateway().count();
    refusals.pop().filter(|_| reads_none).map_or(Ok(()), Err)
}

async fn migrate_schemas(pool: &PgPool) -> Result<(), DatabaseError> {
    for service in Service::behind_gateway() {
        match check_schema(pool, service).await {
            Err(DatabaseError::Behind(_)) => {}
            checked => checked?,
        }
    }
    let schemas: Vec<_> = SCRIPTS.chunk_by(|a, b| a.schema == b.schema).collect();
    for scripts in schemas {
        let schema = scripts[0].schema;
        let mut migrator = Migrator::with_migrations(scripts.iter().map(migration).collect());
        migrator.create_schema(schema);
        migrator.dangerous_set_table_name(format!("{schema}.migrations"));
        // After a rollback, the database is ahead of the program.
        migrator.set_ignore_missing(true);
        migrator.run(pool).await.map_err(|cause| DatabaseError::Migrate { schema, cause })?;
    }
    Ok(())
}

/// Checks that every migration of the service's schema has been applied. A newer schema passes
/// unless it says that it is breaking, since old replicas keep serving during an upgrade.
pub async fn check_schema(pool: &PgPool, service: Service) -> Result<(), DatabaseError> {
    let Some(query) = select_history(service) else { return Ok(()) };
    let applied: Vec<(i64, String)> = match sqlx::query_as(query).fetch_all(pool).await {
        Ok(versions) => versions,
        Err(error) if has_code(&error, UNDEFINED_TABLE) => Vec::new(),
        Err(error) => return Err(DatabaseError::History(error)),
    };
    let mut needed = SCRIPTS.iter().filter(|script| script.schema == service.name());
    let is_known = |version: i64| needed.clone().any(|script| script.version == version);
    let mut newer = applied.iter().filter(|(version, _)| !is_known(*version));
    if let Some((version, topic)) = newer.find(|(_, topic)| topic.starts_with(BREAKING)) {
        let migration = format!("{version:04}_{topic}");
        Err(DatabaseError::Ahead { schema: service, migration })
    } else if needed.all(|script| applied.iter().any(|(version, _)| *version == script.version)) {
        Ok(())
    } else {
        Err(DatabaseError::Behind(service))
    }
}

/// The query for the migrations that a service's schema has had. The gateway has no schema.
fn select_history(service: Service) -> Option<&'static str> {
    macro_rules! select_history {
        ($schema:literal) => {
            concat!("SELECT version, description FROM ", $schema, ".migrations WHERE success")
        };
    }
    Some(match service {
        Service::Accounts => select_history!("accounts"),
        Service::Verification => select_history!("verification"),
        Service::Rooms => select_history!("rooms"),
        Service::Friends => select_history!("friends"),
        Service::Messaging => select_history!("messaging"),
        Service::Lobby => select_history!("lobby"),
        Service::Experiments => select_history!("experiments"),
        Service::Studio => select_history!("studio"),
        Service::Gateway => return None,
    })
}

fn has_code(error: &sqlx::Error, code: &str) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|found| found == code)
}

fn migration(script: &Script) -> Migration {
    let sql = SqlStr::from_static(script.sql);
    Migration::new(script.version, script.topic.into(), MigrationType::Simple, sql, false)
}
