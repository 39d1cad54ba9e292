//! The admin's figures, which every service works out in the same way.

mod digest;
mod durations;

use parlour_api::common::{CountSeries, count_series};
use time::{Date, Duration, OffsetDateTime, UtcOffset};
use tonic::Status;

pub use self::durations::DurationSource;
use crate::{Clock, status};

const DEFAULT_LENGTH: Duration = Duration::days(30);
const LONGEST: Duration = Duration::days(400);

/// SQL for a table of the [pieces](Period::pieces) that are bound as `$1` and `$2`.
#[macro_export]
macro_rules! period_pieces {
    () => {
        "unnest($1::timestamptz[], $2::timestamptz[]) as piece (since, until)"
    };
}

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
        let usual = end.map(|end| end - DEFAULT_LENGTH);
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

    /// One day of UTC.
    pub fn of_day(day: Date) -> Self {
        let start = day.midnight().assume_utc();
        Self { start, end: start.saturating_add(Duration::DAY) }
    }

    /// The day that it begins on.
    pub fn first_day(self) -> Date {
        self.start.to_offset(UtcOffset::UTC).date()
    }

    /// The days that lie wholly inside.
    pub fn whole_days(self) -> Vec<Date> {
        let whole = self.by_day().filter(|piece| *piece == Self::of_day(piece.first_day()));
        whole.map(Self::first_day).collect()
    }

    /// The starts and the ends of its part of each day, apart from the days that are `known`.
    pub fn pieces(
        self,
        known: impl Fn(Date) -> bool,
    ) -> (Vec<OffsetDateTime>, Vec<OffsetDateTime>) {
        let unknown = self.by_day().filter(|piece| !known(piece.first_day()));
        unknown.map(|piece| (piece.start, piece.end)).unzip()
    }

    fn by_day(self) -> impl Iterator<Item = Self> {
        let days = std::iter::successors(Some(self.first_day()), |day| day.next_day());
        let days = days.map(Self::of_day).take_while(move |day| day.start < self.end);
        days.map(move |day| Self { start: day.start.max(self.start), end: day.end.min(self.end) })
    }
}

/// Adds up the counts of days, which come the earliest first.
pub fn count_series(days: impl IntoIterator<Item = (Date, u32)>) -> CountSeries {
    let days = days.into_iter().filter(|&(_, count)| count > 0);
    let days: Vec<_> =
        days.map(|(day, count)| count_series::Day { date: day.to_string(), count }).collect();
    CountSeries { overall: days.iter().map(|day| day.count).sum(), days }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_cut_at_each_midnight() {
        let hour = |hours| OffsetDateTime::UNIX_EPOCH + Duration::hours(hours);
        let period = Period { start: hour(20), end: hour(73) };
        assert_eq!(period.whole_days(), [hour(24).date(), hour(48).date()]);
        let (starts, ends) = period.pieces(|day| day == hour(24).date());
        assert_eq!(starts, [20, 48, 72].map(hour));
        assert_eq!(ends, [24, 72, 73].map(hour));

        let day = Period::of_day(hour(24).date());
        assert_eq!(day.pieces(|_| false), (vec![hour(24)], vec![hour(48)]));
    }
}
