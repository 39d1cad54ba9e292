//! `parlour bench engine`

use std::time::Duration;

use clap::{Args, value_parser};
use parlour_catalog::{Catalog, Listing};
use parlour_engine::{Benchmark, Lap, Laps, text};
use serde::Serialize;
use serde_json::json;

use super::tournament::Tournament;
use crate::{failure::Failure, named_game, output, stopwatch::CpuClock};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour bench engine
  parlour bench engine --only playouts
  parlour bench engine --game ./my-game
  parlour bench engine --only generate --laps 10000 --json";

/// Time search, playouts, a tournament and the games' own work
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Engine {
    /// Time only this game: an id, or the folder of a script game
    #[arg(long, value_name = "ID|DIR")]
    game: Option<String>,
    /// Run only the benchmarks whose names hold this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// The fewest times that each piece of work is timed [default: each benchmark's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    laps: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, PartialEq, Serialize)]
struct Timing {
    name: String,
    clock: &'static str,
    laps: usize,
    mean_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    /// The median lap's pieces of work: iterations, playouts, matches or whole laps.
    per_second: f64,
}

enum Work {
    OneCore(Benchmark),
    Threads(Box<Tournament>),
}

impl Engine {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let games = named_game::one_or_all(catalog, self.game.as_deref())?;
        let wanted = self.only.as_deref().unwrap_or_default();
        let (chosen, others): (Vec<_>, Vec<_>) =
            Work::all(&games).partition(|work| work.name().contains(wanted));
        if chosen.is_empty() {
            let names: Vec<&str> = others.iter().map(Work::name).collect();
            return Err(Failure::Usage(text::unknown("benchmark", wanted, &names)));
        }
        let laps = self.laps.map(|laps| laps as usize);
        let timings = chosen.iter().map(|work| work.time(laps));
        let timings = timings.collect::<anyhow::Result<Vec<_>>>()?;
        let build = if cfg!(debug_assertions) { "debug" } else { "release" };
        if self.json {
            output::print_json(&json!({"build": build, "benchmarks": timings}))
        } else {
            output::print(table(build, &timings))
        }
    }
}

impl Work {
    /// Every benchmark, each named after its game.
    fn all(games: &[Listing]) -> impl Iterator<Item = Self> {
        let benchmarks = games.iter().flat_map(|listing| {
            let game = listing.info().id;
            let named =
                move |own: Benchmark| Benchmark { name: format!("{game}/{}", own.name), ..own };
            listing.benchmarks().into_iter().map(named)
        });
        let tournaments = Tournament::all(games).map(Box::new);
        benchmarks.map(Self::OneCore).chain(tournaments.map(Self::Threads))
    }

    fn name(&self) -> &str {
        match self {
            Self::OneCore(benchmark) => &benchmark.name,
            Self::Threads(tournament) => &tournament.name,
        }
    }

    fn time(&self, wanted: Option<usize>) -> anyhow::Result<Timing> {
        let (clock, laps) = match self {
            Self::OneCore(benchmark) => {
                let clock = CpuClock::start()?;
                let mut laps = Laps::new(&clock, wanted.unwrap_or(benchmark.laps));
                (benchmark.run)(&mut laps);
                ("CPU", laps.finish())
            }
            Self::Threads(tournament) => {
                ("wall", tournament.run(wanted.unwrap_or(Tournament::LAPS))?)
            }
        };
        Ok(Timing::of(self.name(), clock, &laps))
    }
}

impl Timing {
    fn of(name: &str, clock: &'static str, laps: &[Lap]) -> Self {
        let ms = |time: Duration| time.as_nanos() as f64 / 1e6;
        let times = || laps.iter().map(|lap| ms(lap.time));
        let rates = laps.iter().map(|lap| lap.pieces as f64 / lap.time.as_secs_f64());
        Self {
            name: name.to_owned(),
            clock,
            laps: laps.len(),
            mean_ms: times().sum::<f64>() / laps.len().max(1) as f64,
            median_ms: percentile(times(), 50),
            p99_ms: percentile(times(), 99),
            max_ms: percentile(times(), 100),
            per_second: percentile(rates, 50),
        }
    }
}

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    let rank = (values.len() * percent).div_ceil(100).saturating_sub(1);
    values.get(rank).copied().unwrap_or_default()
}

fn table(build: &str, timings: &[Timing]) -> String {
    let title = format!("ms a lap, {build} build");
    let columns = ["mean", "median", "p99", "max"].map(|column| format!("{column:>10}")).concat();
    let heading = format!("{title:<34}{:>6}{:>8}{columns}{:>12}", "clock", "laps", "a second");
    let row = |timing: &Timing| {
        let Timing { name, clock, laps, mean_ms, median_ms, p99_ms, max_ms, per_second } = timing;
        let times = [mean_ms, median_ms, p99_ms, max_ms].map(|ms| format!("{ms:>10.3}")).concat();
        format!("{name:<34}{clock:>6}{laps:>8}{times}{per_second:>12.0}")
    };
    [heading].into_iter().chain(timings.iter().map(row)).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_nearest_ranks() {
        let lap = |ms| Lap { time: Duration::from_millis(ms), pieces: 1 };
        let laps: Vec<Lap> = (1..=200).rev().map(lap).collect();
        let Timing { laps, mean_ms, median_ms, p99_ms, max_ms, .. } = Timing::of("", "", &laps);
        assert_eq!((laps, mean_ms, median_ms, p99_ms, max_ms), (200, 100.5, 100.0, 198.0, 200.0));
    }

    #[test]
    fn the_rate_is_the_median_of_the_laps_rates() {
        let lap = |(seconds, pieces)| Lap { time: Duration::from_secs(seconds), pieces };
        let laps = [(1, 900), (2, 10), (4, 80)].map(lap);
        assert_eq!(Timing::of("", "", &laps).per_second, 20.0);
    }
}
