//! What a run has measured.

use std::fmt;

use serde::Serialize;

/// CPU is that of all servers: Parlour, Postgres and Redis. Memory is that of Parlour's processes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    pub paced: Phase,
    pub flat_out: Phase,
    pub idle_cpu_ms_per_s: f64,
    pub rss_empty_mib: f64,
    pub rss_kib_per_player: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Phase {
    pub moves_per_s: f64,
    pub matches_ended: f64,
    pub cpu_us_per_move: f64,
    /// The part of `cpu_us_per_move` that is Postgres's and Redis's.
    pub storage_cpu_us_per_move: f64,
    pub rtt_p50_ms: f64,
    pub rtt_p99_ms: f64,
}

impl Figures {
    pub fn median(runs: &[Self]) -> Self {
        let of = |figure: &dyn Fn(&Self) -> f64| median(runs.iter().map(figure).collect());
        let phase = |phase: fn(&Self) -> &Phase| Phase {
            moves_per_s: of(&|run| phase(run).moves_per_s),
            matches_ended: of(&|run| phase(run).matches_ended),
            cpu_us_per_move: of(&|run| phase(run).cpu_us_per_move),
            storage_cpu_us_per_move: of(&|run| phase(run).storage_cpu_us_per_move),
            rtt_p50_ms: of(&|run| phase(run).rtt_p50_ms),
            rtt_p99_ms: of(&|run| phase(run).rtt_p99_ms),
        };
        Self {
            paced: phase(|run| &run.paced),
            flat_out: phase(|run| &run.flat_out),
            idle_cpu_ms_per_s: of(&|run| run.idle_cpu_ms_per_s),
            rss_empty_mib: of(&|run| run.rss_empty_mib),
            rss_kib_per_player: of(&|run| run.rss_kib_per_player),
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<34}{:>10}{:>10}", "", "paced", "flat out")?;
        let mut row = |name: &str, figure: fn(&Phase) -> f64| {
            writeln!(f, "{name:<34}{:>10.1}{:>10.1}", figure(&self.paced), figure(&self.flat_out))
        };
        row("moves a second", |phase| phase.moves_per_s)?;
        row("matches ended and begun again", |phase| phase.matches_ended)?;
        row("CPU a move, µs", |phase| phase.cpu_us_per_move)?;
        row("  of which Postgres and Redis", |phase| phase.storage_cpu_us_per_move)?;
        row("round trip, median, ms", |phase| phase.rtt_p50_ms)?;
        row("round trip, 99th percentile, ms", |phase| phase.rtt_p99_ms)?;
        writeln!(f, "{:<34}{:>10.1}", "CPU while idle, ms a second", self.idle_cpu_ms_per_s)?;
        writeln!(f, "{:<34}{:>10.1}", "memory when empty, MiB", self.rss_empty_mib)?;
        write!(f, "{:<34}{:>10.1}", "memory a player, KiB", self.rss_kib_per_player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_figure_has_a_median_of_its_own() {
        let run = |cpu_us_per_move, rss_kib_per_player| Figures {
            flat_out: Phase { cpu_us_per_move, ..Phase::default() },
            rss_kib_per_player,
            ..Figures::default()
        };
        let runs = [run(9.0, 2.0), run(1.0, 7.0), run(3.0, 1.0)];
        assert_eq!(Figures::median(&runs), run(3.0, 2.0));
        assert_eq!(Figures::median(&runs[..2]), run(5.0, 4.5));
    }
}
