//! The keys that sign and check access tokens.

use std::time::Duration;

use parlour_platform::auth::PublicKey;
use parlour_platform::secret;
use sqlx::PgPool;

/// The stored signing key. Of replicas that find none, the first to write one wins.
pub async fn signing_seed(db: &PgPool) -> sqlx::Result<[u8; 32]> {
    sqlx::query("INSERT INTO accounts.signing_key (seed) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(secret::random_bytes::<32>())
        .execute(db)
        .await?;
    sqlx::query_scalar("SELECT seed FROM accounts.signing_key").fetch_one(db).await
}

/// Has the key trusted from now for this long.
pub async fn trust(db: &PgPool, key: &PublicKey, period: Duration) -> sqlx::Result<()> {
    let upsert = "INSERT INTO accounts.public_keys (id, bytes, trusted_until)
                  VALUES ($1, $2, now() + $3)
                  ON CONFLICT (id) DO UPDATE SET trusted_until = excluded.trusted_until";
    sqlx::query(upsert).bind(&key.id).bind(key.bytes).bind(period).execute(db).await.map(drop)
}

/// The keys that are trusted now.
pub async fn trusted(db: &PgPool) -> sqlx::Result<Vec<PublicKey>> {
    let select = "SELECT id, bytes FROM accounts.public_keys WHERE trusted_until > now()";
    let rows = sqlx::query_as(select).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(id, bytes)| PublicKey { id, bytes }).collect())
}
