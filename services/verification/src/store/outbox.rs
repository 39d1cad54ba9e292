//! Mail that waits, has failed, or went out in the last days.

use std::time::Duration;

use parlour_platform::outbox::Failure;
use parlour_platform::paging::{Page, Stamp};
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::mail::Mail;

/// How long a claimed mail is left to the replica that claimed it.
const LEASE: Duration = Duration::from_mins(3);
const GIVE_UP_AFTER: Duration = Duration::from_hours(24);
/// How long sent and given-up mail is remembered.
pub const RETENTION: Duration = Duration::from_hours(14 * 24);

#[derive(sqlx::FromRow)]
pub struct Failed {
    pub id: Uuid,
    pub address: String,
    pub subject: String,
    pub created_at: OffsetDateTime,
    pub attempts: i32,
    pub error: String,
    pub given_up: bool,
}

/// Adds a mail, and says whether its id is new.
pub async fn add(tx: &mut PgConnection, mail: &Mail, now: OffsetDateTime) -> sqlx::Result<bool> {
    let added = sqlx::query(
        "INSERT INTO verification.outbox
             (id, player_id, address, subject, body, has_token, created_at, author_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
    )
    .bind(mail.id)
    .bind(mail.player_id)
    .bind(&mail.address)
    .bind(&mail.subject)
    .bind(Json(&mail.body))
    .bind(mail.body.proof.is_some())
    .bind(now)
    .bind(mail.author_id)
    .execute(tx)
    .await?;
    Ok(added.rows_affected() == 1)
}

/// Takes up to `limit` mails that are due.
pub async fn claim(db: &PgPool, limit: i64) -> sqlx::Result<Vec<Mail>> {
    let query = "UPDATE verification.outbox SET due_at = now() + $1, attempts = attempts + 1
                 WHERE id IN (SELECT id FROM verification.outbox WHERE due_at <= now()
                              ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED)
                 RETURNING *";
    sqlx::query_as(query).bind(LEASE).bind(limit).fetch_all(db).await
}

pub async fn mark_sent(db: &PgPool, id: Uuid, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "UPDATE verification.outbox
                 SET sent_at = $2, body = NULL, error = NULL, due_at = NULL WHERE id = $1";
    sqlx::query(query).bind(id).bind(now).execute(db).await.map(drop)
}

/// Gives up, or waits a quarter of the time spent trying, from a second to ten minutes.
pub async fn mark_failed(db: &PgPool, id: Uuid, failure: &Failure) -> sqlx::Result<()> {
    let query = "UPDATE verification.outbox SET error = $2, due_at = CASE
                     WHEN NOT $3 AND now() - trying_since < $4
                     THEN now() + least(greatest((now() - trying_since) / 4, '1 s'), '10 min') END
                 WHERE id = $1 AND sent_at IS NULL";
    let query = sqlx::query(query).bind(id).bind(&failure.cause).bind(failure.is_final);
    query.bind(GIVE_UP_AFTER).execute(db).await.map(drop)
}

/// Failed mail, the newest first.
pub async fn failed(db: &PgPool, page: Page<Stamp>) -> sqlx::Result<Vec<Failed>> {
    let query = "SELECT *, due_at IS NULL AS given_up FROM verification.outbox
                 WHERE error IS NOT NULL
                   AND ($1::timestamptz IS NULL OR (created_at, id) < ($1, $2))
                 ORDER BY created_at DESC, id DESC LIMIT $3";
    let (time, id) = page.after.unzip();
    sqlx::query_as(query).bind(time).bind(id).bind(page.limit()).fetch_all(db).await
}

/// Makes a failed mail due, and says whether there is one.
pub async fn retry(db: &PgPool, id: Uuid) -> sqlx::Result<bool> {
    let query = "UPDATE verification.outbox SET due_at = now(), trying_since = now()
                 WHERE id = $1 AND error IS NOT NULL";
    Ok(sqlx::query(query).bind(id).execute(db).await?.rows_affected() == 1)
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM verification.outbox WHERE created_at <= $1 AND due_at IS NULL";
    sqlx::query(query).bind(now - RETENTION).execute(db).await.map(drop)
}
