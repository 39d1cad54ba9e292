//! Each folder of `migrations/` is a schema, which holds its own history.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, PgPool, SqlStr};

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

const UNDEFINED_TABLE: &str = "42P01";

/// Applies the migrations that the database lacks. Processes that call it at once take turns.
pub async fn migrate(pool: &PgPool) -> Result<(), DatabaseError> {
    // A connection of its own: a migration, or the wait for another's, may take long, and closing
    // the connection frees the lock even after a failure.
    let options = (*pool.connect_options()).clone().options([("statement_timeout", "0")]);
    let patient = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
    let outcome = migrate_schemas(&patient).await;
    patient.close().await;
    outcome
}

async fn migrate_schemas(pool: &PgPool) -> Result<(), DatabaseError> {
    let schemas: Vec<_> = SCRIPTS.chunk_by(|a, b| a.schema == b.schema).collect();
    for scripts in schemas {
        let schema = scripts[0].schema;
        let mut migrator = Migrator::with_migrations(scripts.iter().map(migration).collect());
        migrator.create_schema(schema);
        migrator.dangerous_set_table_name(history_table(schema));
        // After a rollback, the database is ahead of the program.
        migrator.set_ignore_missing(true);
        migrator.run(pool).await.map_err(|cause| DatabaseError::Migrate { schema, cause })?;
    }
    Ok(())
}

/// Checks that every migration of the service's schema has been applied. A newer schema passes,
/// since old replicas keep serving during an upgrade.
pub async fn check_schema(pool: &PgPool, service: Service) -> Result<(), DatabaseError> {
    let query = format!("SELECT version FROM {} WHERE success", history_table(service.name()));
    let applied: Vec<i64> = match sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(pool).await {
        Ok(versions) => versions,
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(UNDEFINED_TABLE) => {
            Vec::new()
        }
        Err(error) => return Err(DatabaseError::History(error)),
    };
    let mut needed = SCRIPTS.iter().filter(|script| script.schema == service.name());
    if needed.all(|script| applied.contains(&script.version)) {
        Ok(())
    } else {
        Err(DatabaseError::Behind(service))
    }
}

fn history_table(schema: &str) -> String {
    format!("{schema}.migrations")
}

fn migration(script: &Script) -> Migration {
    let sql = SqlStr::from_static(script.sql);
    Migration::new(script.version, script.topic.into(), MigrationType::Simple, sql, false)
}
