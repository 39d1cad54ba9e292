//! Sessions. One changes only while its player's row is locked.

use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

/// A row of `accounts.sessions`, which explains the fields.
#[derive(sqlx::FromRow)]
pub struct Session {
    pub id: Uuid,
    pub player_id: Uuid,
    pub family_digest: [u8; 32],
    pub token_digest: [u8; 32],
    pub previous_digest: Option<[u8; 32]>,
    pub salt: Uuid,
    pub created_at: OffsetDateTime,
    pub rotated_at: OffsetDateTime,
}

pub async fn save(tx: &mut PgConnection, session: &Session) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO accounts.sessions (id, player_id, family_digest, created_at,
                                        token_digest, previous_digest, salt, rotated_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (id) DO UPDATE
         SET (token_digest, previous_digest, salt, rotated_at) = ($5, $6, $7, $8)",
    )
    .bind(session.id)
    .bind(session.player_id)
    .bind(session.family_digest)
    .bind(session.created_at)
    .bind(session.token_digest)
    .bind(session.previous_digest)
    .bind(session.salt)
    .bind(session.rotated_at)
    .execute(tx)
    .await?;
    Ok(())
}

pub async fn by_family(tx: &mut PgConnection, digest: [u8; 32]) -> sqlx::Result<Option<Session>> {
    let query = "SELECT * FROM accounts.sessions WHERE family_digest = $1";
    sqlx::query_as(query).bind(digest).fetch_optional(tx).await
}

/// The most recently used first.
pub async fn of_player(db: impl PgExecutor<'_>, player: Uuid) -> sqlx::Result<Vec<Session>> {
    let query = "SELECT * FROM accounts.sessions WHERE player_id = $1 ORDER BY rotated_at DESC";
    sqlx::query_as(query).bind(player).fetch_all(db).await
}

pub async fn delete(tx: &mut PgConnection, id: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM accounts.sessions WHERE id = $1").bind(id).execute(tx).await.map(drop)
}

pub async fn delete_all(tx: &mut PgConnection, player: Uuid) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.sessions WHERE player_id = $1";
    sqlx::query(query).bind(player).execute(tx).await.map(drop)
}

/// Deletes up to `limit` sessions unused since `cutoff`, or a guest's since the earlier
/// `guest_cutoff`, and says how many.
pub async fn delete_unused(
    db: &PgPool,
    cutoff: OffsetDateTime,
    guest_cutoff: OffsetDateTime,
    limit: i64,
) -> sqlx::Result<u64> {
    let query = sqlx::query(
        "DELETE FROM accounts.sessions WHERE id IN (
             SELECT s.id FROM accounts.sessions s JOIN accounts.players p ON p.id = player_id
             WHERE rotated_at <= $1 AND (rotated_at <= $2 OR password_hash IS NOT NULL)
             LIMIT $3 FOR UPDATE OF s SKIP LOCKED)",
    );
    Ok(query.bind(cutoff).bind(guest_cutoff).bind(limit).execute(db).await?.rows_affected())
}
