//! The rows of the outbox. A thread's first message is mailed at once; those that follow it closely
//! share one mail, which waits until the thread's pause is over.

use std::time::Duration;

use parlour_platform::secret;
use sqlx::{FromRow, PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use super::preferences;
use crate::error::Result;

const MESSAGE_PAUSE: Duration = Duration::from_mins(10);
/// Short, because somebody is waiting at the table.
const INVITATION_PAUSE: Duration = Duration::from_mins(1);
/// Each further try waits this much longer than the one before.
const RETRY_STEP: Duration = Duration::from_secs(10);
const LONGEST_RETRY: Duration = Duration::from_mins(10);

/// The mails to one player about the messages, or the invitations, of one other.
#[derive(Clone, Copy, FromRow)]
pub(crate) struct Thread {
    #[sqlx(rename = "recipient_id")]
    pub(crate) recipient: Uuid,
    #[sqlx(rename = "sender_id")]
    pub(crate) sender: Uuid,
    pub(crate) invitation: bool,
}

#[derive(FromRow)]
pub(super) struct Mail {
    pub(super) id: Uuid,
    #[sqlx(flatten)]
    pub(super) thread: Thread,
}

impl Thread {
    /// The mail that will tell of a new message, if the recipient wants one. Call it under the
    /// recipient's lock, in the transaction that stores the message.
    pub(crate) async fn enqueue(
        self,
        connection: &mut PgConnection,
        now: OffsetDateTime,
    ) -> Result<Option<Uuid>> {
        if !self.is_wanted(&mut *connection).await? {
            return Ok(None);
        }
        let about = |query| {
            sqlx::query_scalar(query).bind(self.recipient).bind(self.sender).bind(self.invitation)
        };
        // The row's lock keeps the mail from being claimed until the message is in it.
        let waiting = about(
            "SELECT id FROM messaging.mails
             WHERE (recipient_id, sender_id, invitation) = ($1, $2, $3) AND started_at IS NULL
             FOR UPDATE",
        );
        if let Some(id) = waiting.fetch_optional(&mut *connection).await? {
            return Ok(Some(id));
        }
        let insert = about(
            "INSERT INTO messaging.mails (id, recipient_id, sender_id, invitation, due_at)
             SELECT $4, $1, $2, $3, greatest($5, max(started_at) + $6) FROM messaging.mails
             WHERE (recipient_id, sender_id, invitation) = ($1, $2, $3)
             RETURNING id",
        );
        let pause = if self.invitation { INVITATION_PAUSE } else { MESSAGE_PAUSE };
        let insert = insert.bind(secret::random_id()).bind(now).bind(pause);
        Ok(Some(insert.fetch_one(connection).await?))
    }

    pub(super) async fn is_wanted(self, database: impl PgExecutor<'_>) -> Result<bool> {
        let copies = preferences::get(database, self.recipient).await?;
        Ok(if self.invitation { copies.invitations } else { copies.messages })
    }
}

impl Mail {
    /// Takes a mail that is due, and puts it off. Unless it is [finished](Self::finish), some
    /// replica tries it again then.
    pub(super) async fn claim(pool: &PgPool, now: OffsetDateTime) -> sqlx::Result<Option<Self>> {
        let query = sqlx::query_as(
            "UPDATE messaging.mails
             SET started_at = coalesce(started_at, $1), attempts = attempts + 1,
                 due_at = $1 + least($2::interval * (attempts + 1), $3)
             WHERE id = (SELECT id FROM messaging.mails WHERE due_at <= $1
                         ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
             RETURNING id, recipient_id, sender_id, invitation",
        );
        query.bind(now).bind(RETRY_STEP).bind(LONGEST_RETRY).fetch_optional(pool).await
    }

    /// The row stays, since it times the thread's pause.
    pub(super) async fn finish(&self, pool: &PgPool) -> sqlx::Result<()> {
        let query = sqlx::query("UPDATE messaging.mails SET due_at = NULL WHERE id = $1");
        query.bind(self.id).execute(pool).await.map(drop)
    }
}
