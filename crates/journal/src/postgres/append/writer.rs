//! Checking all of a process's fences at once.
//!
//! A writer puts its id on each fence before its first append. Raising such a fence deletes the
//! writer's row, so while that row exists, every one of them holds.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::PgConnection;

use super::Append;
use super::statement::{self, Mode};
use crate::Fence;

/// The fences that bear the writer's id. Clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct Claimed(Arc<Mutex<HashSet<Fence>>>);

impl Claimed {
    pub fn lock(&self) -> MutexGuard<'_, HashSet<Fence>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Writer {
    id: Option<i64>,
    claimed: Claimed,
}

impl Writer {
    pub fn new(claimed: Claimed) -> Self {
        Self { id: None, claimed }
    }

    /// Stores the appends whose fences hold, and says for each whether it did.
    pub async fn store(
        &mut self,
        connection: &mut PgConnection,
        appends: &[Append],
        mode: Mode,
    ) -> sqlx::Result<Vec<bool>> {
        // When one fence is taken, the others are claimed again under a new id.
        for _ in 0..2 {
            let id = self.id(connection).await?;
            let mut held = self.holds(appends);
            if held.contains(&false) {
                let new = appends.iter().zip(held).filter(|(_, held)| !held);
                self.claim(connection, id, new.map(|(it, _)| it.fence).collect()).await?;
                held = self.holds(appends);
            }
            let sent = appends.iter().zip(&held).filter(|(_, held)| **held).map(|(sent, _)| sent);
            if statement::store(connection, id, sent.collect(), mode).await? {
                return Ok(held);
            }
            self.id = None;
            self.claimed.lock().clear();
        }
        Ok(vec![false; appends.len()])
    }

    fn holds(&self, appends: &[Append]) -> Vec<bool> {
        let claimed = self.claimed.lock();
        appends.iter().map(|append| claimed.contains(&append.fence)).collect()
    }

    async fn id(&mut self, connection: &mut PgConnection) -> sqlx::Result<i64> {
        if let Some(id) = self.id {
            return Ok(id);
        }
        let register = "insert into rooms.writers default values returning id";
        Ok(*self.id.insert(sqlx::query_scalar(register).fetch_one(connection).await?))
    }

    /// A fence that is being raised is skipped, since waiting would hold up every room.
    async fn claim(
        &self,
        connection: &mut PgConnection,
        id: i64,
        fences: Vec<Fence>,
    ) -> sqlx::Result<()> {
        let (ids, epochs): (Vec<_>, Vec<_>) = fences.iter().map(|it| (it.id, it.epoch)).unzip();
        let claim = "update rooms.fences set writer = $1
                     where id = any(array(
                         select held.id from unnest($2::uuid[], $3::bigint[]) as new (id, epoch),
                         lateral (select id from rooms.fences where id = new.id and epoch = new.epoch
                                  for no key update skip locked) as held))
                     returning id, epoch";
        let claim = sqlx::query_as::<_, Fence>(claim).bind(id).bind(ids).bind(epochs);
        let claimed = claim.fetch_all(connection).await?;
        self.claimed.lock().extend(claimed);
        Ok(())
    }
}
