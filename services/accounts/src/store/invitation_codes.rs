//! Codes that let people register when registration is by invitation.

use parlour_platform::secret;
use sqlx::{PgConnection, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

/// The most codes that may be usable at a time.
pub const MAX_CODES: i64 = 500;

/// 32 letters and digits that can't be mistaken for one another.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: usize = 16;

#[derive(sqlx::FromRow)]
pub struct Invitation {
    pub code: String,
    pub note: String,
    pub uses_left: i32,
    pub expires_at: OffsetDateTime,
}

pub fn random_code() -> String {
    let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    secret::random_bytes::<LENGTH>().into_iter().map(letter).collect()
}

/// Stores a code unless there are too many, and gives the one that is stored for the request.
pub async fn add(
    db: &PgPool,
    request_id: Uuid,
    invitation: &Invitation,
    now: OffsetDateTime,
) -> sqlx::Result<Option<Invitation>> {
    sqlx::query(
        "INSERT INTO accounts.invitation_codes
             (code, note, uses_left, expires_at, created_at, request_id)
         SELECT $1, $2, $3, $4, $5, $7 FROM accounts.invitation_codes
         WHERE uses_left > 0 AND expires_at > $5 HAVING count(*) < $6
         ON CONFLICT (request_id) DO NOTHING",
    )
    .bind(&invitation.code)
    .bind(&invitation.note)
    .bind(invitation.uses_left)
    .bind(invitation.expires_at)
    .bind(now)
    .bind(MAX_CODES)
    .bind(request_id)
    .execute(db)
    .await?;
    let query = "SELECT * FROM accounts.invitation_codes WHERE request_id = $1";
    sqlx::query_as(query).bind(request_id).fetch_optional(db).await
}

pub async fn list(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<Vec<Invitation>> {
    let query = "SELECT * FROM accounts.invitation_codes WHERE uses_left > 0 AND expires_at > $1
                 ORDER BY created_at DESC, code";
    sqlx::query_as(query).bind(now).fetch_all(db).await
}

/// Takes one use of a code, if it has any left.
pub async fn spend(tx: &mut PgConnection, typed: &str, now: OffsetDateTime) -> sqlx::Result<bool> {
    let query = "UPDATE accounts.invitation_codes SET uses_left = uses_left - 1
                 WHERE code = $1 AND uses_left > 0 AND expires_at > $2";
    Ok(sqlx::query(query).bind(stored_form(typed)).bind(now).execute(tx).await?.rows_affected() > 0)
}

pub async fn delete(db: &PgPool, typed: &str) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.invitation_codes WHERE code = $1";
    sqlx::query(query).bind(stored_form(typed)).execute(db).await.map(drop)
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.invitation_codes WHERE uses_left = 0 OR expires_at <= $1";
    sqlx::query(query).bind(now).execute(db).await.map(drop)
}

fn stored_form(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}
