//! The other replicas, and which rooms they were last known to own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_platform::{Context, Service, parse_origin};
use quick_cache::sync::Cache;
use uuid::Uuid;

use super::TOPIC;
use super::replica::Replica;
use crate::error::Error;
use crate::store::Store;

/// How late a lease that has run out is noticed.
const CHECK_EVERY: Duration = Duration::from_millis(500);
const REMEMBERED_ROOMS: usize = 100_000;

pub(super) struct OtherReplicas {
    context: Context,
    store: Store,
    replicas: Mutex<HashMap<Uuid, Arc<Replica>>>,
    /// A room's owner's id, so that passing a call on needs no query.
    owners: Cache<Uuid, Uuid>,
}

impl OtherReplicas {
    pub(super) fn new(context: &Context, store: Store) -> Self {
        let (replicas, owners) = (Mutex::default(), Cache::new(REMEMBERED_ROOMS));
        Self { context: context.clone(), store, replicas, owners }
    }

    /// The room's owner, unless that is `this` replica or nobody.
    pub(super) async fn owner_of(
        &self,
        room: Uuid,
        this: Option<Uuid>,
    ) -> Result<Option<Arc<Replica>>, Error> {
        if let Some(known) = self.owners.get(&room).and_then(|id| self.replicas().get(&id).cloned())
        {
            return Ok(Some(known));
        }
        let owner = self.store.owner_of(room).await?;
        let Some((id, url)) = owner.filter(|&(id, _)| Some(id) != this) else { return Ok(None) };
        let url = parse_origin(&url).map_err(|cause| sqlx::Error::Decode(cause.into()))?;
        let connect = || Arc::new(Replica::new(self.context.peers.replica(Service::Rooms, url)));
        let replica = self.replicas().entry(id).or_insert_with(connect).clone();
        self.owners.insert(room, id);
        Ok(Some(replica))
    }

    pub(super) fn forget_owner_of(&self, room: Uuid) {
        self.owners.remove(&room);
    }

    /// Ends the leases that run out, and the calls to replicas whose lease has ended.
    pub(super) async fn keep_track(self: Arc<Self>) {
        let mut notices = self.context.bus.subscribe(TOPIC);
        loop {
            if let Err(error) = self.check().await {
                tracing::warn!(%error, "can't check the replicas' leases");
            }
            notices.until_stale(CHECK_EVERY).await;
        }
    }

    async fn check(&self) -> sqlx::Result<()> {
        for url in self.store.end_expired_leases().await? {
            tracing::warn!(url, "a replica's lease ran out; its rooms are taken over");
            self.context.bus.publish(TOPIC, "").await;
        }
        // Noted first: one that is met during the query may be too new for its answer.
        let known: Vec<Uuid> = self.replicas().keys().copied().collect();
        let leased = self.store.replica_ids().await?;
        for id in known.iter().filter(|id| !leased.contains(id)) {
            if let Some(replica) = self.replicas().remove(id) {
                replica.give_up();
            }
        }
        Ok(())
    }

    fn replicas(&self) -> MutexGuard<'_, HashMap<Uuid, Arc<Replica>>> {
        self.replicas.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
