use std::io;
use std::time::Duration;

use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// Tells a process's tasks to stop, and waits for them. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Shutdown {
    token: CancellationToken,
    tasks: TaskTracker,
}

impl Shutdown {
    /// A shutdown that only [`begin`](Self::begin) starts.
    pub fn new() -> Self {
        Self::default()
    }

    /// A shutdown that SIGINT or SIGTERM starts too. Call it inside the async runtime.
    pub fn on_signals() -> io::Result<Self> {
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        let shutdown = Self::new();
        let token = shutdown.token.clone();
        tokio::spawn(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
            tracing::info!("stopping");
            token.cancel();
        });
        Ok(shutdown)
    }

    /// Tells every task to stop.
    pub fn begin(&self) {
        self.token.cancel();
    }

    /// Waits until the shutdown has begun.
    pub async fn begun(&self) {
        self.token.cancelled().await;
    }

    /// A token that is cancelled when the shutdown begins. Cancelling it stops only its holders.
    pub fn token(&self) -> CancellationToken {
        self.token.child_token()
    }

    /// Runs a task that [`drain`](Self::drain) waits for. The task must watch for the shutdown.
    pub fn spawn<F>(&self, task: F) -> JoinHandle<F::Output>
    where
        F: Future<Output: Send + 'static> + Send + 'static,
    {
        self.tasks.spawn(task)
    }

    /// Begins the shutdown and waits for the tasks. Says whether all ended within `deadline`.
    pub async fn drain(&self, deadline: Duration) -> bool {
        self.begin();
        self.tasks.close();
        let drained = tokio::time::timeout(deadline, self.tasks.wait()).await.is_ok();
        if !drained {
            tracing::warn!(tasks = self.tasks.len(), "some tasks did not stop in time");
        }
        drained
    }
}
