//! A semaphore whose permits go to whoever has held them for the least time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::Payer;
use crate::share::{Member, Place, Share, path};

/// The jobs that one player at an address may have waiting or running, and the address in all.
const MOST_OF_A_PLAYER: usize = 256;
const MOST_OF_AN_ADDRESS: usize = 2048;
/// How many more jobs than there are permits may have begun: in all, at one priority, at one
/// address, and of one player. The first stays below the threads that Tokio has for blocking work.
const SPARE_BEGUN: [usize; 4] = [320, 256, 32, 0];

/// The payer has too many jobs already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("you have too much work waiting on this server; try again shortly")]
pub struct Busy;

/// Shares something out fairly, such as cores. Clones share their permits.
#[derive(Clone)]
pub struct FairSemaphore(Arc<Mutex<State>>);

struct State {
    free: usize,
    most_begun: [usize; 4],
    shares: Share<oneshot::Sender<()>>,
    arrivals: u64,
    jobs: HashMap<u64, Job>,
}

struct Job {
    path: [Member; 3],
    place: Place,
    /// When its turn began, while it has one.
    holds_since: Option<Instant>,
}

/// A job's claim on a [`FairSemaphore`]. Dropping it ends its turn, or its wait for one.
pub struct Permit {
    semaphore: FairSemaphore,
    id: u64,
}

impl FairSemaphore {
    /// With so many permits.
    pub fn new(permits: usize) -> Self {
        Self(Arc::new(Mutex::new(State {
            free: permits,
            most_begun: SPARE_BEGUN.map(|spare| permits + spare),
            shares: Share::new(Duration::ZERO),
            arrivals: 0,
            jobs: HashMap::new(),
        })))
    }

    /// Waits for a turn. Only a payer with an address is ever refused.
    pub async fn acquire(&self, payer: Payer) -> Result<Permit, Busy> {
        let (wake, woken) = oneshot::channel();
        let permit = Permit { semaphore: self.clone(), id: self.lock().admit(payer, wake)? };
        woken.await.expect("a job waits until it has its turn or its permit is dropped");
        Ok(permit)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Debug for FairSemaphore {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FairSemaphore").finish_non_exhaustive()
    }
}

impl Permit {
    /// Ends this turn, and blocks the thread until the next.
    pub(crate) fn give_way(&self) {
        let (wake, woken) = oneshot::channel();
        self.semaphore.lock().requeue(self.id, wake);
        woken.blocking_recv().expect("a job waits until it has its turn or its permit is dropped");
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.semaphore.lock().remove(self.id);
    }
}

impl State {
    fn admit(&mut self, payer: Payer, wake: oneshot::Sender<()>) -> Result<u64, Busy> {
        let path = path(payer);
        let has_too_many = self.shares.jobs(&path) >= MOST_OF_A_PLAYER
            || self.shares.jobs(&path[..2]) >= MOST_OF_AN_ADDRESS;
        if has_too_many && payer.address.is_some() {
            return Err(Busy);
        }
        self.arrivals += 1;
        let (id, place) = (self.arrivals, Place::New(self.arrivals));
        self.jobs.insert(id, Job { path, place, holds_since: None });
        self.shares.add(&path);
        self.shares.enqueue(&path, place, wake);
        self.hand_out();
        Ok(id)
    }

    fn requeue(&mut self, id: u64, wake: oneshot::Sender<()>) {
        let (path, place) = self.end_turn(id);
        self.shares.enqueue(&path, place, wake);
        self.hand_out();
    }

    fn remove(&mut self, id: u64) {
        let (path, place) = self.end_turn(id);
        self.jobs.remove(&id);
        self.shares.remove(&path, place);
        self.hand_out();
    }

    fn end_turn(&mut self, id: u64) -> ([Member; 3], Place) {
        let job = self.job(id);
        let (path, place) = (job.path, job.place);
        if let Some(since) = job.holds_since.take() {
            self.shares.charge(&path, since.elapsed());
            self.free += 1;
        }
        (path, place)
    }

    fn hand_out(&mut self) {
        while self.free > 0
            && let Some((place, wake)) = self.shares.next(&self.most_begun, true)
        {
            let (Place::New(id) | Place::Begun(id)) = place;
            self.free -= 1;
            let job = self.job(id);
            (job.place, job.holds_since) = (Place::Begun(id), Some(Instant::now()));
            // A caller that has just gone is about to drop its permit.
            let _ = wake.send(());
        }
    }

    fn job(&mut self, id: u64) -> &mut Job {
        self.jobs.get_mut(&id).expect("a job lasts as long as its permit")
    }
}
