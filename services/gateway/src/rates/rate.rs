//! A rate, as an operator writes it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const MAX_CALLS: u32 = 1_000_000;
const SHORTEST_PERIOD: Duration = Duration::from_secs(1);
const LONGEST_PERIOD: Duration = Duration::from_hours(24);

/// How often one address may do something, such as `300/10m`, or `off`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate(pub(super) Option<Allowance>);

/// So many calls at once, which come back evenly over the period.
///
/// It is a token bucket, measured in time (GCRA): each call takes out a share of the period, which
/// passing time puts back. So the time at which a bucket is full is all that has to be kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Allowance {
    calls: u32,
    period: Duration,
}

impl Allowance {
    /// What one call takes out, in the whole microseconds of Redis's clock.
    pub fn cost(self) -> Duration {
        Duration::from_micros((self.period / self.calls).as_micros() as u64)
    }

    pub fn capacity(self) -> Duration {
        self.cost() * self.calls
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} in {}", self.calls, humantime::format_duration(self.period))
    }
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.split_whitespace().collect::<String>().to_lowercase();
        if text == "off" {
            return Ok(Self(None));
        }
        let (calls, period) = (text.split_once('/'))
            .and_then(|(calls, period)| {
                calls.parse().ok().zip(humantime::parse_duration(period).ok())
            })
            .ok_or("it must be a number and a time, such as 300/10m, or off")?;
        if !(1..=MAX_CALLS).contains(&calls) {
            return Err(format!("its number must be from 1 to {MAX_CALLS}"));
        }
        if !(SHORTEST_PERIOD..=LONGEST_PERIOD).contains(&period) {
            return Err("its time must be from 1s to 24h".into());
        }
        Ok(Self(Some(Allowance { calls, period })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_is_read_as_people_type_it() {
        let Ok(Rate(Some(allowance))) = " 300 /\u{a0}10M\r".parse() else { panic!() };
        assert_eq!(allowance.to_string(), "300 in 10m");
        assert_eq!(allowance.cost(), Duration::from_secs(2));
        assert_eq!("Off".parse(), Ok(Rate(None)));
        for text in ["", "300", "0/1m", "-1/1m", "1000001/1m", "5/0s", "5/25h", "5/soon"] {
            assert!(text.parse::<Rate>().is_err(), "{text}");
        }
    }
}
