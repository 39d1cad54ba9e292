//! The admin's figures, which every service works out in the same way.

use parlour_api::common::{CountSeries, DurationSeries, Durations, count_series, duration_series};
use sqlx::{AssertSqlSafe, PgPool};
use time::{Duration, OffsetDateTime};
use tonic::Status;

use crate::{Clock, status};

const USUAL_LENGTH: Duration = Duration::days(30);
const LONGEST: Duration = Duration::days(400);
const DAY: &str = "to_char(at at time zone 'UTC', 'YYYY-MM-DD')";

/// The day, or none for the whole period; the count; the median; the 90th percentile.
type DurationRow = (Option<String>, i64, Option<f64>, Option<f64>);

/// From `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first moment.
    pub start: OffsetDateTime,
    /// The first moment after it.
    pub end: OffsetDateTime,
}

impl Period {
    /// Checks a request's period and fills in what it leaves out.
    pub fn read(asked: Option<parlour_api::common::Period>, clock: &Clock) -> Result<Self, Status> {
        let asked = asked.unwrap_or_default();
        let moment = |seconds: i64, nanos: i32| {
            let whole =
                OffsetDateTime::from_unix_timestamp(seconds).ok().filter(|_| seconds >= 0)?;
            whole.replace_nanosecond(nanos.try_into().ok()?).ok()
        };
        // A clock that a test has stopped stamps rows with the very time that it reads.
        let now = clock.now() + Duration::MICROSECOND;
        let end = asked.end_time.map_or(Some(now), |time| moment(time.seconds, time.nanos));
        let usual = end.map(|end| end - USUAL_LENGTH);
        match (asked.start_time.map_or(usual, |time| moment(time.seconds, time.nanos)), end) {
            (Some(start), Some(end)) if start < end && end - start <= LONGEST => {
                Ok(Self { start, end })
            }
            _ => {
                let message =
                    "a period begins after 1970, ends after it begins and lasts at most 400 days";
                Err(status::bad_field("period", "BAD_PERIOD", message))
            }
        }
    }

    /// Summarises `rows`, a query with the columns `at` and `seconds`. It may use the period's
    /// start and end as `$1` and `$2`; rows outside the period are left out in any case.
    pub async fn durations(
        self,
        pool: &PgPool,
        rows: &'static str,
    ) -> sqlx::Result<DurationSeries> {
        let query = format!(
            "select {DAY}, count(*), percentile_cont(0.5) within group (order by seconds::float8),
                    percentile_cont(0.9) within group (order by seconds::float8)
             from ({rows}) as found where at >= $1 and at < $2 and seconds is not null
             group by rollup (1) order by 1"
        );
        let query = sqlx::query_as(AssertSqlSafe(query)).bind(self.start).bind(self.end);
        let found: Vec<DurationRow> = query.fetch_all(pool).await?;
        let mut series = DurationSeries::default();
        for (date, count, median, p90) in found {
            let durations = Some(Durations {
                count: count as u32,
                median_seconds: median.unwrap_or_default(),
                p90_seconds: p90.unwrap_or_default(),
            });
            match date {
                Some(date) => series.days.push(duration_series::Day { date, durations }),
                None => series.overall = durations,
            }
        }
        Ok(series)
    }

    /// Counts the distinct `id`s of `rows`, a query with the columns `at` and `id`, as
    /// [`Period::durations`] does.
    pub async fn counts(self, pool: &PgPool, rows: &'static str) -> sqlx::Result<CountSeries> {
        let query = format!(
            "select {DAY}, count(distinct id) from ({rows}) as found where at >= $1 and at < $2
             group by rollup (1) order by 1"
        );
        let query = sqlx::query_as(AssertSqlSafe(query)).bind(self.start).bind(self.end);
        let found: Vec<(Option<String>, i64)> = query.fetch_all(pool).await?;
        let mut series = CountSeries::default();
        for (date, count) in found {
            match date {
                Some(date) => series.days.push(count_series::Day { date, count: count as u32 }),
                None => series.overall = count as u32,
            }
        }
        Ok(series)
    }
}
