//! The service's SQL.

pub(crate) mod blocks;
pub(crate) mod pair;
pub(crate) mod presence;
pub(crate) mod relations;

use sqlx::PgConnection;
use uuid::Uuid;

pub(crate) type Result<T> = std::result::Result<T, crate::error::Error>;

/// Waits for every other transaction that changes what holds for one of two players.
async fn lock_players(transaction: &mut PgConnection, one: Uuid, other: Uuid) -> Result<()> {
    // Always in the same order, so that no two transactions wait for each other.
    for player in [one.min(other), one.max(other)] {
        sqlx::query("select pg_advisory_xact_lock(hashtextextended('friends' || $1::text, 0))")
            .bind(player)
            .execute(&mut *transaction)
            .await?;
    }
    Ok(())
}
