//! The time for which this process may run rooms.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_platform::Shutdown;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

/// One unbroken lease. The rooms that were loaded in it are let go when it ends.
pub(crate) struct LeaseTerm {
    /// The lease's id. A process that runs alone needs none, and its term never lapses.
    pub(crate) replica: Option<Uuid>,
    /// Cancelled when the term ends or the process stops.
    pub(super) over: CancellationToken,
    /// Counts the rooms that are running in it.
    pub(super) rooms: TaskTracker,
    began: Instant,
    /// An atomic, since every step of every room reads it.
    lasts_millis: AtomicU64,
}

impl LeaseTerm {
    pub(crate) fn endless(shutdown: &Shutdown) -> Self {
        Self::new(None, u64::MAX, shutdown)
    }

    /// A term that has to be [extended](Self::extend_to) before it is of use.
    pub(crate) fn leased(replica: Uuid, shutdown: &Shutdown) -> Self {
        Self::new(Some(replica), 0, shutdown)
    }

    fn new(replica: Option<Uuid>, lasts_millis: u64, shutdown: &Shutdown) -> Self {
        let (over, rooms) = (shutdown.token(), TaskTracker::new());
        Self { replica, over, rooms, began: Instant::now(), lasts_millis: lasts_millis.into() }
    }

    /// This reads the clock, so a process that was frozen knows it as soon as it wakes.
    pub(crate) fn has_lapsed(&self) -> bool {
        self.began.elapsed() >= self.length()
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.length().saturating_sub(self.began.elapsed())
    }

    pub(crate) fn extend_to(&self, end: Instant) {
        self.lasts_millis.store((end - self.began).as_millis() as u64, Ordering::Relaxed);
    }

    /// Stops its rooms, which ends their streams.
    pub(crate) fn end(&self) {
        self.lasts_millis.store(0, Ordering::Relaxed);
        self.over.cancel();
    }

    /// Waits until its rooms have stopped.
    pub(crate) async fn rooms_stopped(&self) {
        self.rooms.close();
        self.rooms.wait().await;
    }

    fn length(&self) -> Duration {
        Duration::from_millis(self.lasts_millis.load(Ordering::Relaxed))
    }
}
