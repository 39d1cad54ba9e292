//! Spreads out the reads that one change of the lobby causes, one for each who watches it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

const BETWEEN_READS: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// With a crowd, each list is a little older, and matches are still made at once.
#[derive(Default)]
pub(crate) struct Throttle(Mutex<Option<Instant>>);

impl Throttle {
    /// Reserves the next free moment. No lock is held meanwhile, so a stalled stream holds up none.
    pub(crate) fn reserve(&self, now: Instant) -> Instant {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = last.map_or(now, |last| last + BETWEEN_READS).clamp(now, now + LONGEST_WAIT);
        *last.insert(turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_takes_turns_and_nobody_waits_for_ever() {
        let (throttle, now) = (Throttle::default(), Instant::now());
        let waits: Vec<_> = (0..1000).map(|_| throttle.reserve(now) - now).collect();
        assert_eq!(
            [waits[0], waits[3], waits[999]],
            [Duration::ZERO, 3 * BETWEEN_READS, LONGEST_WAIT]
        );
        assert_eq!(throttle.reserve(now + 2 * LONGEST_WAIT), now + 2 * LONGEST_WAIT);
    }
}
