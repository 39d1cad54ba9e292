//! Experiments, as their owners and readers see them.

mod orders;
mod reviews;
mod variants;

use std::net::IpAddr;

use parlour_lab::{NextSteps, Spec};
use parlour_platform::paging::Stamp;
use parlour_platform::{Merge, secret};
use parlour_wire::lab;
use sqlx::PgPool;
use sqlx::types::Json;
use time::OffsetDateTime;
use uuid::Uuid;

use self::orders::Order;
pub(crate) use self::reviews::NewReview;
use crate::error::Error;
use crate::files::Files;
use crate::queue;
use crate::status::Status;

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct Experiment {
    pub(crate) id: Uuid,
    pub(crate) owner: Uuid,
    pub(crate) created_at: OffsetDateTime,
    pub(crate) spec: Json<Spec>,
    pub(crate) with_people: bool,
    pub(crate) status: Status,
    pub(crate) done: i64,
    pub(crate) total: i64,
    pub(crate) failure: Option<String>,
    pub(crate) name: String,
    pub(crate) is_private: bool,
    pub(crate) rules_version: i32,
    pub(crate) game_title: String,
    pub(crate) version: i32,
    pub(crate) base_version: i32,
    #[sqlx(default)]
    pub(crate) findings: Option<String>,
    #[sqlx(default)]
    pub(crate) next_steps: Option<Json<Vec<NextSteps>>>,
    #[sqlx(default)]
    pub(crate) result: Option<String>,
    #[sqlx(default)]
    pub(crate) people: Option<String>,
}

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct StoredReview {
    pub(crate) match_id: Uuid,
    pub(crate) status: Status,
    pub(crate) done: i64,
    pub(crate) total: i64,
    pub(crate) failure: Option<String>,
    /// Whether it is of a studio game, whose matches not everybody may read.
    pub(crate) is_private: bool,
    pub(crate) result: Option<String>,
}

/// The columns of an [`Experiment`], without its results.
macro_rules! experiment_columns {
    () => {
        "id, owner, created_at, spec, with_people, status, done, total, failure, name, is_private,
         rules_version, game_title, version, base_version"
    };
}

/// Which versions of a game from the studio an experiment is about.
#[derive(Default)]
pub(crate) struct StudioGame {
    pub(crate) title: String,
    pub(crate) version: u32,
    /// 0 unless two are compared.
    pub(crate) base_version: u32,
}

/// Empty text and 0 let everything pass.
#[derive(Default)]
pub(crate) struct Filter<'a> {
    pub(crate) game: &'a str,
    pub(crate) version: u32,
}

pub(crate) struct NewExperiment<'a> {
    pub(crate) owner: Uuid,
    pub(crate) address: Option<IpAddr>,
    pub(crate) request_id: Uuid,
    pub(crate) name: String,
    pub(crate) checked: &'a parlour_lab::Experiment,
    pub(crate) studio: Option<StudioGame>,
    pub(crate) with_people: bool,
    /// How many unfinished experiments the owner may have.
    pub(crate) allowance: u32,
}

#[derive(Clone)]
pub(crate) struct Store {
    pool: PgPool,
    queue_length: u32,
}

impl Store {
    pub(crate) fn new(pool: PgPool, queue_length: u32) -> Self {
        Self { pool, queue_length }
    }

    /// Queues an experiment, or finds the one that the same request queued before.
    pub(crate) async fn create(&self, experiment: NewExperiment<'_>) -> Result<Uuid, Error> {
        let mut transaction = self.pool.begin().await?;
        orders::take_turn(&mut transaction).await?;
        let counts =
            "select (select id from experiments.orders where owner = $1 and request_id = $2),
                             count(*) filter (where owner = $1 and match_id is null), count(*)
                      from experiments.orders where status in ('queued', 'running')";
        let counts = sqlx::query_as(counts).bind(experiment.owner).bind(experiment.request_id);
        match counts.fetch_one(&mut *transaction).await? {
            (Some(earlier), _, _) => return Ok(earlier),
            (None, own, _) if i64::from(experiment.allowance) <= own => {
                return Err(lab::own_queue_full(experiment.allowance).into());
            }
            (None, _, all) if i64::from(self.queue_length) <= all => {
                return Err(lab::queue_full().into());
            }
            _ => {}
        }
        orders::check_quota(&mut transaction, experiment.owner, Order::Experiment).await?;
        let (id, checked) = (secret::random_id(), experiment.checked);
        let insert = "insert into experiments.orders
                          (id, owner, request_id, spec, with_people, rules_version, total, paths,
                           contents, address, base_paths, base_contents, name, is_private, game_title,
                           version, base_version)
                      values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16,
                              $17)";
        let (is_private, studio) =
            (experiment.studio.is_some(), experiment.studio.unwrap_or_default());
        let Files { paths, contents } = Files::of(checked.rules().listing());
        let base = checked.base_game().map(Files::of).unwrap_or_default();
        sqlx::query(insert)
            .bind(id)
            .bind(experiment.owner)
            .bind(experiment.request_id)
            .bind(Json(checked.spec()))
            .bind(experiment.with_people)
            .bind(i64::from(checked.rules().info().rules_version))
            .bind(checked.total().cast_signed())
            .bind(paths)
            .bind(contents)
            .bind(experiment.address.map(|address| address.to_string()))
            .bind(base.paths)
            .bind(base.contents)
            .bind(experiment.name)
            .bind(is_private)
            .bind(studio.title)
            .bind(studio.version.cast_signed())
            .bind(studio.base_version.cast_signed())
            .execute(&mut *transaction)
            .await?;
        queue::add_opening_shards(&mut transaction, id, experiment.with_people).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub(crate) async fn get(&self, id: Uuid) -> Result<Experiment, Error> {
        Ok(self.get_all(&[id]).await?.pop().ok_or_else(lab::not_found)?)
    }

    /// Those that there are, in any order.
    pub(crate) async fn get_all(&self, ids: &[Uuid]) -> Result<Vec<Experiment>, Error> {
        let select = concat!(
            "select ",
            experiment_columns!(),
            ", result, people, findings, next_steps from experiments.experiments where id = any($1)"
        );
        Ok(sqlx::query_as(select).bind(ids).fetch_all(&self.pool).await?)
    }

    /// The newest first, without their results.
    pub(crate) async fn owned_by(
        &self,
        owner: Uuid,
        filter: Filter<'_>,
        before: Option<Stamp>,
        limit: i64,
    ) -> Result<Vec<Experiment>, Error> {
        let select = concat!(
            "select ",
            experiment_columns!(),
            " from experiments.experiments
              where owner = $1 and ($2::timestamptz is null or (created_at, id) < ($2, $3))
                    and $5::bytea in ('', convert_to(spec ->> 'game', 'UTF8'))
                    and $6::bigint in (0, version)
              order by created_at desc, id desc limit $4"
        );
        let (time, id) = before.unzip();
        let query = sqlx::query_as(select).bind(owner).bind(time).bind(id);
        // As bytes, since Postgres refuses text with a NUL in it.
        let query = query.bind(limit).bind(filter.game.as_bytes()).bind(i64::from(filter.version));
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub(crate) async fn update(
        &self,
        id: Uuid,
        name: Option<String>,
        is_private: Option<bool>,
    ) -> Result<(), Error> {
        let update = "update experiments.orders
                      set name = coalesce($2, name), is_private = coalesce($3, is_private)
                      where id = $1";
        let update = sqlx::query(update).bind(id).bind(name).bind(is_private);
        Ok(update.execute(&self.pool).await.map(drop)?)
    }

    /// Its shards go with it, so a worker finds its lease gone and stops.
    pub(crate) async fn delete(&self, id: Uuid) -> Result<(), Error> {
        let delete = sqlx::query("delete from experiments.orders where id = $1").bind(id);
        Ok(delete.execute(&self.pool).await.map(drop)?)
    }

    pub(crate) async fn cancel(&self, id: Uuid) -> Result<(), Error> {
        Ok(queue::end(&self.pool, id, Status::Cancelled, None).await?)
    }

    /// Gives an account all of a guest's experiments, reviews and variants, even beyond its limits.
    pub(crate) async fn merge(&self, merge: Merge) -> Result<(), Error> {
        let mut transaction = self.pool.begin().await?;
        // A request id is its owner's own, and the account may have used the same.
        let update = "update experiments.orders set owner = $2, request_id = null where owner = $1";
        merge.run(&mut transaction, &[update]).await?;
        variants::merge(&mut transaction, merge).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn erase(&self, owner: Uuid) -> Result<(), Error> {
        let erase = "with variants as (delete from experiments.variants where owner = $1)
                     delete from experiments.orders where owner = $1";
        Ok(sqlx::query(erase).bind(owner).execute(&self.pool).await.map(drop)?)
    }
}
