//! `parlour bench load`

mod figures;
mod meter;
mod room;
mod servers;
mod socket;
mod workload;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, value_parser};
use parlour_catalog::Catalog;
use parlour_platform::Shutdown;
use serde_json::json;

use self::figures::Figures;
use self::servers::Servers;
use self::workload::Workload;
use crate::{failure::Failure, named_game::NamedGame, output, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour bench load
  parlour bench load --rooms 5000 --period 10s --runs 1 --json
  parlour bench load --separate

Each run starts its own servers on loopback, with fsync on and no export of traces or metrics.
It needs Linux.";

/// Play many matches over WebSockets, and measure the servers' CPU, memory and round trips
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Load {
    /// A game for two, by its id or folder [default: the first that `parlour games` lists]
    #[arg(long, value_name = "ID|DIR")]
    game: Option<String>,
    /// Rooms, each with two players on sockets of their own
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=10_000))]
    rooms: u32,
    /// The time between a room's moves, until they go flat out
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = period)]
    period: Duration,
    /// Runs, of which each figure is the median
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=9))]
    runs: u32,
    /// Run each service as a process of its own, with a redis-server from PATH
    #[arg(long)]
    separate: bool,
    /// A data folder to play in. The matches stay in it for good [default: a temporary one]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Load {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let NamedGame { listing, folder } = self.game(catalog)?;
        let game = listing.rules(2, "")?.info().id;
        let workload = Workload { game, rooms: self.rooms, period: self.period };
        // One thread, as the peers' client has, leaves the other cores to the servers.
        runtime::block_on_one_thread(async {
            let stop = Shutdown::on_signals(Duration::ZERO).context("can't listen for signals")?;
            let mut runs = Vec::new();
            for _ in 0..self.runs {
                runs.push(self.measure(&workload, folder.clone(), &stop).await?);
            }
            let medians = Figures::median(&runs);
            let build = if cfg!(debug_assertions) { "debug" } else { "release" };
            let layout = if self.separate { "separate" } else { "up" };
            if self.json {
                let players = 2 * self.rooms;
                output::print_json(&json!({"build": build, "layout": layout, "game": game,
                    "players": players, "median": medians, "runs": runs}))
            } else {
                let (rooms, count) = (self.rooms, self.runs);
                output::print(format!(
                    "{rooms} rooms of {game}; {layout}; {build} build; median of {count}\n{medians}"
                ))
            }
        })
    }

    fn game(&self, catalog: &Catalog) -> Result<NamedGame, Failure> {
        let first = || catalog.games().next().context("the catalog has no game");
        match &self.game {
            Some(name) => NamedGame::find(catalog, name),
            None => Ok(NamedGame { listing: first()?, folder: None }),
        }
    }

    async fn measure(
        &self,
        workload: &Workload,
        folder: Option<String>,
        stop: &Shutdown,
    ) -> anyhow::Result<Figures> {
        let mut servers = Servers::new(folder)?;
        let run = async {
            let gateway = servers.start(self.data.as_deref(), self.separate).await?;
            workload.run(gateway, &servers.meter()).await
        };
        let figures = tokio::select! {
            figures = run => figures,
            () = stop.begun() => Err(anyhow::anyhow!("interrupted")),
        };
        let stopped = servers.stop().await;
        figures.and_then(|figures| stopped.map(|()| figures))
    }
}

fn period(text: &str) -> Result<Duration, String> {
    let period = humantime::parse_duration(text.trim()).map_err(|cause| cause.to_string())?;
    let is_usable = !period.is_zero() && period <= Duration::from_secs(20);
    is_usable.then_some(period).ok_or_else(|| "it must be above 0s and at most 20s".into())
}
