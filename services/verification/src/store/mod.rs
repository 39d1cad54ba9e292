//! Every query on the `verification` schema.

pub mod links;
pub mod outbox;
pub mod quotas;

use parlour_platform::Merge;
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

pub const COUNT_WAITING: &str = "SELECT count(*) FROM verification.outbox WHERE due_at IS NOT NULL";

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    links::sweep(db, now).await?;
    quotas::sweep(db, now).await?;
    outbox::sweep(db, now).await
}

/// A guest has no address, but mail may tell of their invitations.
pub async fn merge(db: &PgPool, merge: Merge) -> sqlx::Result<()> {
    let query = "UPDATE verification.outbox SET author_id = $2 WHERE author_id = $1";
    merge.run(&mut *db.acquire().await?, &[query]).await
}

pub async fn erase(db: &PgPool, player: Uuid) -> sqlx::Result<()> {
    let query = "WITH links AS (DELETE FROM verification.links WHERE player_id = $1)
                 DELETE FROM verification.outbox WHERE player_id = $1 OR author_id = $1";
    sqlx::query(query).bind(player).execute(db).await.map(drop)
}

/// A player's latest mail as JSON, without the bodies. Mail with a token is left out: whether it
/// was sent would show the claimant of an address whether the address has an owner.
pub async fn export(db: &PgPool, player: Uuid) -> sqlx::Result<String> {
    let query = "SELECT json_build_object('mail', coalesce(json_agg(mail), '[]'))::text FROM (
                     SELECT address, subject, created_at FROM verification.outbox
                     WHERE player_id = $1 AND NOT has_token
                     ORDER BY created_at DESC LIMIT 10000) mail";
    sqlx::query_scalar(query).bind(player).fetch_one(db).await
}
