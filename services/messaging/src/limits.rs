//! Rate limits. They count the sender's own rows, so they hold across replicas and restarts.

use std::time::Duration;

use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::{Error, Result};

/// What a limit counts.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    Messages,
    ChatLines,
    Submissions,
}

impl Rows {
    /// Finds the newest row that is one too many. Once it has aged out, the same call succeeds.
    fn select_surplus(self) -> &'static str {
        macro_rules! select_surplus {
            ($table:literal) => {
                concat!(
                    "SELECT sent_at FROM messaging.",
                    $table,
                    " WHERE sender_id = $1 AND sent_at > $2
                     ORDER BY sent_at DESC OFFSET $3 LIMIT 1"
                )
            };
        }
        match self {
            Self::Messages => select_surplus!("messages"),
            Self::ChatLines => select_surplus!("chat_lines"),
            Self::Submissions => select_surplus!("submissions"),
        }
    }
}

pub(crate) struct Limit {
    pub(crate) rows: Rows,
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
        let query =
            sqlx::query_scalar(self.rows.select_surplus()).bind(sender).bind(now - self.within);
        let surplus: Option<OffsetDateTime> =
            query.bind(i64::from(self.most)).fetch_optional(connection).await?;
        let Some(sent_at) = surplus else { return Ok(()) };
        let wait = (sent_at + self.within - now).unsigned_abs();
        Err(Error::TooFast { most: self.most, seconds: self.within.as_secs(), wait })
    }
}
