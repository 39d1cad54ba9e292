//! Which replicas there are, and who owns each room. All times here are Postgres's.

use std::time::Duration;

use parlour_platform::database::within;
use uuid::Uuid;

use super::Store;
use crate::error::Error;

const REPLY_TIMEOUT: Duration = Duration::from_secs(6);

impl Store {
    /// Ends the leases that have run out, and gives their URLs.
    pub(crate) async fn end_expired_leases(&self) -> sqlx::Result<Vec<String>> {
        let end = "delete from rooms.replicas where id in (
                       select id from rooms.replicas where lease_until < now()
                       for update skip locked)
                   returning url";
        with_timeout(sqlx::query_scalar(end).fetch_all(&self.pool)).await
    }

    pub(crate) async fn replica_ids(&self) -> sqlx::Result<Vec<Uuid>> {
        with_timeout(sqlx::query_scalar("select id from rooms.replicas").fetch_all(&self.pool))
            .await
    }

    /// The id and URL of a room's owner, if it has one.
    pub(crate) async fn owner_of(&self, room: Uuid) -> Result<Option<(Uuid, String)>, Error> {
        let select = "select owner, url from rooms.rooms
                      left join rooms.replicas on replicas.id = owner where rooms.id = $1";
        let row = sqlx::query_as(select).bind(room).fetch_optional(&self.pool).await?;
        let (id, url): (Option<Uuid>, Option<String>) = row.ok_or(Error::RoomNotFound)?;
        Ok(id.zip(url))
    }

    /// The rooms that need an owner, as a waiting one does not. Each caller gets an order of its
    /// own, so that replicas share them out.
    pub(crate) async fn unowned(&self) -> sqlx::Result<Vec<Uuid>> {
        let select = "select id from rooms.rooms where owner is null and wake_at is null
                      order by random()";
        with_timeout(sqlx::query_scalar(select).fetch_all(&self.pool)).await
    }

    /// A replica's rooms, or for a process that runs alone, all that are not waiting.
    pub(crate) async fn owned_by(&self, replica: Option<Uuid>) -> sqlx::Result<Vec<Uuid>> {
        let select =
            "select id from rooms.rooms where wake_at is null and ($1::uuid is null or owner = $1)";
        with_timeout(sqlx::query_scalar(select).bind(replica).fetch_all(&self.pool)).await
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

/// For the loops behind a takeover, which one unanswered query must not end.
async fn with_timeout<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    within(REPLY_TIMEOUT, query).await
}
