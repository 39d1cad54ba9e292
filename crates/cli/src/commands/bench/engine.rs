//! `parlour bench engine`

use std::time::Duration;

use clap::{Args, value_parser};
use parlour_catalog::Catalog;
use parlour_engine::{Benchmark, Laps, text};
use serde::Serialize;
use serde_json::json;

use crate::{failure::Failure, output, stopwatch::CpuClock};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour bench engine
  parlour bench engine --only generate --laps 10000 --json";

/// Time the games' own work, in CPU time on one core
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Engine {
    /// Run only the benchmarks whose names hold this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// The fewest times that each piece of work is timed
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    laps: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, PartialEq, Serialize)]
struct Timing {
    name: String,
    laps: usize,
    mean_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
}

impl Engine {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let wanted = self.only.as_deref().unwrap_or_default();
        let (chosen, others): (Vec<_>, Vec<_>) =
            benchmarks(catalog).partition(|benchmark| benchmark.name.contains(wanted));
        if chosen.is_empty() {
            let names: Vec<&str> = others.iter().map(|other| other.name.as_str()).collect();
            return Err(Failure::Usage(text::unknown("benchmark", wanted, &names)));
        }
        let clock = CpuClock::start()?;
        let time = |Benchmark { name, run }| {
            let mut laps = Laps::new(&clock, self.laps as usize);
            run(&mut laps);
            Timing::of(name, laps.into_times())
        };
        let timings: Vec<Timing> = chosen.into_iter().map(time).collect();
        let build = if cfg!(debug_assertions) { "debug" } else { "release" };
        if self.json {
            output::print_json(&json!({"build": build, "benchmarks": timings}))
        } else {
            output::print(table(build, &timings))
        }
    }
}

/// Every benchmark, each named after its game.
fn benchmarks(catalog: &Catalog) -> impl Iterator<Item = Benchmark> {
    catalog.games().flat_map(|listing| {
        listing
            .benchmarks()
            .into_iter()
            .map(|own| Benchmark { name: format!("{}/{}", listing.info().id, own.name), ..own })
    })
}

impl Timing {
    fn of(name: String, mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let laps = times.len();
        let ms = |time: Duration| time.as_nanos() as f64 / 1e6;
        let percentile = |percent: usize| {
            let rank = (laps * percent).div_ceil(100).saturating_sub(1);
            ms(times.get(rank).copied().unwrap_or_default())
        };
        Self {
            name,
            laps,
            mean_ms: ms(times.iter().sum()) / laps.max(1) as f64,
            median_ms: percentile(50),
            p99_ms: percentile(99),
            max_ms: percentile(100),
        }
    }
}

fn table(build: &str, timings: &[Timing]) -> String {
    let title = format!("CPU ms, {build} build");
    let heading =
        format!("{title:<32}{:>8}{:>9}{:>9}{:>9}{:>9}", "laps", "mean", "median", "p99", "max");
    let row = |Timing { name, laps, mean_ms, median_ms, p99_ms, max_ms }: &Timing| {
        format!("{name:<32}{laps:>8}{mean_ms:>9.3}{median_ms:>9.3}{p99_ms:>9.3}{max_ms:>9.3}")
    };
    [heading].into_iter().chain(timings.iter().map(row)).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_nearest_ranks() {
        let times = (1..=200).rev().map(Duration::from_millis).collect();
        let Timing { laps, mean_ms, median_ms, p99_ms, max_ms, .. } =
            Timing::of(String::new(), times);
        assert_eq!((laps, mean_ms, median_ms, p99_ms, max_ms), (200, 100.5, 100.0, 198.0, 200.0));
    }
}
