//! What the writes of all tables have in common.

use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{PgConnection, PgPool, PgTransaction, Postgres};
use uuid::Uuid;

use crate::error::{Error, Result};

/// Begins a transaction that waits for every other which writes for one of these players. That
/// keeps a mailbox's positions in commit order, and makes rate limits exact.
pub(crate) async fn lock(pool: &PgPool, players: &[Uuid]) -> sqlx::Result<PgTransaction<'static>> {
    let mut transaction = pool.begin().await?;
    // Everyone locks in the same order, so two people who write to each other can't deadlock.
    sqlx::query(
        "SELECT pg_advisory_xact_lock(key) FROM (
             SELECT hashtextextended('messaging.' || id, 0) AS key
             FROM unnest($1::uuid[]) AS id ORDER BY key) AS keys",
    )
    .bind(players)
    .execute(&mut *transaction)
    .await?;
    Ok(transaction)
}

/// As [`lock`], but refuses if one of the players has been erased.
pub(crate) async fn begin(pool: &PgPool, players: &[Uuid]) -> Result<PgTransaction<'static>> {
    let mut transaction = lock(pool, players).await?;
    let erased = sqlx::query("SELECT FROM messaging.erased_players WHERE player_id = ANY($1)");
    match erased.bind(players).fetch_optional(&mut *transaction).await? {
        Some(_) => Err(Error::PlayerNotFound),
        None => Ok(transaction),
    }
}

/// Runs `insert`, which does nothing if its id is taken, and says whether the row is new. If it is
/// not, `same` must find it: the call is then a retry of one that went through.
pub(crate) async fn insert_once(
    connection: &mut PgConnection,
    insert: Query<'_, Postgres, PgArguments>,
    same: Query<'_, Postgres, PgArguments>,
) -> Result<bool> {
    if insert.execute(&mut *connection).await?.rows_affected() == 1 {
        return Ok(true);
    }
    same.fetch_optional(connection).await?.map(|_| false).ok_or(Error::IdTaken)
}

/// A statement that deletes some of the rows that meet a condition: few enough to keep it well
/// within the statement time-out.
macro_rules! delete_batch {
    ($table:literal, $condition:literal) => {
        concat!(
            "DELETE FROM messaging.",
            $table,
            " WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM messaging.",
            $table,
            " WHERE ",
            $condition,
            " LIMIT 1000 FOR UPDATE))"
        )
    };
}
pub(crate) use delete_batch;

/// Repeats a [`delete_batch`], in which `$1` is `value`, until no row is left.
pub(crate) async fn delete_all<T>(pool: &PgPool, delete: &'static str, value: T) -> sqlx::Result<()>
where
    T: for<'q> sqlx::Encode<'q, Postgres> + sqlx::Type<Postgres> + Copy + Send,
{
    while sqlx::query(delete).bind(value).execute(pool).await?.rows_affected() > 0 {}
    Ok(())
}
