//! One tournament on one thread and on two, through the runner that `parlour simulate` uses.

use parlour_catalog::Catalog;
use parlour_engine::{Lap, Laps};
use parlour_lab::{Kind, Plan, Spec};

use crate::{commands::lab::runner::Runner, stopwatch::WallClock};

const BOTS: [&str; 2] = ["mcts:100"; 2];
const MATCHES: u64 = 640;
const THREADS: [(u16, &str); 2] = [(1, "1-thread"), (2, "2-threads")];

pub(super) struct Tournament {
    pub name: String,
    plan: Plan,
    threads: u16,
}

impl Tournament {
    pub const LAPS: usize = 3;

    /// For each number of threads, a tournament in the first game that the bots can play.
    pub fn all(catalog: &Catalog) -> impl Iterator<Item = Self> {
        THREADS.into_iter().filter_map(|(threads, label)| {
            catalog.games().map(|game| game.info().id).find_map(|game| {
                let plan = Plan::new(catalog, Spec::new(game, Kind::Tournament, BOTS, MATCHES));
                Some(Self { name: format!("{game}/tournament/{label}"), plan: plan.ok()?, threads })
            })
        })
    }

    /// Times it by the wall clock, since CPU time would hide a thread that waits.
    pub fn run(&self, wanted: usize) -> anyhow::Result<Vec<Lap>> {
        let clock = WallClock::start();
        let mut laps = Laps::new(&clock, wanted);
        while laps.wants_more() {
            let mut runner = Runner::new(Some(self.threads), MATCHES, None)?;
            laps.time(|| runner.run(&self.plan, 0..self.plan.total()))?;
        }
        Ok(laps.finish().into_iter().map(|lap| Lap { pieces: MATCHES, ..lap }).collect())
    }
}
