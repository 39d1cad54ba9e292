//! The days of daily runs.

use std::fmt;

use parlour_api::{Code, Refused};
use parlour_wire::unreadable_in_run;
use time::{Date, Duration, Month, OffsetDateTime, UtcOffset};

/// The day of a daily run, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub Date);

impl Day {
    /// The day that a moment falls on.
    pub fn of(moment: OffsetDateTime) -> Self {
        Self(moment.to_offset(UtcOffset::UTC).date())
    }

    /// Reads a request's `day`, such as `2026-12-25`.
    pub fn parse(text: &str) -> Result<Self, Refused> {
        let parse = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        parse().map(Self).ok_or_else(|| unreadable_in_run("day", text, "a day, such as 2026-12-25"))
    }

    /// When the next day begins.
    pub fn end(self) -> OffsetDateTime {
        self.0.midnight().assume_utc().saturating_add(Duration::DAY)
    }

    /// Whether the day's runs must still be kept from everyone.
    pub fn is_sealed(self, now: OffsetDateTime) -> bool {
        now < self.end()
    }

    /// What a caller is told who asks for one of them too early.
    pub fn refusal_while_sealed(self) -> Refused {
        let message =
            format!("this is a daily run of {self}, and is sealed until that day ends in UTC");
        Refused::new(Code::FailedPrecondition, "SEALED", message)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
