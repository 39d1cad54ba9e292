//! The time that a move has taken.

use std::time::Duration;

use crate::Time;

/// A stopwatch for one move. It stands still while the match waits or is paused.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MoveClock {
    used: Duration,
    running_since: Option<Time>,
}

impl MoveClock {
    pub(crate) fn set_running(&mut self, running: bool, now: Time) {
        match self.running_since {
            Some(since) if !running => {
                self.used += now.saturating_sub(since);
                self.running_since = None;
            }
            None if running => self.running_since = Some(now),
            _ => {}
        }
    }

    pub(crate) fn running_since(self) -> Option<Time> {
        self.running_since
    }

    pub(crate) fn used(self, now: Time) -> Duration {
        self.used + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// When the move will have taken `limit`, if the clock is running.
    pub(crate) fn reaches(self, limit: Duration) -> Option<Time> {
        Some(self.running_since? + limit.saturating_sub(self.used))
    }
}
