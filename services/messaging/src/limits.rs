//! Rate limits. They count the sender's own rows, so they hold across replicas and restarts.

use std::time::Duration;

use sqlx::{AssertSqlSafe, PgConnection};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::{Error, Result};

pub(crate) struct Limit {
    /// It has the columns `sender_id` and `sent_at`.
    pub(crate) table: &'static str,
    pub(crate) most: u32,
    pub(crate) within: Duration,
}

impl Limit {
    /// Call it under the sender's lock, after adding the row.
    pub(crate) async fn check(
        &self,
        connection: &mut PgConnection,
        sender: Uuid,
        now: OffsetDateTime,
    ) -> Result<()> {
        // The newest row that is one too many. Once it has aged out, the same call succeeds.
        let query = format!(
            "SELECT sent_at FROM messaging.{} WHERE sender_id = $1 AND sent_at > $2
             ORDER BY sent_at DESC OFFSET $3 LIMIT 1",
            self.table
        );
        let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(sender).bind(now - self.within);
        let surplus: Option<OffsetDateTime> =
            query.bind(i64::from(self.most)).fetch_optional(connection).await?;
        let Some(sent_at) = surplus else { return Ok(()) };
        let wait = (sent_at + self.within - now).unsigned_abs();
        Err(Error::TooFast { most: self.most, seconds: self.within.as_secs(), wait })
    }
}
