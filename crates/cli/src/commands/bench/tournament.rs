//! One tournament on one thread and on two, through the runner that `parlour simulate` uses.

use parlour_catalog::Listing;
use parlour_engine::{Lap, Laps};
use parlour_lab::{Kind, Plan, Spec, Stage};

use crate::{commands::lab::runner::Runner, stopwatch::WallClock};

/// The first of these that a game takes.
const BOTS: [&str; 2] = ["mcts:100", "ismcts:10"];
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
    pub fn all(games: &[Listing]) -> impl Iterator<Item = Self> {
        let plan = BOTS.iter().find_map(|bot| games.iter().find_map(|game| plan(game, bot)));
        THREADS.into_iter().filter_map(move |(threads, label)| {
            let plan = plan.clone()?;
            Some(Self { name: format!("{}/tournament/{label}", plan.spec().game), plan, threads })
        })
    }

    /// Times it by the wall clock, since CPU time would hide a thread that waits.
    pub fn run(&self, wanted: usize) -> anyhow::Result<Vec<Lap>> {
        let (clock, pieces) = (WallClock::start(), self.plan.matches());
        let mut laps = Laps::new(&clock, wanted);
        while laps.wants_more() {
            let mut runner = Runner::new(Some(self.threads), pieces, None)?;
            laps.time(|| runner.run(&Stage::of(self.plan.clone())))?;
        }
        Ok(laps.finish().into_iter().map(|lap| Lap { pieces, ..lap }).collect())
    }
}

fn plan(game: &Listing, bot: &str) -> Option<Plan> {
    let seats = (*game.info().seats.start()).max(2);
    let matches = MATCHES.next_multiple_of(seats as u64);
    Plan::of(game, Spec::new(game.info().id, Kind::Tournament, vec![bot; seats], matches)).ok()
}
