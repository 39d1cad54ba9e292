//! The time of day, which tests can set.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use time::OffsetDateTime;

/// What services stamp and expire their rows by. Clones share their setting.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    stopped_at: Arc<Mutex<Option<OffsetDateTime>>>,
}

impl Clock {
    /// The system's time, unless the clock has been [set](Self::set).
    pub fn now(&self) -> OffsetDateTime {
        let stopped_at = *self.stopped_at.lock().unwrap_or_else(PoisonError::into_inner);
        stopped_at.unwrap_or_else(OffsetDateTime::now_utc)
    }

    /// Stops the clock at `time`.
    pub fn set(&self, time: OffsetDateTime) {
        *self.stopped_at.lock().unwrap_or_else(PoisonError::into_inner) = Some(time);
    }

    /// Stops the clock a while after its current time.
    pub fn advance(&self, by: Duration) {
        self.set(self.now() + by);
    }
}
