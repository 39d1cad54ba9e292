//! Replicas' leases, and who owns each room. All times here are Postgres's.

use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgPoolOptions;
use uuid::Uuid;

use super::Store;
use crate::error::Error;

/// One replica's hold on its lease.
pub(crate) struct Leases {
    /// A connection of its own, so that a busy pool can't cost a replica its rooms.
    pool: PgPool,
}

impl Leases {
    /// Takes a new lease. It ends any other at this URL, whose process must have lost it or died.
    pub(crate) async fn take(&self, id: Uuid, url: &str, time: Duration) -> sqlx::Result<()> {
        let take = "with ended as (delete from rooms.replicas where url = $2)
                    insert into rooms.replicas values ($1, $2, now() + $3)";
        sqlx::query(take).bind(id).bind(url).bind(time).execute(&self.pool).await.map(drop)
    }

    /// Says whether the lease was still there.
    pub(crate) async fn renew(&self, id: Uuid, time: Duration) -> sqlx::Result<bool> {
        let renew = sqlx::query("update rooms.replicas set lease_until = now() + $2 where id = $1");
        Ok(renew.bind(id).bind(time).execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Ends a lease, which leaves its rooms with no owner.
    pub(crate) async fn release(&self, id: Uuid) -> sqlx::Result<()> {
        let release = sqlx::query("delete from rooms.replicas where id = $1");
        release.bind(id).execute(&self.pool).await.map(drop)
    }
}

impl Store {
    pub(crate) fn leases(&self) -> Leases {
        let options = self.pool.connect_options().as_ref().clone();
        Leases { pool: PgPoolOptions::new().max_connections(1).connect_lazy_with(options) }
    }

    /// Ends the leases that have run out, and gives their URLs.
    pub(crate) async fn end_expired_leases(&self) -> sqlx::Result<Vec<String>> {
        let end = "delete from rooms.replicas where id in (
                       select id from rooms.replicas where lease_until < now()
                       for update skip locked)
                   returning url";
        sqlx::query_scalar(end).fetch_all(&self.pool).await
    }

    pub(crate) async fn replica_ids(&self) -> sqlx::Result<Vec<Uuid>> {
        sqlx::query_scalar("select id from rooms.replicas").fetch_all(&self.pool).await
    }

    /// The id and URL of a room's owner, if it has one.
    pub(crate) async fn owner_of(&self, room: Uuid) -> Result<Option<(Uuid, String)>, Error> {
        let select = "select owner, url from rooms.rooms
                      left join rooms.replicas on replicas.id = owner where rooms.id = $1";
        let row = sqlx::query_as(select).bind(room).fetch_optional(&self.pool).await?;
        let (id, url): (Option<Uuid>, Option<String>) = row.ok_or(Error::RoomNotFound)?;
        Ok(id.zip(url))
    }

    /// In an order of their own for each caller, so that replicas share them out.
    pub(crate) async fn unowned(&self) -> sqlx::Result<Vec<Uuid>> {
        let select = "select id from rooms.rooms where owner is null order by random()";
        sqlx::query_scalar(select).fetch_all(&self.pool).await
    }

    /// A replica's rooms, or for a process that runs alone, all.
    pub(crate) async fn owned_by(&self, replica: Option<Uuid>) -> sqlx::Result<Vec<Uuid>> {
        let select =
            sqlx::query_scalar("select id from rooms.rooms where $1::uuid is null or owner = $1");
        select.bind(replica).fetch_all(&self.pool).await
    }

    /// Becomes a room's owner, unless another replica is.
    pub(super) async fn claim(&self, room: Uuid, replica: Uuid) -> Result<(), Error> {
        let claim = "update rooms.rooms set owner = $2
                     where id = $1 and (owner is null or owner = $2)";
        match sqlx::query(claim).bind(room).bind(replica).execute(&self.pool).await {
            Ok(claimed) if claimed.rows_affected() == 1 => Ok(()),
            Ok(_) => Err(Error::Moved),
            // The lease has just ended.
            Err(sqlx::Error::Database(error)) if error.is_foreign_key_violation() => {
                Err(Error::Moved)
            }
            Err(error) => Err(error.into()),
        }
    }
}
