//! Durations by day. A day that has ended is stored as a digest, and the rest is read from its rows.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use parlour_api::common::{DurationSeries, duration_series};
use sqlx::{PgConnection, PgPool};
use time::Date;

use super::Period;
use super::digest::{self, Digest};

/// Makes a [`DurationSource`](crate::figures::DurationSource).
///
/// - `table` stores its days, with the columns `day`, `series`, `count`, `median`, `p90`, `points`.
/// - `series` is its name there.
/// - `rows` is a query with the columns `at`, which needs an index, and `seconds`.
#[macro_export]
macro_rules! duration_source {
    (table: $table:literal, series: $series:literal, rows: $rows:literal $(,)?) => {
        $crate::figures::DurationSource {
            series: $series,
            select_days: concat!("select * from ", $table, " where day = any($1) and series = $2"),
            insert_day: concat!(
                "insert into ",
                $table,
                " (day, series, count, median, p90, points)
                 values ($1, $2, $3, $4, $5, $6) on conflict do nothing"
            ),
            select_values: concat!(
                "select (since at time zone 'UTC')::date, array(
                     select seconds::float8 from (",
                $rows,
                ") as found
                     where at >= since and at < until and seconds is not null)
                 from ",
                $crate::period_pieces!()
            ),
        }
    };
}

/// One series of durations, with the statements that [`duration_source`] has written for it.
pub struct DurationSource {
    /// Its name in the table of days.
    pub series: &'static str,
    /// Reads stored days.
    pub select_days: &'static str,
    /// Stores a day.
    pub insert_day: &'static str,
    /// Reads the values of days that are not stored.
    pub select_values: &'static str,
}

#[derive(sqlx::FromRow)]
struct StoredDay {
    day: Date,
    #[sqlx(flatten)]
    digest: Digest,
}

impl DurationSource {
    /// Summarises a period, whichever of its days are stored.
    pub async fn read(&self, pool: &PgPool, period: Period) -> sqlx::Result<DurationSeries> {
        let mut connection = pool.acquire().await?;
        let select = sqlx::query_as(self.select_days).bind(period.whole_days());
        let stored: Vec<StoredDay> = select.bind(self.series).fetch_all(&mut *connection).await?;
        let mut days = stored.into_iter().map(|stored| (stored.day, stored.digest)).collect();
        self.complete(&mut connection, period, &mut days).await?;

        days.retain(|_, digest| digest.count > 0);
        let day = |(day, digest): (&Date, &Digest)| duration_series::Day {
            date: day.to_string(),
            durations: Some(digest.durations()),
        };
        let overall = Some(digest::merge(&days.values().collect::<Vec<_>>()));
        Ok(DurationSeries { overall, days: days.iter().map(day).collect() })
    }

    /// Stores a day that gets no more rows. Safe to repeat.
    pub async fn store(&self, connection: &mut PgConnection, day: Date) -> sqlx::Result<()> {
        let mut days = BTreeMap::new();
        self.complete(connection, Period::of_day(day), &mut days).await?;
        let Digest { count, median, p90, points } =
            days.remove(&day).ok_or(sqlx::Error::RowNotFound)?;
        let insert = sqlx::query(self.insert_day).bind(day).bind(self.series).bind(count);
        insert.bind(median).bind(p90).bind(points).execute(connection).await.map(drop)
    }

    /// Works out the period's days that `days` lacks, holding the values of one at a time.
    async fn complete(
        &self,
        connection: &mut PgConnection,
        period: Period,
        days: &mut BTreeMap<Date, Digest>,
    ) -> sqlx::Result<()> {
        let (starts, ends) = period.pieces(|day| days.contains_key(&day));
        let select = sqlx::query_as(self.select_values).bind(starts).bind(ends);
        let mut found = select.fetch(connection);
        while let Some((day, values)) = found.try_next().await? {
            days.insert(day, Digest::of(values));
        }
        Ok(())
    }
}
