//! How much work a script has done for one move.

use std::time::{Duration, Instant};

use nix::time::{ClockId, clock_gettime};
use parlour_engine::checkpoint;

use crate::{design::Design, limits};

const PIECES_FOR_A_TICK: usize = 128;
const TICKS_BETWEEN_LOOKS: u32 = 64;
/// Reading the CPU clock is a system call, so the wall clock says when it is worth one.
const WALL_TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Meter {
    ticks: u32,
    ticks_at_last_look: u32,
    /// What a call into the kit counts for, beyond its own tick.
    pub kit_call_ticks: u32,
    last_look: Option<Instant>,
    first_cpu_time: Option<Duration>,
}

/// The limit that was reached.
pub enum Spent {
    Ticks,
    Time,
}

impl Meter {
    /// A function of the kit may go through all of a game's cards or counters.
    pub fn for_design(design: &Design) -> Self {
        let pieces = design.kind_of.len().max(design.counters.len());
        Self { kit_call_ticks: (pieces / PIECES_FOR_A_TICK) as u32, ..Self::default() }
    }

    #[inline]
    pub fn restart(&mut self) {
        *self = Self { kit_call_ticks: self.kit_call_ticks, ..Self::default() };
    }

    /// Counts calls or turns of a loop, and says whether it is time to [`look`](Self::look).
    #[inline]
    pub fn tick(&mut self, count: u32) -> bool {
        self.ticks = self.ticks.saturating_add(count);
        self.ticks - self.ticks_at_last_look >= TICKS_BETWEEN_LOOKS
    }

    #[inline]
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn look(&mut self) -> Result<(), Spent> {
        if self.ticks >= limits::TICKS {
            return Err(Spent::Ticks);
        }
        self.ticks_at_last_look = self.ticks;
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
