//! Threads for a game's own code, which must not hold up the async ones.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

#[derive(Debug, thiserror::Error)]
pub(crate) enum PoolError {
    #[error("the server has too much of this work waiting; try again shortly")]
    Full,
    #[error("the game's code failed: {0}")]
    Failed(#[from] JoinError),
}

/// Runs a few jobs at once, in the order of their arrival.
#[derive(Clone)]
pub(crate) struct Pool {
    threads: Arc<Semaphore>,
    places: Arc<Semaphore>,
}

impl Pool {
    /// With `waiting` jobs in its queue, it refuses more.
    pub(crate) fn new(threads: usize, waiting: usize) -> Self {
        let places = threads.saturating_add(waiting).min(Semaphore::MAX_PERMITS);
        Self { threads: Semaphore::new(threads).into(), places: Semaphore::new(places).into() }
    }

    /// One thread for each core.
    pub(crate) fn for_cores(waiting: usize) -> Self {
        Self::new(parlour_platform::cores(), waiting)
    }

    /// Dropping the future takes the job out of the queue. One that has begun keeps its thread.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| PoolError::Full)?;
        let thread = self.threads.clone().acquire_owned().await;
        let done = spawn_blocking(move || {
            let _held = (place, thread);
            job()
        });
        Ok(done.await?)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_pool_refuses_a_job_and_later_takes_one_again() {
        let pool = Pool::new(1, 1);
        let (release, released) = mpsc::channel();
        let mut running = pin!(pool.run(move || released.recv().unwrap()));
        let mut waiting = pin!(pool.run(|| 2));
        assert!((&mut running).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        assert!(matches!(pool.run(|| 3).await, Err(PoolError::Full)));

        release.send(1).unwrap();
        assert_eq!((running.await.unwrap(), waiting.await.unwrap()), (1, 2));
        assert_eq!(pool.run(|| 3).await.unwrap(), 3);
    }
}
