//! Argon2id, off the async threads. Each hash takes 19 MiB, so only a few run at once.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use parlour_cpu::cores;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::fields::Password;
use crate::{Error, Result};

const MAX_AT_ONCE: usize = 4;
/// Callers beyond this many, running or waiting, are refused.
const MAX_ADMITTED: usize = 128;

pub struct Hasher {
    admitted: Semaphore,
    running: Arc<Semaphore>,
}

impl Hasher {
    /// Leaves half of the cores to everything else.
    pub fn new() -> Self {
        Self::with_limits((cores() / 2).clamp(1, MAX_AT_ONCE), MAX_ADMITTED)
    }

    fn with_limits(at_once: usize, admitted: usize) -> Self {
        Self { admitted: Semaphore::new(admitted), running: Arc::new(Semaphore::new(at_once)) }
    }

    /// Waits for a permit to hash, unless too many are waiting.
    pub async fn permit(&self) -> Result<Permit<'_>> {
        let admitted = self.admitted.try_acquire().map_err(|_| Error::Busy)?;
        let running = Arc::clone(&self.running).acquire_owned().await.map_err(|_| Error::Busy)?;
        Ok(Permit { _admitted: admitted, running: Arc::new(running) })
    }

    pub async fn hash(&self, password: &Password) -> Result<String> {
        let password = password.clone();
        self.permit().await?.run(move || hash(&password)).await
    }
}

pub struct Permit<'a> {
    _admitted: tokio::sync::SemaphorePermit<'a>,
    running: Arc<OwnedSemaphorePermit>,
}

impl Permit<'_> {
    /// Whether `stored` is the password's hash. With none, it takes as long to say no.
    pub async fn verify(&self, password: &Password, stored: Option<&str>) -> Result<bool> {
        let (password, stored) = (password.clone(), stored.map(str::to_owned));
        self.run(move || {
            let Some(stored) = stored else { return hash(&password).map(|_| false) };
            let stored = PasswordHash::new(&stored).map_err(failed)?;
            Ok(Argon2::default().verify_password(password.as_bytes(), &stored).is_ok())
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The thread holds the permit too, since it goes on when its caller hangs up.
        let running = Arc::clone(&self.running);
        let work = move || {
            let _running = running;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(failed)?
    }
}

fn hash(password: &Password) -> Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(failed)?.to_string())
}

fn failed(cause: impl ToString) -> Error {
    Error::Hashing(cause.to_string())
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn callers_wait_their_turn_until_the_queue_is_full() {
        let hasher = Hasher::with_limits(1, 2);
        let first = hasher.permit().await.unwrap();
        let mut second = pin!(hasher.permit());
        assert!(second.as_mut().now_or_never().is_none());
        assert!(matches!(hasher.permit().await, Err(Error::Busy)));

        drop(first);
        assert!(second.await.is_ok());
    }
}
