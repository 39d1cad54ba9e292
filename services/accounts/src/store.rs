//! Every query on the `accounts` schema. Expiry goes by Postgres's clock, which replicas share.

use std::time::Duration;

use parlour_platform::{Caller, secret};
use sqlx::PgPool;
use uuid::Uuid;

/// A session ends when it has not been used for this long.
const SESSION_LIFETIME: Duration = Duration::from_hours(90 * 24);

/// Sessions deleted by one statement, which keeps it well within the statement time-out.
const SWEEP_BATCH: u32 = 1000;

#[derive(Clone)]
pub struct Store {
    pool: PgPool,
}

impl Store {
    pub fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// Adds a player and their first session, both or neither.
    pub async fn add_guest(&self, guest: &Caller, refresh_token: &str) -> sqlx::Result<()> {
        sqlx::query(
            "WITH guest AS (INSERT INTO accounts.players (id, name) VALUES ($1, $2) RETURNING id)
             INSERT INTO accounts.sessions (token_digest, player_id, expires_at)
             SELECT $3, id, now() + $4 FROM guest",
        )
        .bind(guest.id)
        .bind(&guest.name)
        .bind(secret::digest(refresh_token))
        .bind(SESSION_LIFETIME)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Extends a session that has not expired, and gives its player.
    pub async fn renew_session(&self, refresh_token: &str) -> sqlx::Result<Option<Caller>> {
        let row = sqlx::query_as(
            "UPDATE accounts.sessions SET expires_at = now() + $2
             FROM accounts.players
             WHERE token_digest = $1 AND expires_at > now() AND players.id = player_id
             RETURNING players.id, players.name",
        )
        .bind(secret::digest(refresh_token))
        .bind(SESSION_LIFETIME)
        .fetch_optional(&self.pool)
        .await?;
        Ok(row.map(player))
    }

    /// Gives the renamed player, if there is one.
    pub async fn rename(&self, id: Uuid, name: &str) -> sqlx::Result<Option<Caller>> {
        let row = sqlx::query_as(
            "UPDATE accounts.players SET name = $2 WHERE id = $1 RETURNING id, name",
        )
        .bind(id)
        .bind(name)
        .fetch_optional(&self.pool)
        .await?;
        Ok(row.map(player))
    }

    /// Those of the players that exist, once each, in the order asked.
    pub async fn players(&self, ids: &[Uuid]) -> sqlx::Result<Vec<Caller>> {
        let rows = sqlx::query_as(
            "SELECT id, name FROM accounts.players
             WHERE id = ANY($1) ORDER BY array_position($1, id)",
        )
        .bind(ids)
        .fetch_all(&self.pool)
        .await?;
        Ok(rows.into_iter().map(player).collect())
    }

    /// Their players stay, since matches name them.
    pub async fn delete_expired_sessions(&self) -> sqlx::Result<()> {
        loop {
            let deleted = sqlx::query(
                "DELETE FROM accounts.sessions WHERE token_digest IN (
                     SELECT token_digest FROM accounts.sessions WHERE expires_at <= now()
                     LIMIT $1 FOR UPDATE SKIP LOCKED)",
            )
            .bind(i64::from(SWEEP_BATCH))
            .execute(&self.pool)
            .await?;
            if deleted.rows_affected() < u64::from(SWEEP_BATCH) {
                return Ok(());
            }
        }
    }

    /// The stored signing key. Of replicas that find none, the first to write one wins.
    pub async fn signing_seed(&self) -> sqlx::Result<[u8; 32]> {
        sqlx::query("INSERT INTO accounts.signing_key (seed) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(secret::random_bytes::<32>())
            .execute(&self.pool)
            .await?;
        sqlx::query_scalar("SELECT seed FROM accounts.signing_key").fetch_one(&self.pool).await
    }
}

fn player((id, name): (Uuid, String)) -> Caller {
    Caller::guest(id, name)
}
