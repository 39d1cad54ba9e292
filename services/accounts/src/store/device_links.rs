//! Guests' links to another device. One is made or used only while its player's row is locked.

use parlour_platform::{Caller, secret};
use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::player::Player;

/// Stores a link in place of the caller's last one.
pub async fn replace(
    tx: &mut PgConnection,
    maker: &Caller,
    token: &str,
    expires_at: OffsetDateTime,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO accounts.device_links (player_id, session_id, digest, expires_at)
         VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET (session_id, digest, expires_at) = ($2, $3, $4)",
    );
    let query = query.bind(maker.id).bind(maker.session).bind(secret::digest(token));
    query.bind(expires_at).execute(tx).await.map(drop)
}

/// The guest who made a link, while the link is good.
pub async fn maker(
    db: impl PgExecutor<'_>,
    token: &str,
    now: OffsetDateTime,
) -> sqlx::Result<Option<Player>> {
    let query =
        "SELECT players.* FROM accounts.device_links JOIN accounts.players ON id = player_id
                 WHERE digest = $1 AND expires_at > $2 AND password_hash IS NULL";
    sqlx::query_as(query).bind(secret::digest(token)).bind(now).fetch_optional(db).await
}

pub async fn delete(tx: &mut PgConnection, player: Uuid) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.device_links WHERE player_id = $1";
    sqlx::query(query).bind(player).execute(tx).await.map(drop)
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.device_links WHERE expires_at <= $1";
    sqlx::query(query).bind(now).execute(db).await.map(drop)
}
