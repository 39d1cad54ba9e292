//! API tokens. One comes or goes only while its player's row is locked.

use parlour_api::common::Scope;
use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

/// A row of `accounts.api_tokens`.
#[derive(sqlx::FromRow)]
pub struct ApiToken {
    pub id: Uuid,
    pub player_id: Uuid,
    pub request_id: Uuid,
    pub digest: [u8; 32],
    pub name: String,
    pub scopes: Vec<String>,
    pub created_at: OffsetDateTime,
    pub expires_at: OffsetDateTime,
    pub used_at: Option<OffsetDateTime>,
}

impl ApiToken {
    /// A scope that only a newer version knows allows nothing here.
    pub fn known_scopes(&self) -> impl Iterator<Item = Scope> {
        self.scopes.iter().filter_map(|name| Scope::from_str_name(name))
    }
}

pub async fn add(tx: &mut PgConnection, token: &ApiToken) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO accounts.api_tokens
             (id, player_id, request_id, digest, name, scopes, created_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(token.id)
    .bind(token.player_id)
    .bind(token.request_id)
    .bind(token.digest)
    .bind(&token.name)
    .bind(&token.scopes)
    .bind(token.created_at)
    .bind(token.expires_at)
    .execute(tx)
    .await?;
    Ok(())
}

/// The newest first.
pub async fn of_player(db: impl PgExecutor<'_>, player: Uuid) -> sqlx::Result<Vec<ApiToken>> {
    let query =
        "SELECT * FROM accounts.api_tokens WHERE player_id = $1 ORDER BY created_at DESC, id";
    sqlx::query_as(query).bind(player).fetch_all(db).await
}

/// The token with this digest, unless it has expired. It counts as used now.
pub async fn mark_used(
    db: &PgPool,
    digest: [u8; 32],
    now: OffsetDateTime,
) -> sqlx::Result<Option<ApiToken>> {
    let query = "UPDATE accounts.api_tokens SET used_at = $2
                 WHERE digest = $1 AND expires_at > $2 RETURNING *";
    sqlx::query_as(query).bind(digest).bind(now).fetch_optional(db).await
}

/// Says whether the player had such a token.
pub async fn delete(tx: &mut PgConnection, player: Uuid, id: Uuid) -> sqlx::Result<bool> {
    let query = "DELETE FROM accounts.api_tokens WHERE player_id = $1 AND id = $2";
    Ok(sqlx::query(query).bind(player).bind(id).execute(tx).await?.rows_affected() == 1)
}
