//! The outbox of what other services have yet to learn about a player. A trigger adds a row for
//! rooms whenever a player's name, verification, being a bot or suspension changes.

use parlour_platform::Merge;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::outbox::{LEASE, SECOND_ERASURE, service_names, set_retry_time};

/// A row of `accounts.updates`, which explains the fields.
#[derive(sqlx::FromRow)]
pub struct Update {
    pub id: Uuid,
    pub service: String,
    pub player_id: Uuid,
    pub guest_id: Option<Uuid>,
    pub erases_guest: bool,
}

/// Asks every service to merge a guest now, and later to merge what came in between and to erase
/// the guest. Gives the first of these, already claimed.
///
/// Merges into that guest which are still pending, after a device link, go to the account instead.
pub async fn add_merge(tx: &mut PgConnection, merge: Merge) -> sqlx::Result<Vec<Update>> {
    sqlx::query_as(
        "WITH redirected AS (
             UPDATE accounts.updates SET player_id = $2
             WHERE player_id = $3 AND guest_id IS NOT NULL),
         later AS (
             INSERT INTO accounts.updates
                 (service, player_id, guest_id, erases_guest, first_due_at, due_at)
             SELECT unnest($1::text[]), $2, $3, true, now() + $4, now() + $4)
         INSERT INTO accounts.updates (service, player_id, guest_id, due_at)
         SELECT unnest($1::text[]), $2, $3, now() + $5 RETURNING *",
    )
    .bind(service_names())
    .bind(merge.account)
    .bind(merge.guest)
    .bind(SECOND_ERASURE)
    .bind(LEASE)
    .fetch_all(tx)
    .await
}

/// Drops the updates of a player whom no other service can know yet.
pub async fn discard(tx: &mut PgConnection, player: Uuid) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.updates WHERE player_id = $1";
    sqlx::query(query).bind(player).execute(tx).await.map(drop)
}

/// Takes up to `limit` updates that are due.
pub async fn claim(db: &PgPool, limit: i64) -> sqlx::Result<Vec<Update>> {
    let query = "UPDATE accounts.updates SET due_at = now() + $1 WHERE id IN (
                     SELECT id FROM accounts.updates WHERE due_at <= now()
                     ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED)
                 RETURNING *";
    sqlx::query_as(query).bind(LEASE).bind(limit).fetch_all(db).await
}

pub async fn finish(db: &PgPool, id: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM accounts.updates WHERE id = $1").bind(id).execute(db).await.map(drop)
}

pub async fn postpone(db: &PgPool, id: Uuid) -> sqlx::Result<()> {
    sqlx::query(set_retry_time!("updates")).bind(id).execute(db).await.map(drop)
}
