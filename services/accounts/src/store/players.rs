//! Guests and accounts.

use sqlx::{PgConnection, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::fields::username;
use crate::player::Player;

type Found = sqlx::Result<Option<Player>>;

/// Stores a new player, or one that the transaction has locked.
pub async fn save(tx: &mut PgConnection, player: &Player) -> sqlx::Result<()> {
    let skeletons = username::skeletons(&player.name);
    let [folded, written] = skeletons.map(|skeleton| player.has_account().then_some(skeleton));
    sqlx::query(
        "INSERT INTO accounts.players (
             id, name, folded_name, folded_skeleton, written_skeleton, password_hash, email,
             pending_email, language, is_admin, generation, stamp, registered_at, suspended_at,
             suspension_reason, created_at, is_bot, is_designer)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
         ON CONFLICT (id) DO UPDATE SET (
             name, folded_name, folded_skeleton, written_skeleton, password_hash, email,
             pending_email, language, is_admin, generation, stamp, registered_at, suspended_at,
             suspension_reason, is_bot, is_designer)
             = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $17, $18)",
    )
    .bind(player.id)
    .bind(&player.name)
    .bind(username::fold(&player.name))
    .bind(folded)
    .bind(written)
    .bind(&player.password_hash)
    .bind(&player.email)
    .bind(&player.pending_email)
    .bind(&player.language)
    .bind(player.is_admin)
    .bind(player.generation)
    .bind(player.stamp)
    .bind(player.registered_at)
    .bind(player.suspended_at)
    .bind(&player.suspension_reason)
    .bind(player.created_at)
    .bind(player.is_bot)
    .bind(player.is_designer)
    .execute(tx)
    .await?;
    Ok(())
}

pub async fn lock(tx: &mut PgConnection, id: Uuid) -> Found {
    let query = "SELECT * FROM accounts.players WHERE id = $1 FOR UPDATE";
    sqlx::query_as(query).bind(id).fetch_optional(tx).await
}

/// Locks a player only if they have no account and are not suspended.
pub async fn lock_guest(tx: &mut PgConnection, id: Uuid) -> Found {
    let query = "SELECT * FROM accounts.players
                 WHERE id = $1 AND password_hash IS NULL AND suspended_at IS NULL FOR UPDATE";
    sqlx::query_as(query).bind(id).fetch_optional(tx).await
}

pub async fn delete(tx: &mut PgConnection, id: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM accounts.players WHERE id = $1").bind(id).execute(tx).await.map(drop)
}

pub async fn get(db: &PgPool, id: Uuid) -> Found {
    sqlx::query_as("SELECT * FROM accounts.players WHERE id = $1").bind(id).fetch_optional(db).await
}

/// Those of the players that exist, once each, in the order asked.
pub async fn get_many(db: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<Player>> {
    let query = "SELECT * FROM accounts.players WHERE id = ANY($1) ORDER BY array_position($1, id)";
    sqlx::query_as(query).bind(ids).fetch_all(db).await
}

pub async fn by_username(db: &PgPool, name: &str) -> Found {
    let query =
        "SELECT * FROM accounts.players WHERE folded_name = $1 AND password_hash IS NOT NULL";
    sqlx::query_as(query).bind(username::fold(name)).fetch_optional(db).await
}

/// The accounts whose username looks like `name`.
pub async fn look_alikes(db: &mut PgConnection, name: &str) -> sqlx::Result<Vec<Uuid>> {
    let [folded, written] = username::skeletons(name);
    let query =
        "SELECT id FROM accounts.players WHERE folded_skeleton = $1 OR written_skeleton = $2";
    sqlx::query_scalar(query).bind(folded).bind(written).fetch_all(db).await
}

/// The account that has verified an address.
pub async fn owner_of(db: &PgPool, email: &str) -> Found {
    let query = "SELECT * FROM accounts.players WHERE email = $1";
    sqlx::query_as(query).bind(email).fetch_optional(db).await
}

/// The latest unverified account to have registered with an address.
pub async fn claimant_of(db: &PgPool, email: &str) -> Found {
    let query = "SELECT * FROM accounts.players WHERE pending_email = $1 AND email IS NULL
                 ORDER BY registered_at DESC LIMIT 1";
    sqlx::query_as(query).bind(email).fetch_optional(db).await
}

/// Whether several unverified accounts have registered with an address.
pub async fn is_contested(db: &PgPool, email: &str) -> sqlx::Result<bool> {
    let query =
        "SELECT count(*) > 1 FROM accounts.players WHERE pending_email = $1 AND email IS NULL";
    sqlx::query_scalar(query).bind(email).fetch_one(db).await
}

/// Members in good standing whose name holds `folded`, the closest first.
pub async fn search(db: &PgPool, folded: &str, limit: i64) -> sqlx::Result<Vec<Player>> {
    let query = "SELECT * FROM accounts.players
                 WHERE email IS NOT NULL AND suspended_at IS NULL AND strpos(folded_name, $1) > 0
                 ORDER BY strpos(folded_name, $1), length(folded_name), folded_name LIMIT $2";
    sqlx::query_as(query).bind(folded).bind(limit).fetch_all(db).await
}

/// What an admin looks for.
pub struct Filter {
    /// An id, or part of a folded name or an address.
    pub text: String,
    pub suspended_only: bool,
    /// The arrival and id of the last player on the page before.
    pub before: Option<(OffsetDateTime, Uuid)>,
}

/// The newest first.
pub async fn find(db: &PgPool, filter: &Filter, limit: i64) -> sqlx::Result<Vec<Player>> {
    let (time, id) = filter.before.unzip();
    sqlx::query_as(
        "SELECT * FROM accounts.players
         WHERE (id::text = $1 OR strpos(folded_name, $1) > 0
                OR strpos(email, $1) > 0 OR strpos(pending_email, $1) > 0)
           AND (NOT $2 OR suspended_at IS NOT NULL)
           AND ($3::timestamptz IS NULL OR (created_at, id) < ($3, $4))
         ORDER BY created_at DESC, id DESC LIMIT $5",
    )
    .bind(&filter.text)
    .bind(filter.suspended_only)
    .bind(time)
    .bind(id)
    .bind(limit)
    .fetch_all(db)
    .await
}

/// Makes guests again of accounts that registered before `cutoff` and never verified.
pub async fn expire_registrations(db: &PgPool, cutoff: OffsetDateTime) -> sqlx::Result<()> {
    let query = "UPDATE accounts.players
                 SET (password_hash, folded_skeleton, written_skeleton, pending_email,
                      registered_at, stamp) = (NULL, NULL, NULL, NULL, NULL, stamp + 1)
                 WHERE email IS NULL AND registered_at <= $1 AND suspended_at IS NULL";
    sqlx::query(query).bind(cutoff).execute(db).await.map(drop)
}

/// Deletes up to `limit` guests who have no session, and so can never come back.
pub async fn delete_sessionless_guests(
    tx: &mut PgConnection,
    limit: i64,
) -> sqlx::Result<Vec<Uuid>> {
    let query = "DELETE FROM accounts.players WHERE id IN (
                     SELECT id FROM accounts.players WHERE password_hash IS NULL
                     AND NOT EXISTS (SELECT FROM accounts.sessions WHERE player_id = players.id)
                     LIMIT $1 FOR UPDATE SKIP LOCKED)
                 RETURNING id";
    sqlx::query_scalar(query).bind(limit).fetch_all(tx).await
}
