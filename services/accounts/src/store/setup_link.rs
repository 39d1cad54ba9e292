//! The link that makes the first admin. Whatever makes an admin deletes it.

use parlour_platform::secret;
use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;

/// A condition on the link's row, given its digest and the time.
macro_rules! is_good {
    () => {
        "digest = $1 AND expires_at > $2
         AND NOT EXISTS (SELECT FROM accounts.players WHERE is_admin)"
    };
}

/// Stores a link in place of any earlier one, unless the site has an admin. Says whether it did.
pub async fn replace(db: &PgPool, token: &str, expires_at: OffsetDateTime) -> sqlx::Result<bool> {
    let query = "INSERT INTO accounts.setup_link (digest, expires_at)
                 SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM accounts.players WHERE is_admin)
                 ON CONFLICT (only_row) DO UPDATE SET (digest, expires_at) = ($1, $2)";
    let done = sqlx::query(query).bind(secret::digest(token)).bind(expires_at).execute(db).await?;
    Ok(done.rows_affected() > 0)
}

pub async fn is_good(db: &PgPool, token: &str, now: OffsetDateTime) -> sqlx::Result<bool> {
    let query = concat!("SELECT EXISTS (SELECT FROM accounts.setup_link WHERE ", is_good!(), ")");
    sqlx::query_scalar(query).bind(secret::digest(token)).bind(now).fetch_one(db).await
}

/// Uses the link up, if it is good. A second caller waits for the row's lock, and then finds no row.
pub async fn spend(tx: &mut PgConnection, token: &str, now: OffsetDateTime) -> sqlx::Result<bool> {
    let query = concat!("DELETE FROM accounts.setup_link WHERE ", is_good!());
    let done = sqlx::query(query).bind(secret::digest(token)).bind(now).execute(tx).await?;
    Ok(done.rows_affected() > 0)
}

pub async fn delete(db: impl PgExecutor<'_>) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM accounts.setup_link").execute(db).await.map(drop)
}
