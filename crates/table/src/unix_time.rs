//! The time of day, for what has to be remembered while a room is not loaded.

use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use crate::Time;

/// A time of day, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixTime(u64);

impl From<OffsetDateTime> for UnixTime {
    fn from(time: OffsetDateTime) -> Self {
        Self((time - OffsetDateTime::UNIX_EPOCH).whole_milliseconds().max(0) as u64)
    }
}

impl From<UnixTime> for OffsetDateTime {
    fn from(time: UnixTime) -> Self {
        Self::UNIX_EPOCH + Duration::from_millis(time.0)
    }
}

impl Add<Duration> for UnixTime {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0 + later.as_millis() as u64)
    }
}

/// One moment in both a table's [`Time`] and the time of day, which converts between the two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calendar {
    pub(crate) time: Time,
    pub(crate) unix: UnixTime,
}

impl Calendar {
    pub(crate) fn unix_time(self, time: Time) -> UnixTime {
        let earlier = self.time.saturating_sub(time).as_millis() as u64;
        UnixTime(self.unix.0.saturating_sub(earlier)) + time.saturating_sub(self.time)
    }

    /// What has passed comes out as no later than the calendar's own moment.
    pub(crate) fn table_time(self, unix: UnixTime) -> Time {
        self.time + Duration::from_millis(unix.0.saturating_sub(self.unix.0))
    }
}
