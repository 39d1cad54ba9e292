//! A day's durations in a bounded size, from which a period's percentiles follow.

use parlour_api::common::Durations;

/// Each point stands for a hundredth of a day's values and lies in their middle, so no rank is off
/// by more than half of that.
const POINTS: usize = 100;

#[derive(Debug, PartialEq, sqlx::FromRow)]
pub(super) struct Digest {
    pub(super) count: i64,
    pub(super) median: f64,
    pub(super) p90: f64,
    /// In order. All the values, unless there are too many.
    pub(super) points: Vec<f64>,
}

impl Digest {
    pub(super) fn of(mut values: Vec<f64>) -> Self {
        values.sort_unstable_by(f64::total_cmp);
        let (count, kept) = (values.len(), values.len().min(POINTS));
        let [median, p90] = percentiles(count as i64, |rank| values[rank as usize]);
        let points = (0..kept).map(|point| values[(2 * point + 1) * count / (2 * kept)]).collect();
        Self { count: count as i64, median, p90, points }
    }

    pub(super) fn durations(&self) -> Durations {
        Durations { count: self.count as u32, median_seconds: self.median, p90_seconds: self.p90 }
    }
}

/// The durations of all these days together.
pub(super) fn merge(days: &[&Digest]) -> Durations {
    if let [only] = days {
        return only.durations();
    }
    let mut weighted = Vec::new();
    for day in days {
        let weight = day.count as f64 / day.points.len() as f64;
        weighted.extend(day.points.iter().map(|&value| (value, weight)));
    }
    weighted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let value_at = |rank: f64| {
        let mut passed = 0.0;
        let found = weighted.iter().find(|(_, weight)| {
            passed += weight;
            passed > rank + 0.5
        });
        found.map_or(0.0, |&(value, _)| value)
    };
    let count = days.iter().map(|day| day.count).sum();
    let [median_seconds, p90_seconds] = percentiles(count, value_at);
    Durations { count: count as u32, median_seconds, p90_seconds }
}

/// The median and the 90th percentile, each between the two nearest values. Ranks count from 0.
fn percentiles(count: i64, value_at: impl Fn(f64) -> f64) -> [f64; 2] {
    if count == 0 {
        return [0.0; 2];
    }
    [0.5, 0.9].map(|share| {
        let rank = share * (count - 1) as f64;
        let (below, above) = (value_at(rank.floor()), value_at(rank.ceil()));
        below + rank.fract() * (above - below)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(days: &[Vec<f64>]) -> Durations {
        let digests: Vec<_> = days.iter().cloned().map(Digest::of).collect();
        merge(&digests.iter().collect::<Vec<_>>())
    }

    #[test]
    fn quiet_days_and_a_single_busy_one_are_exact() {
        let found = merged(&[vec![300.0, 20.0], vec![50.0], vec![10.0, 60.0, 40.0]]);
        assert_eq!(found, Durations { count: 6, median_seconds: 45.0, p90_seconds: 180.0 });
        let found = merged(&[(0..=1230).rev().map(f64::from).collect()]);
        assert_eq!(found, Durations { count: 1231, median_seconds: 615.0, p90_seconds: 1107.0 });
        assert_eq!(merged(&[]), Durations::default());
    }

    #[test]
    fn busy_days_that_differ_are_within_half_a_percentage_point() {
        let day = |number: u32| {
            let count = 50 + number * number * 37 % 9000;
            let value =
                |i| f64::from(i).powf(1.0 + f64::from(number % 4) / 5.0) / f64::from(number);
            (0..count).map(value).collect::<Vec<_>>()
        };
        let days: Vec<_> = (1..=30).map(day).collect();
        let (all, found) = (days.concat(), merged(&days));
        assert_eq!(found.count as usize, all.len());
        for (value, share) in [(found.median_seconds, 0.5), (found.p90_seconds, 0.9)] {
            let below = all.iter().filter(|&&other| other < value).count() as f64;
            assert!((below / all.len() as f64 - share).abs() <= 0.005, "{share}: {value}");
        }
    }
}
