//! This replica's lease: taking it, renewing it, and giving it up when the process stops.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::{Context, secret};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use super::TOPIC;
use crate::live::LeaseTerm;
use crate::store::{Leases, Store};

/// How long a dead replica's rooms stand still, at most.
const LEASE: Duration = Duration::from_secs(5);
const RENEW_EVERY: Duration = Duration::from_secs(1);
const RETRY_EVERY: Duration = Duration::from_millis(250);
/// How long a hand-over waits for writes under way. The fence settles those that take longer.
const LAST_WRITES: Duration = Duration::from_secs(1);

pub(super) struct Lease {
    context: Context,
    leases: Leases,
    url: String,
}

impl Lease {
    pub(super) fn new(context: &Context, store: &Store, url: String) -> Self {
        Self { context: context.clone(), leases: store.leases(), url }
    }

    /// Takes the lease, and from then on gives the latest term.
    pub(super) async fn start(mut self) -> sqlx::Result<watch::Receiver<Arc<LeaseTerm>>> {
        let (terms, latest) = watch::channel(self.take().await?);
        self.context.shutdown.clone().spawn(async move {
            self.context.shutdown.token().run_until_cancelled(self.keep(&terms)).await;
            let last = terms.borrow().clone();
            self.hand_over(&last).await;
        });
        Ok(latest)
    }

    /// A term ends by this clock no later than by Postgres's, since it counts from the asking.
    async fn take(&mut self) -> sqlx::Result<Arc<LeaseTerm>> {
        let id = secret::random_id();
        let (term, asked) = (LeaseTerm::leased(id, &self.context.shutdown), Instant::now());
        self.leases.take(id, &self.url, LEASE).await?;
        term.extend_to(asked + LEASE);
        tracing::info!(replica = %id, url = self.url, "took a lease");
        self.context.bus.publish(TOPIC, "").await;
        Ok(Arc::new(term))
    }

    async fn keep(&mut self, terms: &watch::Sender<Arc<LeaseTerm>>) {
        loop {
            let term = terms.borrow().clone();
            let cause = self.renew_while_possible(&term).await;
            tracing::warn!(cause, "lost the lease; letting go of every room");
            term.end();
            terms.send_replace(self.take_again().await);
        }
    }

    async fn renew_while_possible(&mut self, term: &LeaseTerm) -> &'static str {
        let mut pause = RENEW_EVERY;
        while let Some(id) = term.replica {
            let renewal = timeout(term.time_left(), async {
                sleep(pause).await;
                (Instant::now(), self.leases.renew(id, LEASE).await)
            });
            // Once it has lapsed, a room's clocks may have run while nobody could move.
            match renewal.await.ok().filter(|_| !term.has_lapsed()) {
                Some((asked, Ok(true))) => {
                    term.extend_to(asked + LEASE);
                    pause = RENEW_EVERY;
                }
                Some((_, Ok(false))) => return "another process ended it; it may have the same URL",
                Some((_, Err(error))) => {
                    tracing::warn!(%error, "can't renew the lease");
                    pause = RETRY_EVERY;
                }
                None => break,
            }
        }
        "it was not renewed in time"
    }

    async fn take_again(&mut self) -> Arc<LeaseTerm> {
        loop {
            match timeout(LEASE, self.take()).await {
                Ok(Ok(term)) => return term,
                Ok(Err(error)) => tracing::warn!(%error, "can't take a lease"),
                Err(_) => tracing::warn!("can't take a lease: Postgres does not answer"),
            }
            sleep(RETRY_EVERY).await;
        }
    }

    async fn hand_over(&mut self, term: &LeaseTerm) {
        let Some(id) = term.replica else { return };
        let _ = timeout(LAST_WRITES, term.rooms_stopped()).await;
        match timeout(LEASE, self.leases.release(id)).await {
            Ok(Ok(())) => {
                tracing::info!("handed the rooms over");
                self.context.bus.publish(TOPIC, "").await;
            }
            _ => tracing::warn!("can't hand the rooms over; they move when the lease runs out"),
        }
    }
}
