//! Mailed links. Only the digest of a token is kept.

use parlour_platform::secret;
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::mail::{Proof, Purpose};

pub async fn add(
    db: &PgPool,
    token: &str,
    player: Uuid,
    proof: Proof,
    now: OffsetDateTime,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO verification.links (token_digest, purpose, player_id, stamp, expires_at)
         VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(secret::digest(token))
    .bind(proof.purpose)
    .bind(player)
    .bind(i64::from(proof.stamp))
    .bind(now + proof.purpose.lifetime())
    .execute(db)
    .await?;
    Ok(())
}

/// The player and stamp of a link that has this purpose and has not expired.
pub async fn find(
    db: &PgPool,
    token: &str,
    purpose: Purpose,
    now: OffsetDateTime,
) -> sqlx::Result<Option<(Uuid, u32)>> {
    let query = "SELECT player_id, stamp FROM verification.links
                 WHERE token_digest = $1 AND purpose = $2 AND expires_at > $3";
    let query = sqlx::query_as(query).bind(secret::digest(token)).bind(purpose).bind(now);
    let found: Option<(Uuid, i64)> = query.fetch_optional(db).await?;
    Ok(found.and_then(|(player, stamp)| Some((player, stamp.try_into().ok()?))))
}

pub async fn delete(db: &PgPool, token: &str) -> sqlx::Result<()> {
    let query = "DELETE FROM verification.links WHERE token_digest = $1";
    sqlx::query(query).bind(secret::digest(token)).execute(db).await.map(drop)
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM verification.links WHERE expires_at <= $1";
    sqlx::query(query).bind(now).execute(db).await.map(drop)
}
