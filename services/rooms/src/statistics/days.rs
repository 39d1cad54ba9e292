//! Storing the figures of each day that has ended, so that a long period reads a row for each day.

use std::time::Duration;

use parlour_platform::{Schedule, Shutdown};
use time::Date;

use super::{LOCK, Statistics, figures};

const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);
/// A busy day may take longer than the usual limits, and would never be stored.
const STORING_TIMEOUT: Duration = Duration::from_mins(5);
/// The first day that is not stored, if it is over and its matches are counted.
const NEXT_DAY: &str = "
    select day from (select coalesce(
        (select max(day) + 1 from rooms.daily_play),
        (select min(ended_at) at time zone 'UTC' from rooms.summaries)::date) as day) as next
    where (day + 1)::timestamp at time zone 'UTC'
        <= least(now(), (select min(ended_at) from rooms.uncounted))";

impl Statistics {
    pub(super) fn start_closing_days(&self, shutdown: &Shutdown) {
        let schedule =
            Schedule::every(LOOK_AGAIN_AFTER, "store a day's figures").timeout(STORING_TIMEOUT);
        schedule.spawn(shutdown, self.clone(), Self::close_days);
    }

    async fn close_days(self) -> sqlx::Result<()> {
        while sqlx::query(NEXT_DAY).fetch_optional(&self.pool).await?.is_some() {
            self.close_next_day().await?;
        }
        Ok(())
    }

    async fn close_next_day(&self) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        let allow = sqlx::query("select set_config('statement_timeout', $1, true)");
        allow.bind(STORING_TIMEOUT.as_millis().to_string()).execute(&mut *transaction).await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        let next = sqlx::query_scalar::<_, Date>(NEXT_DAY).fetch_optional(&mut *transaction);
        if let Some(day) = next.await? {
            figures::store(&mut transaction, day).await?;
        }
        transaction.commit().await
    }
}
