//! Counting each ended match exactly once, in the order of their endings.

use std::collections::HashMap;
use std::time::Duration;

use parlour_api::accounts::Player;
use parlour_journal::{Outline, Summary};
use parlour_platform::database::with_timeout;
use sqlx::PgConnection;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::guests::{self, MergedGuests};
use super::rows::{self, Counted, PlayerResult};
use super::{LOCK, Statistics, ratings};
use crate::transaction::begin;

/// For what another process left undone, or a failure held up.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);
/// Follows a batch that had room left, so that on a busy site matches gather.
const PAUSE: Duration = Duration::from_millis(500);
const BATCH: usize = 100;

impl Statistics {
    pub(super) async fn keep_counting(self) {
        loop {
            match with_timeout(self.count_batch()).await {
                Ok(BATCH) => continue,
                Ok(0) => {}
                Ok(_) => sleep(PAUSE).await,
                Err(error) => {
                    tracing::warn!("can't count ended matches: {error:#}");
                    sleep(PAUSE).await;
                }
            }
            let _ = timeout(LOOK_AGAIN_AFTER, self.work_arrived.notified()).await;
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
        let forget = "with a as (delete from rooms.summaries), b as (delete from rooms.results),
                           c as (delete from rooms.daily_durations), d as (delete from rooms.daily_play)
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
        let erase = "with a as (delete from rooms.results where player_id = $1),
                          b as (delete from rooms.merged_guests where player_id = $1),
                          c as (delete from rooms.unlisted_players where player_id = $1)
                     delete from rooms.ratings where player_id = $1";
        sqlx::query(erase).bind(player).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    async fn count_batch(&self) -> anyhow::Result<usize> {
        let oldest = "select match_id from rooms.uncounted order by ended_at, match_id limit $1";
        let oldest = sqlx::query_scalar(oldest).bind(BATCH as i64);
        let ids: Vec<Uuid> = oldest.fetch_all(&self.pool).await?;
        if ids.is_empty() {
            return Ok(0);
        }
        let mut outlines = self.journal.outlines(&ids).await?;
        let stored: Vec<_> = outlines.iter().flat_map(|it| guests::players(&it.header)).collect();
        let merged = MergedGuests::among(&self.pool, &stored).await?;
        outlines.iter_mut().for_each(|outline| merged.replace_in(&mut outline.header.header));
        let summaries: Vec<Summary> = outlines.iter().map(Summary::of).collect();
        let seated = summaries.iter().flat_map(|summary| &summary.participants);
        let seated: Vec<Uuid> = seated.map(|one| one.player).collect();
        let accounts = Accounts(self.players.find(seated).await?);

        let mut transaction = begin(&self.pool).await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        if MergedGuests::among(&mut *transaction, &stored).await? != merged {
            return Ok(ids.len());
        }
        let claimed = claim(&mut transaction, &ids).await?;
        let ours = outlines.iter().zip(summaries).filter_map(|(outline, summary)| {
            Some(accounts.count(outline, summary, *claimed.get(&outline.header.id)?))
        });
        let counted: Vec<Counted> = ours.collect();
        let new = rows::insert_summaries(&mut transaction, &counted).await?;
        let mut results = Vec::new();
        for counted in counted.iter().filter(|it| new.contains(&it.outline.header.id)) {
            results.extend(accounts.results(&mut transaction, counted).await?);
        }
        rows::insert_results(&mut transaction, &results).await?;
        transaction.commit().await?;
        Ok(ids.len())
    }
}

/// The players of a batch who still exist.
struct Accounts(HashMap<Uuid, Player>);

impl Accounts {
    fn is_bot(&self, player: Uuid) -> bool {
        self.0.get(&player).is_some_and(|found| found.bot)
    }

    fn is_member(&self, player: Uuid) -> bool {
        self.0.get(&player).is_some_and(|found| found.registered && !found.bot)
    }

    fn count<'a>(
        &self,
        outline: &'a Outline,
        mut summary: Summary,
        among_members: Option<bool>,
    ) -> Counted<'a> {
        summary.with_bots |= summary.participants.iter().any(|one| self.is_bot(one.player));
        let are_members = || summary.participants.iter().all(|one| self.is_member(one.player));
        Counted { outline, among_members: among_members.unwrap_or_else(are_members), summary }
    }

    /// Rates the match, if it is rated, and gives each player's result.
    async fn results<'a>(
        &self,
        transaction: &mut PgConnection,
        counted: &Counted<'a>,
    ) -> sqlx::Result<Vec<PlayerResult<'a>>> {
        let &Counted { outline, ref summary, among_members } = counted;
        let exists = |player| self.0.contains_key(&player);
        let changes = if summary.is_rated(&outline.header, among_members) {
            ratings::rate(transaction, &outline.header.game, &summary.participants, exists).await?
        } else {
            HashMap::new()
        };
        let people = || summary.participants.iter().filter(|one| !self.is_bot(one.player));
        let existing = summary.participants.iter().filter(|one| exists(one.player));
        let results = existing.map(|one| PlayerResult {
            outline,
            player: one.player,
            verdict: one.verdict,
            against_people: people().any(|other| other.team != one.team),
            rating_change: changes.get(&one.player).copied(),
        });
        Ok(results.collect())
    }
}

/// Takes matches off the queue, unless another process has, and gives each one's `among_members`.
async fn claim(
    transaction: &mut PgConnection,
    ids: &[Uuid],
) -> sqlx::Result<HashMap<Uuid, Option<bool>>> {
    let claim = "delete from rooms.uncounted where match_id = any($1)
                 returning match_id, among_members";
    Ok(sqlx::query_as(claim).bind(ids).fetch_all(transaction).await?.into_iter().collect())
}
