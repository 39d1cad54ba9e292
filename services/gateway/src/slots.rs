//! How much each address and account holds open at this gateway.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_platform::status::refusal;
use tonic::{Code, Status};
use uuid::Uuid;

use crate::address::Address;
use crate::{Settings, limits};

/// What is counted, and against whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SlotKind {
    /// An HTTP connection, until it becomes a WebSocket.
    Connection(Address),
    /// A connection too many, which is open only to be told so.
    Surplus(Address),
    /// A WebSocket.
    Socket(Address),
    /// A stream over any protocol. Otherwise, every socket could be filled with them.
    Stream(Address),
    /// A WebSocket or a gRPC stream, for the player whose token it carries.
    AccountSocket(Uuid),
}

/// It has an entry only for what is open.
pub struct Slots {
    held: Mutex<HashMap<SlotKind, u32>>,
    per_address: u32,
    per_account: u32,
    streams: u32,
}

/// Dropping it frees the slot.
pub struct Slot {
    slots: Arc<Slots>,
    kind: SlotKind,
}

impl Slots {
    pub fn new(settings: &Settings) -> Arc<Self> {
        Arc::new(Self {
            held: Mutex::default(),
            per_address: settings.sockets_per_address,
            per_account: settings.sockets_per_account,
            streams: settings.streams_per_address,
        })
    }

    pub fn take(self: &Arc<Self>, kind: SlotKind) -> Result<Slot, Status> {
        let mut held = self.lock();
        let count = held.entry(kind).or_default();
        if *count >= self.limit(kind) {
            drop(held);
            return Err(self.refusal(kind));
        }
        *count += 1;
        Ok(Slot { slots: Arc::clone(self), kind })
    }

    /// What a caller past the limit is told.
    pub fn refusal(&self, kind: SlotKind) -> Status {
        let (who, what) = match kind {
            SlotKind::Connection(address) | SlotKind::Surplus(address) => {
                (address.to_string(), "connections")
            }
            SlotKind::Socket(address) => (address.to_string(), "WebSockets"),
            SlotKind::Stream(address) => (address.to_string(), "streams"),
            SlotKind::AccountSocket(_) => ("one player".to_owned(), "sockets and streams"),
        };
        let message = format!("{who} may have {} {what} open; close one first", self.limit(kind));
        refusal(Code::ResourceExhausted, "TOO_MANY_SOCKETS", message)
    }

    fn limit(&self, kind: SlotKind) -> u32 {
        match kind {
            SlotKind::Connection(_) | SlotKind::Socket(_) => self.per_address,
            SlotKind::Stream(_) => self.streams,
            SlotKind::Surplus(_) => limits::SURPLUS_CONNECTIONS,
            SlotKind::AccountSocket(_) => self.per_account,
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<SlotKind, u32>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.slots.lock().entry(self.kind) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
