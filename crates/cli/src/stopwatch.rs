//! The clock for bots with a time budget.

use std::time::{Duration, Instant};

use parlour_engine::Stopwatch;

pub(crate) struct WallClock(Instant);

impl WallClock {
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Stopwatch for WallClock {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
