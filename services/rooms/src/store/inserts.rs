//! Storing a new room.

use parlour_table::{PlayerId, Room};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::Store;
use super::records::Row;
use crate::error::Error;
use crate::transaction::begin;

/// A match that only waits costs no memory, so a player may have this many times more of those.
const WAITING_FACTOR: usize = 5;

/// How many unfinished rooms a new one's host may be in, apart from matches that only wait.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub(crate) host: PlayerId,
    pub(crate) rooms: usize,
}

impl Store {
    /// Stores a new room, unless its id or its code's slot is in use.
    pub(crate) async fn insert(&self, room: &Room, quota: Option<Quota>) -> Result<bool, Error> {
        let Some(quota) = quota else { return Ok(insert(&self.pool, room).await?) };
        let mut transaction = begin(&self.pool).await?;
        quota.check(&mut transaction, room).await?;
        let is_stored = insert(&mut *transaction, room).await?;
        transaction.commit().await?;
        Ok(is_stored)
    }
}

impl Quota {
    async fn check(self, transaction: &mut PgConnection, new: &Room) -> Result<(), Error> {
        // A host's requests take turns, so that none slips past the count.
        let lock = "select pg_advisory_xact_lock(hashtext('rooms.host'), hashtext($1::text))";
        sqlx::query(lock).bind(self.host).execute(&mut *transaction).await?;
        // A match that the host has left counts too, for as long as bots are playing it out.
        let count = "select count(*), count(wake_at) filter (where record->>'stage' = 'playing')
                     from rooms.rooms
                     where named @> array[$1::uuid] and id <> $2
                       and record->>'run' is null and record->>'stage' <> 'finished'";
        let count = sqlx::query_as(count).bind(self.host).bind(new.id);
        let (all, waiting): (i64, i64) = count.fetch_one(transaction).await?;
        for (rooms, most) in [(all - waiting, self.rooms), (waiting, self.rooms * WAITING_FACTOR)] {
            if rooms as usize >= most {
                return Err(parlour_wire::too_many_rooms(most).into());
            }
        }
        Ok(())
    }
}

async fn insert(database: impl PgExecutor<'_>, room: &Room) -> sqlx::Result<bool> {
    let insert = "insert into rooms.rooms (id, code, code_slot, record, listed, named, awaited)
                  select id, code, code_slot, record, listed, named, awaited
                  from jsonb_populate_record(null::rooms.rooms, $1) on conflict do nothing";
    let done = sqlx::query(insert).bind(Json(Row::of(room))).execute(database);
    Ok(done.await?.rows_affected() == 1)
}
