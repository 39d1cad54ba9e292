//! Jobs count their steps, so that shares are compared by work done and no test times anything.
#![allow(clippy::unwrap_used)]

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::FutureExt;
use parlour_cpu::{Busy, Error, FairSemaphore, Payer, Pool, Priority};
use parlour_engine::{catch_panic, checkpoint};
use tokio::task::JoinSet;
use uuid::Uuid;

fn payer(address: u8, player: u128) -> Payer {
    let (address, player) = (IpAddr::from([192, 0, 2, address]), Uuid::from_u128(player));
    Payer { address: Some(address), player: Some(player), ..Payer::default() }
}

fn step() {
    std::thread::sleep(Duration::from_millis(1));
    checkpoint();
}

/// Endless jobs, which stop when this is dropped.
struct Load {
    steps: Arc<AtomicU64>,
    _jobs: JoinSet<Result<(), Error>>,
}

impl Load {
    async fn start(pool: &Pool, payers: impl IntoIterator<Item = Payer>) -> Self {
        let (steps, mut jobs) = (Arc::new(AtomicU64::new(0)), JoinSet::new());
        for payer in payers {
            let (pool, steps) = (pool.clone(), steps.clone());
            let endless = move || {
                loop {
                    steps.fetch_add(1, Relaxed);
                    // A game's own guard against panics must not keep stopped work alive.
                    let _ = catch_panic(step);
                }
            };
            jobs.spawn(async move { pool.run(payer, endless).await });
        }
        while steps.load(Relaxed) < 50 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Self { steps, _jobs: jobs }
    }

    /// The steps that these jobs make for each one of `rival`'s.
    async fn steps_beside(&self, pool: &Pool, rival: Payer, steps: u32) -> f64 {
        let before = self.steps.load(Relaxed);
        pool.run(rival, move || (0..steps).for_each(|_| step())).await.unwrap();
        (self.steps.load(Relaxed) - before) as f64 / f64::from(steps)
    }
}

#[tokio::test]
async fn a_player_with_a_hundred_jobs_gets_no_more_than_one_with_one() {
    let pool = Pool::new(1);
    let load = Load::start(&pool, [payer(1, 1); 100]).await;
    let ratio = load.steps_beside(&pool, payer(1, 2), 300).await;
    assert!((0.3..3.0).contains(&ratio), "{ratio}");
}

#[tokio::test]
async fn an_address_with_a_hundred_players_gets_no_more_than_one_with_one() {
    let pool = Pool::new(1);
    let load = Load::start(&pool, (0..100).map(|player| payer(1, player))).await;
    let ratio = load.steps_beside(&pool, payer(2, 100), 300).await;
    assert!((0.3..3.0).contains(&ratio), "{ratio}");
}

#[tokio::test]
async fn background_work_gives_way_but_goes_on() {
    let pool = Pool::new(1);
    let load = Load::start(&pool, [Payer { priority: Priority::Background, ..payer(1, 1) }]).await;
    let ratio = load.steps_beside(&pool, payer(1, 2), 1000).await;
    assert!((0.005..0.4).contains(&ratio), "{ratio}");
}

#[tokio::test]
async fn work_stops_when_its_caller_has_gone() {
    let pool = Pool::new(1);
    let steps = Load::start(&pool, (0..3).map(|player| payer(1, player))).await.steps;
    // Each job holds the counter until it has unwound or been dropped.
    while Arc::strong_count(&steps) > 1 {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    assert_eq!(pool.run(payer(1, 1), || 7).await.unwrap(), 7);
}

#[tokio::test]
async fn a_panic_costs_only_its_own_job() {
    let pool = Pool::new(1);
    let failed = pool.run(payer(1, 1), || panic!("no cards")).await.unwrap_err();
    assert_eq!(failed.to_string(), "the job panicked: no cards");
    assert_eq!(pool.run(payer(1, 1), || 7).await.unwrap(), 7);
}

#[tokio::test]
async fn only_the_player_who_has_too_much_waiting_is_refused() {
    let semaphore = FairSemaphore::new(1);
    let held = semaphore.acquire(payer(1, 1)).await.unwrap();
    let mut waiting: Vec<_> = (1..256).map(|_| Box::pin(semaphore.acquire(payer(1, 1)))).collect();
    assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));
    assert_eq!(semaphore.acquire(payer(1, 1)).await.err(), Some(Busy));

    let mut other = pin!(semaphore.acquire(payer(1, 2)));
    assert!((&mut other).now_or_never().is_none());
    drop(held);
    other.await.unwrap();
}
