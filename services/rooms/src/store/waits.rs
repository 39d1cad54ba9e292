//! Which rooms only wait, and until when. These times are the service's clock's.

use std::time::Duration;

use parlour_journal::Fence;
use parlour_platform::database::within;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Store, WriteError, writes};
use crate::transaction::begin;

pub(crate) const COUNT_WAITING: &str = "select count(*) from rooms.rooms where wake_at is not null";
/// How long a room is left to the replica that has set out to wake it.
const CLAIM: Duration = Duration::from_secs(30);
/// Few enough rows to keep a statement well within its time-out.
const BATCH: u32 = 1000;

impl Store {
    /// Gives up a room that nobody need run before `wake_at`. Loading it undoes this.
    pub(crate) async fn set_waiting(
        &self,
        fence: Fence,
        wake_at: OffsetDateTime,
    ) -> Result<(), WriteError> {
        let update = "update rooms.rooms set wake_at = $2, owner = null where id = $1";
        within(writes::TIMEOUT, async {
            let mut transaction = begin(&self.pool).await?;
            self.journal.release(&mut *transaction, fence).await?;
            sqlx::query(update).bind(fence.id).bind(wake_at).execute(&mut *transaction).await?;
            Ok(transaction.commit().await?)
        })
        .await
    }

    /// Takes rooms in which something is due. One that is not loaded soon is due again.
    pub(crate) async fn claim_due_rooms(
        &self,
        now: OffsetDateTime,
        limit: i64,
    ) -> sqlx::Result<Vec<Uuid>> {
        let claim = "update rooms.rooms set wake_at = $2
                     where id = any(array(select id from rooms.rooms where wake_at <= $1
                                          order by wake_at limit $3 for no key update skip locked))
                     returning id";
        sqlx::query_scalar(claim)
            .bind(now)
            .bind(now + CLAIM)
            .bind(limit)
            .fetch_all(&self.pool)
            .await
    }

    /// Makes the matches with no clock due that would wait past `latest`, as they may when the
    /// operator has shortened that wait.
    pub(crate) async fn wake_unclocked_due_after(
        &self,
        latest: OffsetDateTime,
        now: OffsetDateTime,
    ) -> sqlx::Result<()> {
        let wake = "update rooms.rooms set wake_at = $2
                    where id = any(array(
                        select id from rooms.rooms
                        where wake_at > $1 and record->>'stage' = 'playing'
                          and record->'settings'->>'move_seconds' is null
                        limit $3 for no key update skip locked))";
        let wake = || sqlx::query(wake).bind(latest).bind(now).bind(i64::from(BATCH));
        while wake().execute(&self.pool).await?.rows_affected() == u64::from(BATCH) {}
        Ok(())
    }
}
