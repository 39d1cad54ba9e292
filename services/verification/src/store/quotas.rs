//! Keeps anyone from flooding an address.

use parlour_api::verification::Occasion;
use parlour_platform::secret;
use sqlx::{PgExecutor, PgPool};
use time::{Duration, OffsetDateTime};

const WINDOW: Duration = Duration::HOUR;

/// Each is counted by itself, so that a flood of one kind does not hold up a reset link.
#[derive(Clone, Copy, Debug)]
pub enum Quota {
    Account(Occasion),
    OtherServices,
    Tests,
}

impl Quota {
    /// Counts a mail, and if it is beyond the limit says how long that will last.
    pub async fn take(
        self,
        db: impl PgExecutor<'_>,
        address: &str,
        now: OffsetDateTime,
    ) -> sqlx::Result<Result<(), std::time::Duration>> {
        let (kind, limit) = match self {
            Self::Account(occasion) => (occasion.as_str_name(), 10),
            Self::OtherServices => ("other services", 30),
            Self::Tests => ("tests", 30),
        };
        let (is_allowed, since): (bool, OffsetDateTime) = sqlx::query_as(
            "INSERT INTO verification.quotas (key, count, since) VALUES ($1, 1, $2)
             ON CONFLICT (key) DO UPDATE SET
                 count = CASE WHEN quotas.since > $3 THEN quotas.count + 1 ELSE 1 END,
                 since = CASE WHEN quotas.since > $3 THEN quotas.since ELSE $2 END
             RETURNING count <= $4, since",
        )
        .bind(secret::digest(&format!("{kind} {}", address.to_lowercase())))
        .bind(now)
        .bind(now - WINDOW)
        .bind(limit)
        .fetch_one(db)
        .await?;
        Ok(if is_allowed { Ok(()) } else { Err((since + WINDOW - now).unsigned_abs()) })
    }
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM verification.quotas WHERE since <= $1";
    sqlx::query(query).bind(now - WINDOW).execute(db).await.map(drop)
}
