//! Which keys sign and check access tokens.
//!
//! A replica signs with one key, and renews it in the database for as long as it runs. A key
//! that no replica has any more stays trusted until its last token has expired. So the signing key
//! is rotated by replacing the replicas, and nobody notices.

use std::time::Duration;

use parlour_platform::auth::{PublicKey, Signer};
use parlour_platform::{Schedule, Shutdown};
use sqlx::PgPool;

use crate::sessions::ACCESS_TOKEN_LIFETIME;
use crate::store::keys;

const RENEW_EVERY: Duration = Duration::from_mins(1);
/// A token may be signed just before the next renewal, which may be late.
const TRUSTED_FOR: Duration = ACCESS_TOKEN_LIFETIME.saturating_add(RENEW_EVERY.saturating_mul(2));

/// This replica's signer, with the operator's seed or else the stored one.
pub async fn open(
    db: &PgPool,
    seed: Option<[u8; 32]>,
    shutdown: &Shutdown,
) -> sqlx::Result<Signer> {
    let signer = Signer::from_seed(&match seed {
        Some(seed) => seed,
        None => keys::signing_seed(db).await?,
    });
    keys::trust(db, &signer.public_key(), TRUSTED_FOR).await?;
    let schedule = Schedule::every(RENEW_EVERY, "renew the signing key").delayed();
    schedule.spawn(shutdown, (db.clone(), signer.public_key()), |(db, key)| async move {
        keys::trust(&db, &key, TRUSTED_FOR).await
    });
    Ok(signer)
}

/// The keys that check tokens: those of every replica, and of those that have just gone.
pub async fn trusted(db: &PgPool, signer: &Signer) -> sqlx::Result<Vec<PublicKey>> {
    let mut keys = keys::trusted(db).await?;
    // After a long outage of the database, its own row may have lapsed.
    if !keys.contains(&signer.public_key()) {
        keys.push(signer.public_key());
    }
    Ok(keys)
}
