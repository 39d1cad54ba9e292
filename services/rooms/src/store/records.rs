//! Storing rooms' records. Those of many rooms share one statement, which takes turns with moves'.

use std::sync::Arc;
use std::time::Duration;

use parlour_journal::{Fence, HeaderRow, Journal};
use parlour_platform::{Batcher, Batches, Clock, Link};
use parlour_table::{PlayerId, Room, RoomWrite, Stage};
use serde::Serialize;
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{WriteError, mails, seat_names};
use crate::runs;
use crate::transaction::begin;

const BATCH_LENGTH: usize = 256;

/// Stores records with their new matches, queues their ended ones for counting, and cancels the mail
/// that they no longer call for. A room that another transaction has locked is passed over, so that
/// it holds up no other. A conflict with a match that is being counted would wait for its whole batch.
const SAVE: &str = "
    with sent as materialized (
        select sent.*
        from jsonb_to_recordset($1) as sent (id uuid, epoch bigint, record jsonb, listed boolean,
                                             named uuid[], awaited uuid[], opened jsonb, ended uuid),
        lateral (select from rooms.fences where id = sent.id and epoch = sent.epoch
                 for share skip locked) as fence,
        lateral (select from rooms.rooms where id = sent.id for no key update skip locked) as room
    ), saved as (
        update rooms.rooms
        set record = sent.record, listed = sent.listed, named = sent.named, awaited = sent.awaited
        from sent where rooms.id = sent.id
    ), opened as (
        insert into rooms.matches (id, game, rules_version, variant, seed, seats, rated, roles,
                                   origin, over_days)
        select header.id, game, rules_version, variant, seed, seats, rated, roles, origin, over_days
        from sent, jsonb_populate_record(null::rooms.matches, opened) as header
        where opened is not null
        on conflict (id) do nothing
    ), queued as (
        insert into rooms.uncounted (match_id, ended_at)
        select ended, stored_at from sent,
        lateral (select stored_at, reason from rooms.entries where match_id = ended
                 order by number desc limit 1) as last
        where reason is not null
            and not exists (select from rooms.uncounted where match_id = ended)
            and not exists (select from rooms.summaries where match_id = ended)
        on conflict do nothing
    ), cancelled as (
        delete from rooms.mails using sent where room_id = sent.id and mails.id <> all($2)
    )
    select id, epoch from sent";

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

#[derive(Serialize)]
struct Sent<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    epoch: i64,
    opened: Option<HeaderRow<'a>>,
    ended: Option<Uuid>,
}

#[derive(Clone)]
pub(super) struct Records {
    pool: PgPool,
    journal: Journal,
    clock: Clock,
    /// Says of each record whether it was stored.
    batcher: Batcher<Arc<Record>, bool>,
}

impl Records {
    pub(super) fn new(pool: PgPool, journal: Journal, clock: Clock) -> Self {
        let (batcher, batches) = Batcher::channel(Duration::ZERO, BATCH_LENGTH);
        tokio::spawn(save_batches(journal.link(), batches));
        Self { pool, journal, clock, batcher }
    }

    /// What a batch did not store is tried alone, which tells whose fault it was.
    pub(super) async fn save(&self, record: Record) -> Result<(), WriteError> {
        let record = Arc::new(record);
        let room = &record.write.room;
        let mails = mails::plan(room, self.clock.now());
        let needs_more = !mails.is_empty()
            || room.stage == Stage::Closed
            || room.run.is_some()
            || room.shared_seats().next().is_some();
        if !needs_more && self.batcher.submit(record.clone()).await == Some(true) {
            return Ok(());
        }
        // Boxed, so that a room's task does not carry a transaction's state.
        Box::pin(self.save_alone(&record, &mails)).await
    }

    async fn save_alone(
        &self,
        record: &Record,
        mails: &[mails::Planned],
    ) -> Result<(), WriteError> {
        let Record { fence, write } = record;
        let room = &write.room;
        let mut transaction = begin(&self.pool).await?;
        fence.hold(&mut transaction).await?;
        let lock = sqlx::query("select from rooms.rooms where id = $1 for no key update");
        lock.bind(room.id).execute(&mut *transaction).await?;
        save(&mut transaction, &[record], mails.iter().map(|mail| mail.id).collect()).await?;
        mails::save(&mut transaction, mails).await?;
        seat_names::save(&mut transaction, room).await?;
        if let (Some(id), Some(run)) = (write.ended_match(), &room.run) {
            runs::record_result(&mut transaction, id, run).await?;
        }
        if room.stage == Stage::Closed {
            let delete = sqlx::query("delete from rooms.rooms where id = $1").bind(room.id);
            delete.execute(&mut *transaction).await?;
            self.journal.release(&mut *transaction, *fence).await?;
        }
        Ok(transaction.commit().await?)
    }
}

async fn save_batches(link: Link, mut batches: Batches<Arc<Record>, bool>) {
    while let Some((records, replies)) = batches.next().await {
        let records: Vec<&Record> = records.iter().map(Arc::as_ref).collect();
        let saved = link.run(async |connection| save(connection, &records, Vec::new()).await).await;
        let saved = saved.unwrap_or_default();
        for (record, reply) in records.iter().zip(replies) {
            reply.send(saved.contains(&record.fence));
        }
    }
}

/// Gives the fences of the records that it has stored.
async fn save(
    connection: &mut PgConnection,
    records: &[&Record],
    mails_kept: Vec<Uuid>,
) -> sqlx::Result<Vec<Fence>> {
    let sent: Vec<Sent> = (records.iter())
        .map(|Record { fence, write }| Sent {
            row: Row::of(&write.room),
            epoch: fence.epoch,
            opened: write.new_match.as_ref().map(HeaderRow::from),
            ended: write.ended_match().filter(|_| write.room.run.is_none()),
        })
        .collect();
    sqlx::query_as(SAVE).bind(Json(sent)).bind(mails_kept).fetch_all(connection).await
}
