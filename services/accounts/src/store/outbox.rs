//! The outbox of calls to other services. Its table is called `errands`.

use std::time::Duration;

use parlour_platform::Service;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use crate::sessions::ACCESS_TOKEN_LIFETIME;

/// How long a claimed item is left to the replica that claimed it.
pub(super) const LEASE: Duration = Duration::from_secs(30);

/// A service that missed the revocation may store things until the last token has expired.
pub(super) const SECOND_ERASURE: Duration =
    ACCESS_TOKEN_LIFETIME.saturating_add(Duration::from_mins(1));

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Kind {
    MailVerifyLink,
    MailResetLink,
    MailPasswordChanged,
    MailEmailChanged,
    Erase,
}

#[derive(sqlx::FromRow)]
pub struct Item {
    pub id: Uuid,
    pub kind: Kind,
    pub player_id: Option<Uuid>,
    /// The address of a mail, or the service of an erasure.
    pub target: String,
}

/// Asks for a mail. With no player, the address's account is looked up on delivery.
pub async fn add_mail(
    db: impl PgExecutor<'_>,
    kind: Kind,
    player: Option<Uuid>,
    address: &str,
) -> sqlx::Result<()> {
    let query = "INSERT INTO accounts.errands (kind, player_id, target) VALUES ($1, $2, $3)";
    sqlx::query(query).bind(kind).bind(player).bind(address).execute(db).await.map(drop)
}

/// Asks every service to erase these players, now and once more later.
pub async fn add_erasures(tx: &mut PgConnection, players: &[Uuid]) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO accounts.errands (kind, player_id, target, first_due_at, due_at)
         SELECT $1, player, service, due, due
         FROM unnest($2::uuid[]) player, unnest($3::text[]) service,
              unnest(ARRAY[now(), now() + $4]) due",
    )
    .bind(Kind::Erase)
    .bind(players)
    .bind(service_names())
    .bind(SECOND_ERASURE)
    .execute(tx)
    .await?;
    Ok(())
}

/// The other services that may hold something about a player.
pub(super) fn service_names() -> Vec<&'static str> {
    Service::Accounts.callees().iter().map(|service| service.name()).collect()
}

/// Takes up to `limit` erasures, or else mails, that are due.
pub async fn claim(db: &PgPool, erasures: bool, limit: i64) -> sqlx::Result<Vec<Item>> {
    let query = "UPDATE accounts.errands SET due_at = now() + $1 WHERE id IN (
                     SELECT id FROM accounts.errands WHERE due_at <= now() AND (kind = $2) = $3
                     ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED)
                 RETURNING *";
    let query = sqlx::query_as(query).bind(LEASE).bind(Kind::Erase);
    query.bind(erasures).bind(limit).fetch_all(db).await
}

pub async fn finish(db: &PgPool, id: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM accounts.errands WHERE id = $1").bind(id).execute(db).await.map(drop)
}

/// A statement that has the item `$1` wait a quarter of the time that it has been failing, from a
/// second to five minutes.
macro_rules! set_retry_time {
    ($table:literal) => {
        concat!(
            "UPDATE accounts.",
            $table,
            " SET due_at = now() + least(greatest((now() - first_due_at) / 4, '1 s'), '5 min')
              WHERE id = $1"
        )
    };
}
pub(super) use set_retry_time;

pub async fn postpone(db: &PgPool, id: Uuid) -> sqlx::Result<()> {
    sqlx::query(set_retry_time!("errands")).bind(id).execute(db).await.map(drop)
}
