//! The durable queue of shards. Leases go by Postgres's clock, which all workers share.
//!
//! A job-queue crate would not do: owners take turns, and a shard's tally must be merged in the
//! transaction that retires it.

use std::ops::Range;
use std::time::Duration;

use parlour_lab::{Plan, Spec};
use parlour_platform::secret;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use crate::files::Files;
use crate::progress::{Cursor, Progress};
use crate::stage::Stage;

/// A dead worker's shard is free again after this long.
pub(crate) const LEASE: Duration = Duration::from_secs(9);
/// As many workers as this can share one experiment.
const MAX_SHARDS: u64 = 64;

/// One worker's hold on one shard.
#[derive(sqlx::FromRow)]
pub(crate) struct Claim {
    pub(crate) experiment_id: Uuid,
    pub(crate) owner: Uuid,
    pub(crate) address: Option<String>,
    pub(crate) spec: Json<Spec>,
    pub(crate) rules_version: i32,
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

pub(crate) async fn add_shards(
    transaction: &mut PgConnection,
    id: Uuid,
    total: u64,
    with_people: bool,
) -> sqlx::Result<()> {
    let insert = "insert into experiments.shards (experiment_id, number, first, beyond)
                  select $1::uuid, n, $2::bigint * n / $3, $2 * (n + 1) / $3
                  from generate_series(0, $3::bigint - 1) as n
                  union all select $1, $3, null, null where $4";
    let query = sqlx::query(insert).bind(id).bind(total.cast_signed());
    let query = query.bind(total.min(MAX_SHARDS).cast_signed()).bind(with_people);
    query.execute(transaction).await.map(drop)
}

pub(crate) struct Queue {
    pool: PgPool,
}

impl Queue {
    pub(crate) fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// Takes a free shard, from the oldest experiment of the address, and there the owner, that has
    /// waited longest.
    pub(crate) async fn claim(&self) -> sqlx::Result<Option<Claim>> {
        let claim = "with heads as (
                         select distinct on (owner) id, owner, address, served_at, spec, rules_version,
                                max(served_at) over (partition by address) as address_served_at
                         from experiments.experiments where status in ('queued', 'running')
                         order by owner, created_at
                     ), next as (
                         select experiment_id as id, number as shard, owner, address, spec, rules_version
                         from experiments.shards join heads on id = experiment_id
                         where lease_until < now() order by address_served_at, served_at, number
                         limit 1 for update of shards skip locked
                     )
                     update experiments.shards
                     set lease = $1, lease_until = now() + $2, attempts = attempts + 1
                     from next where experiment_id = id and number = shard
                     returning experiment_id, owner, address, spec, rules_version, attempts,
                               bookmark, lease, first, beyond";
        let query = sqlx::query_as(claim).bind(secret::random_id()).bind(LEASE);
        let Some(claim): Option<Claim> = query.fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        // Apart from the claim, since everything else locks an experiment before its shards.
        let serve =
            "update experiments.experiments set status = 'running', served_at = clock_timestamp()
                     where id = $1 and status in ('queued', 'running')";
        sqlx::query(serve).bind(claim.experiment_id).execute(&self.pool).await?;
        Ok(Some(claim))
    }

    /// The files that were stored with an experiment. One that has just been erased has none.
    pub(crate) async fn files(&self, id: Uuid) -> sqlx::Result<Files> {
        let select = "select paths, contents from experiments.experiments where id = $1";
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

    /// Adds the work done on a shard and frees what remains of it. The last part ends the
    /// experiment. Work whose lease has passed to another worker is dropped.
    pub(crate) async fn deliver(
        &self,
        claim: &Claim,
        plan: &Plan,
        part: Progress,
    ) -> anyhow::Result<()> {
        let id = claim.experiment_id;
        let mut transaction = self.pool.begin().await?;
        let lock = "select progress from experiments.experiments where id = $1 for no key update";
        let stored: Option<Option<String>> =
            sqlx::query_scalar(lock).bind(id).fetch_optional(&mut *transaction).await?;
        let advance = "update experiments.shards
                       set first = coalesce($4, first + $3), bookmark = $5,
                           lease = null, lease_until = '-infinity', attempts = 0
                       where experiment_id = $1 and lease = $2 returning number";
        let failed_at = part.failure.as_ref().map(|failure| failure.index.cast_signed());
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

        let stored = stored.flatten().map(|text| serde_json::from_str(&text)).transpose()?;
        let mut progress: Progress = stored.unwrap_or_default();
        progress.merge(part);
        let save = "update experiments.experiments set progress = $2, done = $3 where id = $1
                    returning exists (select from experiments.shards where experiment_id = $1)";
        let save = sqlx::query_scalar(save).bind(id).bind(serde_json::to_string(&progress)?);
        let more: bool =
            save.bind(progress.tally.units().cast_signed()).fetch_one(&mut *transaction).await?;
        if !more {
            conclude(&mut transaction, id, plan, progress).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Ends an experiment that can't be carried out.
    pub(crate) async fn fail(&self, id: Uuid, cause: &str) -> sqlx::Result<()> {
        end(&self.pool, id, Stage::Failed, Some(cause)).await
    }
}

async fn conclude(
    transaction: &mut PgConnection,
    id: Uuid,
    plan: &Plan,
    progress: Progress,
) -> anyhow::Result<()> {
    let plan = plan.clone();
    match parlour_cpu::run(move || progress.conclude(&plan)).await? {
        Ok(reports) => {
            let finish = "update experiments.experiments
                          set status = 'finished', progress = null, paths = null, contents = null,
                              address = null, result = $2, people = $3
                          where id = $1";
            sqlx::query(finish)
                .bind(id)
                .bind(reports.result)
                .bind(reports.people)
                .execute(transaction)
                .await?;
        }
        Err(cause) => end(transaction, id, Stage::Failed, Some(&cause.to_string())).await?,
    }
    Ok(())
}

/// Ends an experiment before its work is done, unless it has ended.
pub(crate) async fn end(
    database: impl PgExecutor<'_>,
    id: Uuid,
    stage: Stage,
    failure: Option<&str>,
) -> sqlx::Result<()> {
    let end = "with ended as (
                   update experiments.experiments
                   set status = $2, progress = null, paths = null, contents = null, address = null,
                       failure = $3
                   where id = $1 and status in ('queued', 'running') returning id)
               delete from experiments.shards where experiment_id in (select id from ended)";
    sqlx::query(end).bind(id).bind(stage).bind(failure).execute(database).await.map(drop)
}
