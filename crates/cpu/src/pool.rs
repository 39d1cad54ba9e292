//! Running jobs in turns.

use std::future::pending;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use parlour_engine::{Panic, with_checkpoints};
use tokio::sync::Notify;
use tokio::task::spawn_blocking;
use uuid::Uuid;

use crate::{Busy, FairSemaphore, Payer};

/// How long a job runs before another may have its core.
const TURN: Duration = Duration::from_millis(5);

/// Why a job has no result.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It was refused.
    #[error(transparent)]
    Busy(#[from] Busy),
    /// It panicked.
    #[error("the job panicked: {0}")]
    Panicked(Panic),
    /// The process is stopping.
    #[error("the job was stopped")]
    Stopped,
}

/// Some cores, which jobs have in turns.
#[derive(Clone, Debug)]
pub struct Pool(FairSemaphore);

impl Pool {
    /// A pool that runs so many jobs at once.
    pub fn new(cores: usize) -> Self {
        Self(FairSemaphore::new(cores))
    }

    /// Runs a job on a thread of its own. Dropping the future stops it at its next checkpoint.
    pub async fn run<T: Send + 'static>(
        &self,
        payer: Payer,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let permit = self.0.acquire(payer).await?;
        let caller = Arc::new(());
        let waiting = Arc::downgrade(&caller);
        let done = spawn_blocking(move || {
            let mut turn_began = Instant::now();
            let at_checkpoint = move || {
                if turn_began.elapsed() >= TURN && waiting.strong_count() > 0 {
                    permit.give_way();
                    turn_began = Instant::now();
                }
                waiting.strong_count() > 0
            };
            with_checkpoints(at_checkpoint, job)
        });
        match done.await {
            Ok(result) => result.ok_or(Error::Stopped),
            Err(failure) => Err(failure
                .try_into_panic()
                .map_or(Error::Stopped, |payload| Error::Panicked(payload.into()))),
        }
    }

    /// Drives a future that may compute for long between two waits. Each poll of it is a job, and
    /// `id` has a share of its own. The future must not wait for a job of this same pool, which
    /// could hold the core that it needs to be polled.
    pub async fn drive<F>(&self, id: Uuid, future: F) -> F::Output
    where
        F: Future<Output: Send + 'static> + Send + 'static,
    {
        let (mut future, woken) = (Box::pin(future), Arc::new(Woken::default()));
        loop {
            let waker = Waker::from(woken.clone());
            let poll = move || (future.as_mut().poll(&mut Context::from_waker(&waker)), future);
            future = match self.run(Payer { player: Some(id), ..Payer::default() }, poll).await {
                Ok((Poll::Ready(output), _)) => return output,
                Ok((Poll::Pending, future)) => future,
                Err(Error::Panicked(panic)) => panic.resume(),
                // A payer without an address is never refused, so the process is stopping.
                Err(Error::Busy(_) | Error::Stopped) => pending().await,
            };
            woken.0.notified().await;
        }
    }
}

#[derive(Default)]
struct Woken(Notify);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}
