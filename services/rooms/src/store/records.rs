//! Storing rooms' records. Those of many rooms share a transaction, as their moves share a commit.

use std::sync::Arc;
use std::time::Duration;

use parlour_journal::{Fence, Header, Journal};
use parlour_platform::{Batcher, Clock};
use parlour_table::{PlayerId, Room, RoomWrite, Stage};
use serde::Serialize;
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use tokio::time::timeout;
use uuid::Uuid;

use super::{WriteError, mails, seat_names};
use crate::transaction::begin;
use crate::{runs, statistics};

/// Longer than that of moves, since a transaction costs more and is far less often waited for.
const SPACING: Duration = Duration::from_millis(50);
/// Leaves a write the time to be tried alone.
const BATCH_TIMEOUT: Duration = Duration::from_secs(2);

/// A room's new record, with the right to store it.
pub(super) struct Record {
    pub(super) fence: Fence,
    pub(super) write: RoomWrite,
}

/// A record, and the columns that derive from it.
#[derive(Serialize)]
pub(super) struct Row<'a> {
    id: Uuid,
    code: &'a str,
    code_slot: u64,
    record: &'a Room,
    listed: bool,
    named: Vec<PlayerId>,
    awaited: Vec<PlayerId>,
}

impl<'a> Row<'a> {
    pub(super) fn of(room: &'a Room) -> Self {
        Self {
            id: room.id,
            code: room.code.as_str(),
            code_slot: room.code.slot(),
            record: room,
            listed: room.is_listed(),
            named: room.seats.iter().filter_map(|seat| Some(seat.person()?.player)).collect(),
            awaited: room.awaited().collect(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Records {
    writer: Writer,
    /// Says of each record whether it was stored.
    batcher: Batcher<Arc<Record>, bool>,
}

#[derive(Clone)]
struct Writer {
    pool: PgPool,
    journal: Journal,
    clock: Clock,
}

impl Records {
    pub(super) fn new(pool: PgPool, journal: Journal, clock: Clock) -> Self {
        let writer = Writer { pool, journal, clock };
        let shared = writer.clone();
        let batcher = Batcher::spawn(SPACING, move |batch: Vec<Arc<Record>>| {
            let writer = shared.clone();
            async move {
                let stored = timeout(BATCH_TIMEOUT, writer.save_together(&batch)).await;
                stored.ok().and_then(Result::ok).unwrap_or_default()
            }
        });
        Self { writer, batcher }
    }

    /// What a batch did not store is tried alone, which tells whose fault it was.
    pub(super) async fn save(&self, record: Record) -> Result<(), WriteError> {
        let record = Arc::new(record);
        if self.batcher.submit(record.clone()).await == Some(true) {
            return Ok(());
        }
        // Boxed, so that a room's task does not carry a transaction's state.
        Box::pin(self.writer.save_alone(&record)).await
    }
}

impl Writer {
    /// A room that another transaction has locked is passed over, so that it holds up no other.
    async fn save_together(&self, batch: &[Arc<Record>]) -> Result<Vec<bool>, WriteError> {
        let hold = "select claim.id, claim.epoch
                    from unnest($1::uuid[], $2::bigint[]) as claim (id, epoch),
                    lateral (select from rooms.fences where id = claim.id and epoch = claim.epoch
                             for share skip locked) as fence,
                    lateral (select from rooms.rooms where id = claim.id
                             for no key update skip locked) as room";
        let (ids, epochs): (Vec<_>, Vec<_>) =
            batch.iter().map(|record| (record.fence.id, record.fence.epoch)).unzip();
        let mut transaction = begin(&self.pool).await?;
        let held: Vec<(Uuid, i64)> =
            sqlx::query_as(hold).bind(ids).bind(epochs).fetch_all(&mut *transaction).await?;
        let is_held = |record: &Record| held.contains(&(record.fence.id, record.fence.epoch));
        let free: Vec<&Record> = batch.iter().map(Arc::as_ref).filter(|it| is_held(it)).collect();
        self.write(&mut transaction, &free).await?;
        transaction.commit().await?;
        Ok(batch.iter().map(|record| is_held(record)).collect())
    }

    async fn save_alone(&self, record: &Record) -> Result<(), WriteError> {
        let mut transaction = begin(&self.pool).await?;
        record.fence.hold(&mut transaction).await?;
        self.write(&mut transaction, &[record]).await?;
        Ok(transaction.commit().await?)
    }

    async fn write(
        &self,
        transaction: &mut PgConnection,
        records: &[&Record],
    ) -> Result<(), WriteError> {
        let headers: Vec<&Header> =
            records.iter().filter_map(|it| it.write.new_match.as_ref()).collect();
        let opened = self.journal.open_all(transaction, &headers).await;
        opened.map_err(|error| WriteError::Failed(error.into()))?;

        let (mut rows, mut to_count) = (Vec::new(), Vec::new());
        for record in records {
            let Record { fence, write } = record;
            let room = &write.room;
            match room.stage {
                Stage::Closed => delete(transaction, *fence).await?,
                _ => rows.push(Row::of(room)),
            }
            seat_names::save(transaction, room).await?;
            match (write.ended_match(), &room.run) {
                (Some(id), Some(run)) => runs::record_result(transaction, id, run).await?,
                (Some(id), None) => to_count.push(id),
                (None, _) => {}
            }
        }
        let open: Vec<&Room> = rows.iter().map(|row| row.record).collect();
        mails::save(transaction, &open, self.clock.now()).await?;
        let update = "update rooms.rooms
                      set record = sent.record, listed = sent.listed, named = sent.named,
                          awaited = sent.awaited
                      from jsonb_populate_recordset(null::rooms.rooms, $1) as sent
                      where rooms.id = sent.id";
        sqlx::query(update).bind(Json(rows)).execute(&mut *transaction).await?;
        Ok(statistics::enqueue(transaction, &to_count).await?)
    }
}

async fn delete(transaction: &mut PgConnection, fence: Fence) -> sqlx::Result<()> {
    let delete = sqlx::query("delete from rooms.rooms where id = $1").bind(fence.id);
    delete.execute(&mut *transaction).await?;
    fence.remove(transaction).await
}
