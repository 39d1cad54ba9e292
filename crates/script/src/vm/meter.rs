//! How much work a script has done for one move.

use std::time::{Duration, Instant};

use nix::time::{ClockId, clock_gettime};
use parlour_engine::checkpoint;

use crate::limits;

const TICKS_BETWEEN_LOOKS: u32 = 64;
/// Reading the CPU clock is a system call, so the wall clock says when it is worth one.
const WALL_TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Meter {
    ticks: u32,
    last_look: Option<Instant>,
    first_cpu_time: Option<Duration>,
}

/// The limit that was reached.
pub enum Spent {
    Ticks,
    Time,
}

impl Meter {
    /// Counts a call or a turn of a loop, and says whether it is time to [`look`](Self::look).
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.ticks += 1;
        self.ticks.is_multiple_of(TICKS_BETWEEN_LOOKS)
    }

    pub fn look(&mut self) -> Result<(), Spent> {
        if self.ticks >= limits::TICKS {
            return Err(Spent::Ticks);
        }
        let now = Instant::now();
        if now - *self.last_look.get_or_insert(now) < WALL_TIME_BETWEEN_LOOKS {
            return Ok(());
        }
        self.last_look = Some(now);
        checkpoint();
        let used =
            clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).map_or(Duration::MAX, Into::into);
        let is_within = used - *self.first_cpu_time.get_or_insert(used) <= limits::CPU_TIME;
        if is_within { Ok(()) } else { Err(Spent::Time) }
    }
}
