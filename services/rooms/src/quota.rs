//! How much one player, and one address, may add to the journal in a day.
//!
//! Each replica counts in memory, so that no move waits for this.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_api::{Code, Refused};
use parlour_cpu::Payer;
use parlour_journal::{Entry, EntryKind};
use parlour_table::PlayerId;
use quick_cache::unsync::Cache;

const DAY: Duration = Duration::from_hours(24);
/// An address may store as much as this many players.
const PLAYERS_AT_AN_ADDRESS: u32 = 10;
/// A row with its index, apart from its texts.
const ROW_BYTES: usize = 150;
/// Beyond this, the least active are forgotten.
const MOST_COUNTED: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Player(PlayerId),
    Address(IpAddr),
}

/// A day's allowance, which comes back evenly. Clones count together.
#[derive(Clone)]
pub(crate) struct JournalQuota {
    megabytes: u32,
    /// When each will have its whole allowance again.
    full_at: Arc<Mutex<Cache<Owner, Instant>>>,
}

impl JournalQuota {
    pub(crate) fn new(megabytes: u32) -> Self {
        Self { megabytes, full_at: Arc::new(Mutex::new(Cache::new(MOST_COUNTED))) }
    }

    pub(crate) fn charge(&self, payer: Payer, entries: &[Entry]) {
        self.charge_bytes(payer, entries.iter().map(size).sum());
    }

    pub(crate) fn charge_bytes(&self, payer: Payer, bytes: usize) {
        let cost = DAY.mul_f64(bytes as f64 / (1e6 * f64::from(self.megabytes)));
        let (now, mut full_at) = (Instant::now(), self.lock());
        for (owner, allowances) in owners(payer) {
            let before = full_at.get(&owner).map_or(now, |&at| at.max(now));
            full_at.insert(owner, before + cost / allowances);
        }
    }

    /// Refuses a payer who has no allowance left.
    pub(crate) fn check(&self, payer: Payer) -> Result<(), Refused> {
        let (limit, full_at) = (Instant::now() + DAY, self.lock());
        let excess = |(owner, _)| full_at.get(&owner)?.checked_duration_since(limit);
        let Some(wait) = owners(payer).filter_map(excess).max() else { return Ok(()) };
        let message = format!(
            "a player may store {} MB of matches a day, and an address {PLAYERS_AT_AN_ADDRESS} \
             times that; try again in {} s",
            self.megabytes,
            wait.as_secs() + 1,
        );
        Err(Refused::new(Code::ResourceExhausted, "RATE_LIMITED", message).retry_after(wait))
    }

    fn lock(&self) -> MutexGuard<'_, Cache<Owner, Instant>> {
        self.full_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each with the number of players' allowances that it has.
fn owners(payer: Payer) -> impl Iterator<Item = (Owner, u32)> {
    let player = payer.player.map(|id| (Owner::Player(id), 1));
    player.into_iter().chain(payer.address.map(|ip| (Owner::Address(ip), PLAYERS_AT_AN_ADDRESS)))
}

fn size(entry: &Entry) -> usize {
    let length = |text: &Option<String>| text.as_ref().map_or(0, String::len);
    ROW_BYTES
        + match &entry.kind {
            EntryKind::Move(made) => {
                made.text.len() + length(&made.chance) + length(&made.snapshot)
            }
            EntryKind::Takeback(takeback) => takeback.snapshot.len(),
            EntryKind::Ending(ending) => ending.snapshot.len(),
        }
}
