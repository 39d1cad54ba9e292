//! Work that every replica repeats in the background.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::Shutdown;
use crate::database::{BACKGROUND_TIMEOUT, within};

/// When a piece of background work runs. Each job is a task of its own, so that a slow one holds up
/// no other. A run must be safe to cut short; one that fails is logged, and the next comes as usual.
///
/// ```
/// # use std::time::Duration;
/// # use parlour_platform::{Schedule, Shutdown};
/// # async fn sweep(_: sqlx::PgPool) -> sqlx::Result<()> { Ok(()) }
/// # fn start(shutdown: &Shutdown, database: sqlx::PgPool) {
/// Schedule::every(Duration::from_mins(10), "sweep old rows").spawn(shutdown, database, sweep);
/// # }
/// ```
#[must_use]
pub struct Schedule {
    pub(crate) action: &'static str,
    interval: Duration,
    timeout: Duration,
    wake: Arc<Notify>,
    is_delayed: bool,
    finishes_on_shutdown: bool,
}

/// Whether a run has left work for the next, which then begins at once.
#[derive(PartialEq)]
pub(crate) enum Backlog {
    Empty,
    More,
}

impl Schedule {
    /// Runs now, and again `interval` after each run. A failure is logged as "can't `action`".
    pub fn every(interval: Duration, action: &'static str) -> Self {
        Self {
            action,
            interval,
            timeout: BACKGROUND_TIMEOUT,
            wake: Arc::default(),
            is_delayed: false,
            finishes_on_shutdown: false,
        }
    }

    /// Waits one interval before the first run too.
    pub fn delayed(self) -> Self {
        Self { is_delayed: true, ..self }
    }

    /// Runs early when `wake` is notified.
    pub fn woken_by(self, wake: &Arc<Notify>) -> Self {
        Self { wake: Arc::clone(wake), ..self }
    }

    /// Gives each run this long, instead of a minute.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Lets a run that is under way finish when the shutdown begins.
    pub fn finish_on_shutdown(self) -> Self {
        Self { finishes_on_shutdown: true, ..self }
    }

    /// Calls `run` with a clone of `state` each time, until the shutdown.
    pub fn spawn<S, F, E>(
        self,
        shutdown: &Shutdown,
        state: S,
        run: impl Fn(S) -> F + Send + 'static,
    ) where
        S: Clone + Send + 'static,
        F: Future<Output = Result<(), E>> + Send,
        E: From<sqlx::Error> + Display,
    {
        self.spawn_loop(shutdown, move || run(state.clone()).map_ok(|()| Backlog::Empty));
    }

    pub(crate) fn spawn_loop<F, E>(self, shutdown: &Shutdown, run: impl Fn() -> F + Send + 'static)
    where
        F: Future<Output = Result<Backlog, E>> + Send,
        E: From<sqlx::Error> + Display,
    {
        let (stopping, finishes_on_shutdown) = (shutdown.token(), self.finishes_on_shutdown);
        let task = async move {
            if self.is_delayed {
                stopping.run_until_cancelled(self.pause()).await;
            }
            while !stopping.is_cancelled() {
                let backlog = within(self.timeout, run()).await.unwrap_or_else(|error| {
                    tracing::warn!(%error, "can't {}", self.action);
                    Backlog::Empty
                });
                if backlog == Backlog::Empty {
                    stopping.run_until_cancelled(self.pause()).await;
                }
            }
        };
        if finishes_on_shutdown {
            shutdown.spawn(task);
        } else {
            shutdown.spawn_until_stopped(task);
        }
    }

    async fn pause(&self) {
        let _ = timeout(self.interval, self.wake.notified()).await;
    }
}
