//! The durable queue of shards. Leases go by Postgres's clock, which all workers share.
//!
//! A job-queue crate would not do: owners take turns, and a shard's tally must be merged in the
//! transaction that retires it.
//!
//! Before each stage, and before the end, stands an empty shard. Its worker finds out what follows
//! the stages so far. That may take long, so it is done under a lease and in no transaction.
//!
//! A review has no stages, and one shard, whose units are the match's positions.

use std::ops::Range;
use std::time::Duration;

use parlour_lab::review::Reviewer;
use parlour_lab::{Experiment, Finding, NextSteps, Report, Spec, Stage};
use parlour_platform::secret;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use crate::files::Files;
use crate::progress::{Cursor, Progress};
use crate::status::Status;

/// A dead worker's shard is free again after this long.
pub(crate) const LEASE: Duration = Duration::from_secs(9);
/// As many workers as this can share one stage. A small one has fewer shards, since each costs a few
/// statements.
const SHARDS: (u64, u64) = (8, 64);
/// The number of the shard for people's matches.
const PEOPLE: i32 = SHARDS.1 as i32;

/// One worker's hold on one shard.
#[derive(sqlx::FromRow)]
pub(crate) struct Claim {
    pub(crate) experiment_id: Uuid,
    pub(crate) owner: Uuid,
    pub(crate) address: Option<String>,
    /// A review has none.
    pub(crate) spec: Option<Json<Spec>>,
    pub(crate) rules_version: i32,
    /// The number of stages that are done.
    pub(crate) stage: i32,
    pub(crate) attempts: i32,
    #[sqlx(rename = "bookmark")]
    pub(crate) cursor: Option<Json<Cursor>>,
    lease: Uuid,
    first: Option<i64>,
    beyond: Option<i64>,
}

impl Claim {
    /// The units that remain of it, or `None` if it is the shard for people's matches.
    pub(crate) fn units(&self) -> Option<Range<u64>> {
        Some(self.first?.cast_unsigned()..self.beyond?.cast_unsigned())
    }
}

/// What a worker needs to go on with an experiment.
#[derive(Default)]
pub(crate) struct Stored {
    /// Those of the game, and of the other version in a comparison of two.
    pub(crate) files: [Files; 2],
    /// The tallies of the stages that are done.
    pub(crate) stages: Vec<String>,
}

/// What a worker needs to go on with a review. One that has ended or been erased has nothing.
#[derive(Default, sqlx::FromRow)]
pub(crate) struct ReviewSoFar {
    pub(crate) line: Option<String>,
    pub(crate) progress: Option<String>,
    #[sqlx(flatten)]
    pub(crate) files: Files,
}

pub(crate) async fn add_review_shard(
    transaction: &mut PgConnection,
    id: Uuid,
    positions: i64,
) -> sqlx::Result<()> {
    let insert = "insert into experiments.shards (experiment_id, number, first, beyond)
                  values ($1, 0, 0, $2)";
    sqlx::query(insert).bind(id).bind(positions).execute(transaction).await.map(drop)
}

/// Adds the empty shard that opens a stage, and that for people's matches if it is wanted.
pub(crate) async fn add_opening_shards(
    transaction: &mut PgConnection,
    id: Uuid,
    with_people: bool,
) -> sqlx::Result<()> {
    let insert = "insert into experiments.shards (experiment_id, number, first, beyond)
                  select $1::uuid, 0, 0, 0 union all select $1, $2, null, null where $3";
    sqlx::query(insert).bind(id).bind(PEOPLE).bind(with_people).execute(transaction).await.map(drop)
}

pub(crate) struct Queue {
    pool: PgPool,
}

impl Queue {
    pub(crate) fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// Takes a free shard, from the oldest experiment of the address, and there the owner, that has
    /// waited longest. An owner's reviews don't wait for their experiments.
    pub(crate) async fn claim(&self) -> sqlx::Result<Option<Claim>> {
        let claim = "with heads as (
                         select distinct on (owner, match_id is null)
                                id, owner, address, served_at, spec, rules_version,
                                cardinality(stages) as stage,
                                max(served_at) over (partition by address) as address_served_at
                         from experiments.orders where status in ('queued', 'running')
                         order by owner, match_id is null, created_at
                     ), next as (
                         select experiment_id as id, number as shard, owner, address, spec, rules_version, stage
                         from experiments.shards join heads on id = experiment_id
                         where lease_until < now() order by address_served_at, served_at, number
                         limit 1 for update of shards skip locked
                     )
                     update experiments.shards
                     set lease = $1, lease_until = now() + $2, attempts = attempts + 1
                     from next where experiment_id = id and number = shard
                     returning experiment_id, owner, address, spec, rules_version, stage, attempts,
                               bookmark, lease, first, beyond";
        let query = sqlx::query_as(claim).bind(secret::random_id()).bind(LEASE);
        let Some(claim): Option<Claim> = query.fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        // Apart from the claim, since everything else locks an experiment before its shards.
        let serve =
            "update experiments.orders set status = 'running', served_at = clock_timestamp()
                     where id = $1 and status in ('queued', 'running')";
        sqlx::query(serve).bind(claim.experiment_id).execute(&self.pool).await?;
        Ok(Some(claim))
    }

    /// An experiment that has just been erased has nothing.
    pub(crate) async fn stored(&self, id: Uuid) -> sqlx::Result<Stored> {
        let select = "select paths, contents, base_paths, base_contents, stages
                      from experiments.orders where id = $1";
        let row = sqlx::query_as(select).bind(id).fetch_optional(&self.pool).await?;
        let (paths, contents, base_paths, base_contents, stages) = row.unwrap_or_default();
        Ok(Stored {
            files: [
                Files { paths, contents },
                Files { paths: base_paths, contents: base_contents },
            ],
            stages,
        })
    }

    pub(crate) async fn review_so_far(&self, id: Uuid) -> sqlx::Result<ReviewSoFar> {
        let select = "select line, progress, paths, contents from experiments.orders where id = $1";
        Ok(sqlx::query_as(select).bind(id).fetch_optional(&self.pool).await?.unwrap_or_default())
    }

    /// Extends a lease, and says whether the shard is still this worker's and still wanted.
    pub(crate) async fn renew(&self, claim: &Claim) -> sqlx::Result<bool> {
        let renew = "update experiments.shards set lease_until = now() + $3
                     where experiment_id = $1 and lease = $2";
        let query = sqlx::query(renew).bind(claim.experiment_id).bind(claim.lease).bind(LEASE);
        Ok(query.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Gives a shard back untouched, to be tried again after `wait`.
    pub(crate) async fn postpone(&self, claim: &Claim, wait: Duration) -> sqlx::Result<()> {
        let postpone =
            "update experiments.shards set lease = null, lease_until = now() + $3, attempts = 0
                        where experiment_id = $1 and lease = $2";
        let query = sqlx::query(postpone).bind(claim.experiment_id).bind(claim.lease).bind(wait);
        query.execute(&self.pool).await.map(drop)
    }

    /// As [`Queue::postpone`], with all shards of the experiment that are free.
    pub(crate) async fn postpone_all(&self, claim: &Claim, wait: Duration) -> sqlx::Result<()> {
        self.postpone(claim, wait).await?;
        let postpone = "update experiments.shards set lease_until = now() + $2
                        where experiment_id = $1 and number in (
                            select number from experiments.shards
                            where experiment_id = $1 and lease is null for update skip locked)";
        let query = sqlx::query(postpone).bind(claim.experiment_id).bind(wait);
        query.execute(&self.pool).await.map(drop)
    }

    /// Puts a stage's shards in the place of the empty one, and notes what was found before it.
    pub(crate) async fn open(
        &self,
        claim: &Claim,
        experiment: &Experiment,
        stage: &Stage,
        findings: &[Finding],
    ) -> anyhow::Result<()> {
        let mut transaction = self.pool.begin().await?;
        lock(&mut transaction, claim.experiment_id).await?;
        if !retire(&mut transaction, claim).await? {
            return Ok(());
        }
        if !findings.is_empty() {
            let note = sqlx::query("update experiments.orders set findings = $2 where id = $1");
            let note = note.bind(claim.experiment_id).bind(serde_json::to_string(findings)?);
            note.execute(&mut *transaction).await?;
        }
        let span = stage.progress(stage.total()) - stage.progress(0);
        let shards = (SHARDS.1 * span / experiment.total()).clamp(SHARDS.0, SHARDS.1);
        let insert = "insert into experiments.shards (experiment_id, number, first, beyond)
                      select $1::uuid, n, $2::bigint * n / $3, $2 * (n + 1) / $3
                      from generate_series(0, $3::bigint - 1) as n";
        let query = sqlx::query(insert).bind(claim.experiment_id).bind(stage.total().cast_signed());
        query.bind(shards.min(stage.total()).cast_signed()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Retires the last empty shard, and ends the experiment. If people's matches are still being
    /// read, their last delivery adds another.
    pub(crate) async fn finish(
        &self,
        claim: &Claim,
        experiment: &Experiment,
        report: &Report,
        next_steps: &[NextSteps],
    ) -> anyhow::Result<()> {
        let id = claim.experiment_id;
        let mut transaction = self.pool.begin().await?;
        let progress = lock(&mut transaction, id).await?;
        if !retire(&mut transaction, claim).await? {
            return Ok(());
        }
        let others =
            sqlx::query("select from experiments.shards where experiment_id = $1").bind(id);
        if others.fetch_optional(&mut *transaction).await?.is_none() {
            let (experiment, report) = (experiment.clone(), report.clone());
            match parlour_cpu::run(move || progress.conclude(&experiment, &report)).await? {
                Ok(reports) => {
                    let finish = "update experiments.orders
                                  set done = total, result = $2, people = $3, next_steps = $4
                                  where id = $1";
                    let finish = sqlx::query(finish).bind(id).bind(reports.result);
                    let finish = finish.bind(reports.people).bind(Json(next_steps));
                    finish.execute(&mut *transaction).await?;
                    end(&mut *transaction, id, Status::Finished, None).await?;
                }
                Err(cause) => {
                    end(&mut *transaction, id, Status::Failed, Some(&cause.to_string())).await?;
                }
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Adds the work done on a shard of `stage`, or else on people's matches, and frees what remains
    /// of it. Work whose lease has passed to another worker is dropped.
    pub(crate) async fn deliver(
        &self,
        claim: &Claim,
        stage: Option<&Stage>,
        part: Progress,
    ) -> anyhow::Result<()> {
        let id = claim.experiment_id;
        let mut transaction = self.pool.begin().await?;
        let mut progress = lock(&mut transaction, id).await?;
        let advance = "update experiments.shards
                       set first = coalesce($4, first + $3), bookmark = $5,
                           lease = null, lease_until = '-infinity', attempts = 0
                       where experiment_id = $1 and lease = $2 returning number";
        let failed_at = part.failure.as_ref().map(|failure| failure.unit.cast_signed());
        let advance = sqlx::query_scalar(advance).bind(id).bind(claim.lease);
        let advance = advance.bind(part.tally.units().cast_signed()).bind(failed_at);
        let advance = advance.bind(part.cursor.as_ref().map(Json));
        let Some(number): Option<i32> = advance.fetch_optional(&mut *transaction).await? else {
            return Ok(());
        };
        // After a failure only the matches before it still matter: one of them may fail too.
        let retire = "delete from experiments.shards where experiment_id = $1
                      and (number = $2 and (first < beyond) is not true and bookmark is null
                           or first >= $3)";
        sqlx::query(retire)
            .bind(id)
            .bind(number)
            .bind(failed_at)
            .execute(&mut *transaction)
            .await?;

        progress.merge(part);
        let save = "update experiments.orders set progress = $2, done = coalesce($3, done)
                    where id = $1 returning
                    exists (select from experiments.shards where experiment_id = $1 and number < $4),
                    exists (select from experiments.shards where experiment_id = $1 and number = $4)";
        let done = stage.map(|stage| stage.progress(progress.tally.units()).cast_signed());
        let save = sqlx::query_as(save).bind(id).bind(serde_json::to_string(&progress)?).bind(done);
        let (has_matches, has_people): (bool, bool) =
            save.bind(PEOPLE).fetch_one(&mut *transaction).await?;
        if !has_matches && (stage.is_some() || !has_people) {
            end_stage(&mut transaction, id, progress).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Stores how far a review has come, and frees its shard or ends it. Work whose lease has passed
    /// to another worker is dropped.
    pub(crate) async fn deliver_review(
        &self,
        claim: &Claim,
        reviewer: &Reviewer,
    ) -> anyhow::Result<()> {
        let (id, review) = (claim.experiment_id, reviewer.review());
        let done = review.chances.len() as i64;
        let mut transaction = self.pool.begin().await?;
        let save = "update experiments.orders
                    set done = $2, progress = $3, result = case when $4 then $3 end where id = $1";
        let save = sqlx::query(save).bind(id).bind(done).bind(serde_json::to_string(review)?);
        save.bind(reviewer.is_done()).execute(&mut *transaction).await?;
        let advance = "update experiments.shards
                       set first = $3, lease = null, lease_until = '-infinity', attempts = 0
                       where experiment_id = $1 and lease = $2";
        let advance = sqlx::query(advance).bind(id).bind(claim.lease).bind(done);
        if advance.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(transaction.rollback().await?);
        }
        if reviewer.is_done() {
            end(&mut *transaction, id, Status::Finished, None).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Ends an experiment that can't be carried out.
    pub(crate) async fn fail(&self, id: Uuid, cause: &str) -> sqlx::Result<()> {
        end(&self.pool, id, Status::Failed, Some(cause)).await
    }
}

/// Makes all other changes to an experiment wait, and reads its progress.
async fn lock(transaction: &mut PgConnection, id: Uuid) -> anyhow::Result<Progress> {
    let lock = "select progress from experiments.orders where id = $1 for no key update";
    let stored: Option<Option<String>> =
        sqlx::query_scalar(lock).bind(id).fetch_optional(transaction).await?;
    Ok(stored.flatten().map(|text| serde_json::from_str(&text)).transpose()?.unwrap_or_default())
}

/// Removes a shard, and says whether it was still this worker's.
async fn retire(transaction: &mut PgConnection, claim: &Claim) -> sqlx::Result<bool> {
    let delete = "delete from experiments.shards where experiment_id = $1 and lease = $2";
    let query = sqlx::query(delete).bind(claim.experiment_id).bind(claim.lease);
    Ok(query.execute(transaction).await?.rows_affected() == 1)
}

/// Stores the tally of a stage whose shards are all done. People's matches may end after the last
/// stage, and then there is none.
async fn end_stage(
    transaction: &mut PgConnection,
    id: Uuid,
    mut progress: Progress,
) -> anyhow::Result<()> {
    if let Some(failure) = &progress.failure {
        return Ok(end(transaction, id, Status::Failed, Some(&failure.to_string())).await?);
    }
    let tally = Some(std::mem::take(&mut progress.tally)).filter(|tally| tally.units() > 0);
    let tallies = Vec::from_iter(tally.as_ref().map(serde_json::to_string).transpose()?);
    let store = "update experiments.orders set stages = stages || $2::text[], progress = $3
                 where id = $1";
    let store = sqlx::query(store).bind(id).bind(tallies).bind(serde_json::to_string(&progress)?);
    store.execute(&mut *transaction).await?;
    Ok(add_opening_shards(transaction, id, false).await?)
}

/// Ends an experiment and drops what only its work needed, unless it has ended.
pub(crate) async fn end(
    database: impl PgExecutor<'_>,
    id: Uuid,
    status: Status,
    failure: Option<&str>,
) -> sqlx::Result<()> {
    let end = "with ended as (
                   update experiments.orders
                   set status = $2, progress = null, paths = null, contents = null, address = null,
                       base_paths = null, base_contents = null, stages = '{}', findings = null,
                       line = null, failure = $3
                   where id = $1 and status in ('queued', 'running') returning id)
               delete from experiments.shards where experiment_id in (select id from ended)";
    sqlx::query(end).bind(id).bind(status).bind(failure).execute(database).await.map(drop)
}
