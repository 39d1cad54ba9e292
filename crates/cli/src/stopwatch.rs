//! The clocks for bots with a time budget, and for benchmarks.

use std::time::{Duration, Instant};

use anyhow::Context;
use nix::time::ClockId;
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

/// The CPU time of the thread that started it, which other load on the machine hardly moves.
pub(crate) struct CpuClock(Duration);

impl CpuClock {
    pub fn start() -> anyhow::Result<Self> {
        Self::now().map(Self).context("can't read the thread's CPU time")
    }

    fn now() -> nix::Result<Duration> {
        ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from)
    }
}

impl Stopwatch for CpuClock {
    fn elapsed(&self) -> Duration {
        Self::now().expect("this clock could be read at the start").saturating_sub(self.0)
    }
}
