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
        let query = format!(
            "SELECT count(*) FROM messaging.{} WHERE sender_id = $1 AND sent_at > $2",
            self.table
        );
        let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(sender).bind(now - self.within);
        let sent: i64 = query.fetch_one(connection).await?;
        if sent > self.most.into() {
            return Err(Error::TooFast { most: self.most, seconds: self.within.as_secs() });
        }
        Ok(())
    }
}
