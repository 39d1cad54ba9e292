//! Tokens that are no longer good, as the accounts service's durable feed tells of them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parlour_api::accounts::account_internal_service_client::AccountInternalServiceClient;
use parlour_api::accounts::revocation::Tokens;
use parlour_api::accounts::{ListRevocationsRequest, Revocation};
use tokio::sync::{Mutex, OnceCell, watch};
use tokio::time::{Instant, sleep};
use tonic::Status;
use uuid::Uuid;

use super::{Caller, Standing, ask_accounts, unavailable};
use crate::Channel;

/// How long a revocation is remembered. No access token may last longer.
pub const REVOCATION_MEMORY: Duration = Duration::from_hours(1);

const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Players are spread over this many maps, so that a revocation wakes few of the open streams.
const SHARDS: usize = 64;

/// Why a token is no longer good, the milder cause first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Revoked {
    /// The name or standing in it has changed.
    Outdated,
    /// Its holder has logged out or been put out.
    Ended,
}

pub(super) struct Revocations {
    shards: [watch::Sender<Shard>; SHARDS],
    accounts: Option<Channel>,
    /// Locked during a fetch, so that answers are applied in order.
    position: Mutex<u64>,
    following: OnceCell<()>,
    /// It comes with the feed and not in tokens, so that a change holds for all of them at once.
    studio_open: AtomicBool,
}

#[derive(Default)]
struct Shard {
    guests_off: bool,
    players: HashMap<Uuid, Entry>,
}

#[derive(Default)]
struct Entry {
    sessions: HashMap<Uuid, Instant>,
    ended_before: u32,
    outdated_before: u32,
    noted: Option<Instant>,
}

impl Shard {
    fn verdict(&self, caller: &Caller) -> Option<Revoked> {
        if self.guests_off && caller.standing == Standing::Guest {
            return Some(Revoked::Ended);
        }
        let entry = self.players.get(&caller.id)?;
        if caller.generation < entry.ended_before || entry.sessions.contains_key(&caller.session) {
            return Some(Revoked::Ended);
        }
        (caller.generation < entry.outdated_before).then_some(Revoked::Outdated)
    }

    fn note(&mut self, player: Uuid, tokens: Tokens) {
        let is_recent = |noted: Instant| noted.elapsed() < REVOCATION_MEMORY;
        self.players.retain(|_, entry| entry.noted.is_some_and(is_recent));
        let entry = self.players.entry(player).or_default();
        entry.noted = Some(Instant::now());
        entry.sessions.retain(|_, noted| is_recent(*noted));
        match tokens {
            Tokens::SessionId(id) => {
                entry.sessions.extend(id.parse().ok().map(|id: Uuid| (id, Instant::now())));
            }
            Tokens::EndedBefore(generation) => entry.ended_before = generation,
            Tokens::OutdatedBefore(generation) => entry.outdated_before = generation,
        }
    }
}

impl Revocations {
    pub(super) fn new(accounts: Option<Channel>) -> Self {
        Self {
            shards: std::array::from_fn(|_| watch::Sender::default()),
            accounts,
            position: Mutex::new(0),
            following: OnceCell::new(),
            studio_open: AtomicBool::new(false),
        }
    }

    pub(super) fn is_studio_open(&self) -> bool {
        self.studio_open.load(Ordering::Relaxed)
    }

    pub(super) fn verdict(&self, caller: &Caller) -> Option<Revoked> {
        self.shard(caller.id).borrow().verdict(caller)
    }

    /// Waits until the caller's token is revoked for a cause at least as grave as `least`.
    pub(super) async fn until(&self, caller: &Caller, least: Revoked) -> Revoked {
        let mut changes = self.shard(caller.id).subscribe();
        loop {
            if let Some(verdict) = self.verdict(caller).filter(|&verdict| verdict >= least) {
                return verdict;
            }
            changes.changed().await.expect("the sender is borrowed, so it lives");
        }
    }

    /// Reads the feed and keeps polling it, unless that has begun already. A process that has
    /// never read it can't know which tokens are good.
    pub(super) async fn follow(self: &Arc<Self>) -> Result<(), Status> {
        let begin = async || {
            self.catch_up().await.map_err(|_| unavailable())?;
            tokio::spawn(poll(Arc::downgrade(self)));
            Ok(())
        };
        self.following.get_or_try_init(begin).await.copied()
    }

    pub(super) async fn catch_up(&self) -> Result<(), Status> {
        let Some(accounts) = &self.accounts else { return Ok(()) };
        let mut client = AccountInternalServiceClient::new(accounts.clone());
        let mut position = self.position.lock().await;
        loop {
            let request = ListRevocationsRequest { after: *position };
            let page = ask_accounts(client.list_revocations(request)).await?;
            page.revocations.into_iter().for_each(|revocation| self.apply(revocation));
            for shard in &self.shards {
                shard.send_if_modified(|shard| {
                    std::mem::replace(&mut shard.guests_off, page.guests_off) != page.guests_off
                });
            }
            self.studio_open.store(page.studio_open, Ordering::Relaxed);
            *position = page.position;
            if !page.more {
                return Ok(());
            }
        }
    }

    fn apply(&self, revocation: Revocation) {
        if let (Ok(player), Some(tokens)) = (revocation.player_id.parse(), revocation.tokens) {
            self.shard(player).send_modify(|shard| shard.note(player, tokens));
        }
    }

    fn shard(&self, player: Uuid) -> &watch::Sender<Shard> {
        &self.shards[usize::from(player.as_bytes()[15]) % SHARDS]
    }
}

async fn poll(revocations: Weak<Revocations>) {
    let mut failures = 0_u32;
    loop {
        sleep(POLL_INTERVAL).await;
        let Some(revocations) = revocations.upgrade() else { return };
        let failure = revocations.catch_up().await.err();
        failures = if failure.is_some() { failures.saturating_add(1) } else { 0 };
        // Once for each outage, and not for the one poll that a stopping process may lose.
        if let Some(cause) = failure.filter(|_| failures == 2) {
            tracing::warn!(cause = cause.message(), "can't fetch revocations");
        }
    }
}
