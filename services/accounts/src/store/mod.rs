//! Every query on the `accounts` schema.
//!
//! Rows are stamped and expire by the service's clock. Revocations and errands go by Postgres's,
//! since they race with tokens and outages, which take real time.

pub mod attempts;
pub mod errands;
pub mod invitation_codes;
pub mod players;
pub mod revocations;
pub mod sessions;
pub mod sign_ups;
pub mod site;

use parlour_platform::secret;
use sqlx::PgPool;

/// The stored signing key. Of replicas that find none, the first to write one wins.
pub async fn signing_seed(db: &PgPool) -> sqlx::Result<[u8; 32]> {
    sqlx::query("INSERT INTO accounts.signing_key (seed) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(secret::random_bytes::<32>())
        .execute(db)
        .await?;
    sqlx::query_scalar("SELECT seed FROM accounts.signing_key").fetch_one(db).await
}
