//! Work whose speed is worth knowing. The caller brings the clock.

use std::{hint::black_box, time::Duration};

use crate::Stopwatch;

/// A named piece of work that is timed many times over.
pub struct Benchmark {
    /// Words between slashes, the widest first, such as `generate/small`.
    pub name: String,
    /// Takes laps until [`Laps::wants_more`] says no. The same work is done on every run.
    pub run: Box<dyn Fn(&mut Laps<'_>)>,
}

/// The times of one run of a [`Benchmark`].
///
/// ```
/// # use std::{cell::Cell, time::Duration};
/// # use parlour_engine::{Laps, Stopwatch};
/// struct Ticks(Cell<u64>);
/// impl Stopwatch for Ticks {
///     fn elapsed(&self) -> Duration {
///         Duration::from_secs(self.0.get())
///     }
/// }
///
/// let clock = Ticks(Cell::new(0));
/// let mut laps = Laps::new(&clock, 2);
/// while laps.wants_more() {
///     clock.0.set(clock.0.get() + 10);
///     laps.time(|| clock.0.set(clock.0.get() + 1));
/// }
/// assert_eq!(laps.into_times(), [Duration::from_secs(1); 2]);
/// ```
pub struct Laps<'a> {
    clock: &'a dyn Stopwatch,
    wanted: usize,
    times: Vec<Duration>,
}

impl<'a> Laps<'a> {
    /// Asks for at least `wanted` laps.
    pub fn new(clock: &'a dyn Stopwatch, wanted: usize) -> Self {
        Self { clock, wanted, times: Vec::new() }
    }

    /// Whether there are too few laps yet.
    pub fn wants_more(&self) -> bool {
        self.times.len() < self.wanted
    }

    /// Times one lap. What happens between laps is not counted.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = self.clock.elapsed();
        let result = black_box(work());
        self.times.push(self.clock.elapsed().saturating_sub(start));
        result
    }

    /// Each lap's time, in order.
    pub fn into_times(self) -> Vec<Duration> {
        self.times
    }
}
