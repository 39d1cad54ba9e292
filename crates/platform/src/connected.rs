//! Which players have a stream open at this replica.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use uuid::Uuid;

/// The players whose streams this replica holds. Clones share them.
#[derive(Clone, Default)]
pub struct ConnectedPlayers(Arc<Mutex<HashMap<Uuid, Arc<()>>>>);

/// Keeps a player connected until it is dropped.
pub struct ConnectionGuard {
    _count: Arc<()>,
}

impl ConnectedPlayers {
    /// Notes a stream of the player's, which must keep the guard.
    pub fn connect(&self, player: Uuid) -> ConnectionGuard {
        ConnectionGuard { _count: self.lock().entry(player).or_default().clone() }
    }

    /// Those who are connected, and those who have gone since the last call.
    pub fn poll(&self) -> (Vec<Uuid>, Vec<Uuid>) {
        let mut players = self.lock();
        let gone = players.extract_if(|_, count| Arc::strong_count(count) == 1);
        let gone = gone.map(|(player, _)| player).collect();
        (players.keys().copied().collect(), gone)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, Arc<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
