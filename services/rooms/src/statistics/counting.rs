//! Counting each ended match exactly once, in the order of their endings.

use std::time::Duration;

use anyhow::Context;
use parlour_journal::Record;
use sqlx::PgConnection;
use sqlx::types::Json;
use time::OffsetDateTime;
use uuid::Uuid;

use super::summary::Summary;
use super::{Statistics, ratings};

/// For what another process left undone, or a failure held up.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);
const BATCH: i64 = 100;
/// Taken by whatever changes the derived tables, so that no rating is updated from a stale one.
const LOCK: &str = "select pg_advisory_xact_lock(hashtext('rooms.statistics'))";

/// Notes, in the caller's transaction, that an ended match is to be counted. Safe to repeat.
pub(crate) async fn enqueue(transaction: &mut PgConnection, match_id: Uuid) -> sqlx::Result<()> {
    let insert = "insert into rooms.uncounted (match_id, ended_at)
                  select match_id, stored_at from rooms.entries
                  where match_id = $1 and reason is not null
                      and not exists (select from rooms.summaries where match_id = $1)
                  on conflict do nothing";
    sqlx::query(insert).bind(match_id).execute(transaction).await.map(drop)
}

impl Statistics {
    pub(super) async fn keep_counting(self) {
        loop {
            match self.count_batch().await {
                Ok(counted) if counted > 0 => continue,
                Ok(_) => {}
                Err(error) => tracing::warn!("can't count ended matches: {error:#}"),
            }
            let _ = tokio::time::timeout(LOOK_AGAIN_AFTER, self.work_arrived.notified()).await;
        }
    }

    /// Forgets all that was counted, queues every ended match that a person played, apart from
    /// runs, and says how many.
    pub(crate) async fn rebuild(&self) -> sqlx::Result<u64> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query("set local statement_timeout = 0").execute(&mut *transaction).await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        let requeue = "insert into rooms.uncounted
                       select id, stored_at, among_members
                       from rooms.matches
                       join rooms.entries on entries.match_id = id and entries.reason is not null
                       left join rooms.summaries on summaries.match_id = id
                       where matches.seats @? '$[*].player'
                           and not exists (select from rooms.runs where runs.id = matches.id)
                       on conflict do nothing";
        let queued = sqlx::query(requeue).execute(&mut *transaction).await?.rows_affected();
        let forget = "with a as (delete from rooms.summaries), b as (delete from rooms.results)
                      delete from rooms.ratings";
        sqlx::query(forget).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.wake();
        Ok(queued)
    }

    /// Removes a player's results and ratings. Their opponents keep theirs.
    pub(crate) async fn erase(&self, player: Uuid) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        let erase = "with a as (delete from rooms.results where player_id = $1)
                     delete from rooms.ratings where player_id = $1";
        sqlx::query(erase).bind(player).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    async fn count_batch(&self) -> anyhow::Result<usize> {
        let oldest = "select match_id from rooms.uncounted order by ended_at, match_id limit $1";
        let ids: Vec<Uuid> = sqlx::query_scalar(oldest).bind(BATCH).fetch_all(&self.pool).await?;
        for &id in &ids {
            self.count(self.journal.record(id).await?).await?;
        }
        Ok(ids.len())
    }

    async fn count(&self, record: Record) -> anyhow::Result<()> {
        let header = &record.header;
        let ending = record.ending.as_ref().context("a queued match has no ending")?;
        let mut summary = Summary::of(&record, ending);
        let existing = self.players.find(summary.participants.iter().map(|p| p.player)).await?;
        let is_bot = |player| existing.get(&player).is_some_and(|found| found.bot);
        let is_member = |player| existing.get(&player).is_some_and(|it| it.registered && !it.bot);
        let people = summary.participants.iter().filter(|one| !is_bot(one.player)).count();
        summary.with_bots |= people < summary.participants.len();

        let mut transaction = self.pool.begin().await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        let Some(known) = claim(&mut transaction, header.id).await? else { return Ok(()) };
        let among_members =
            known.unwrap_or_else(|| summary.participants.iter().all(|p| is_member(p.player)));
        if insert_summary(&mut transaction, &record, &summary, among_members).await? {
            let exists = |player| existing.contains_key(&player);
            let rated = among_members && header.variant.is_empty() && summary.is_a_fair_contest();
            let contestants = if rated { &summary.participants[..] } else { &[] };
            let changes =
                ratings::rate(&mut transaction, &header.game, contestants, exists).await?;
            for one in summary.participants.iter().filter(|one| exists(one.player)) {
                sqlx::query("insert into rooms.results values ($1, $2, $3, $4, $5, $6, $7, $8)")
                    .bind(one.player)
                    .bind(ending.at)
                    .bind(header.id)
                    .bind(header.started_at)
                    .bind(&header.game)
                    .bind(one.verdict)
                    .bind(people > usize::from(!is_bot(one.player)))
                    .bind(changes.get(&one.player))
                    .execute(&mut *transaction)
                    .await?;
            }
        }
        Ok(transaction.commit().await?)
    }
}

/// Takes a match off the queue, unless another process has, and gives its `among_members`.
async fn claim(transaction: &mut PgConnection, id: Uuid) -> sqlx::Result<Option<Option<bool>>> {
    let claim = "delete from rooms.uncounted where match_id = $1 returning among_members";
    sqlx::query_scalar(claim).bind(id).fetch_optional(transaction).await
}

/// Says whether the match was new to the summaries.
async fn insert_summary(
    transaction: &mut PgConnection,
    record: &Record,
    summary: &Summary,
    among_members: bool,
) -> sqlx::Result<bool> {
    let insert = "insert into rooms.summaries values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                  on conflict do nothing";
    let (header, ending) = (&record.header, record.ending.as_ref());
    let ended_at: Option<OffsetDateTime> = ending.map(|ending| ending.at);
    let done = sqlx::query(insert)
        .bind(header.id)
        .bind(ended_at)
        .bind(&header.game)
        .bind(i64::from(header.rules_version))
        .bind(&header.variant)
        .bind(Json(&header.seats))
        .bind(ending.map(|ending| ending.reason))
        .bind(among_members)
        .bind(summary.with_bots)
        .bind(&summary.turn_seconds)
        .execute(transaction);
    Ok(done.await?.rows_affected() == 1)
}
