//! Time, for code that reads no clock of its own.

use std::time::Duration;

/// Tells a bot with a time budget how long it has been thinking.
///
/// ```
/// use std::time::{Duration, Instant};
/// use parlour_engine::Stopwatch;
///
/// struct Since(Instant);
///
/// impl Stopwatch for Since {
///     fn elapsed(&self) -> Duration {
///         self.0.elapsed()
///     }
/// }
///
/// assert!(Since(Instant::now() - Duration::from_secs(1)).elapsed().as_secs() >= 1);
/// ```
pub trait Stopwatch {
    /// The time since the decision began.
    fn elapsed(&self) -> Duration;
}
