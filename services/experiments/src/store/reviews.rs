//! Reviews, which are rows of the experiments' queue. One belongs to its match, and not to whoever asked.

use std::net::IpAddr;

use parlour_api::is_studio_game;
use parlour_lab::review::PlayedLine;
use parlour_platform::secret;
use parlour_wire::{lab, review};
use uuid::Uuid;

use super::orders::{self, Order};
use super::{Store, StoredReview};
use crate::error::Error;
use crate::files::Files;
use crate::queue;

pub(crate) struct NewReview {
    pub(crate) match_id: Uuid,
    pub(crate) owner: Uuid,
    pub(crate) address: Option<IpAddr>,
    pub(crate) line: PlayedLine,
    pub(crate) files: Files,
    /// How many unfinished reviews the owner may have.
    pub(crate) allowance: u32,
}

impl Store {
    /// Queues a match's review, unless it has one that has not failed.
    pub(crate) async fn create_review(&self, new: NewReview) -> Result<(), Error> {
        let mut transaction = self.pool.begin().await?;
        orders::take_turn(&mut transaction).await?;
        let counts = "select exists (select from experiments.orders
                                     where match_id = $2 and status <> 'failed'),
                             count(*) filter (where owner = $1 and match_id is not null), count(*)
                      from experiments.orders where status in ('queued', 'running')";
        let counts = sqlx::query_as(counts).bind(new.owner).bind(new.match_id);
        match counts.fetch_one(&mut *transaction).await? {
            (true, _, _) => return Ok(()),
            (false, own, _) if i64::from(new.allowance) <= own => {
                return Err(review::own_queue_full(new.allowance).into());
            }
            (false, _, all) if i64::from(self.queue_length) <= all => {
                return Err(lab::queue_full().into());
            }
            _ => {}
        }
        orders::check_quota(&mut transaction, new.owner, Order::Review).await?;
        let (id, positions) = (secret::random_id(), i64::from(new.line.positions()));
        let insert = "insert into experiments.orders
                          (id, owner, match_id, line, with_people, rules_version, total, paths, contents,
                           address, is_private)
                      values ($1, $2, $3, $4, false, $5, $6, $7, $8, $9, $10)";
        sqlx::query(insert)
            .bind(id)
            .bind(new.owner)
            .bind(new.match_id)
            .bind(serde_json::to_string(&new.line).expect("a line is plain data"))
            .bind(i64::from(new.line.rules_version))
            .bind(positions)
            .bind(new.files.paths)
            .bind(new.files.contents)
            .bind(new.address.map(|address| address.to_string()))
            .bind(is_studio_game(&new.line.game))
            .execute(&mut *transaction)
            .await?;
        queue::add_review_shard(&mut transaction, id, positions).await?;
        Ok(transaction.commit().await?)
    }

    /// The latest review of each of these matches that has one, in any order.
    pub(crate) async fn reviews(&self, matches: &[Uuid]) -> Result<Vec<StoredReview>, Error> {
        let select = "select distinct on (match_id)
                             match_id, status, done, total, failure, is_private, result
                      from experiments.orders where match_id = any($1)
                      order by match_id, created_at desc";
        Ok(sqlx::query_as(select).bind(matches).fetch_all(&self.pool).await?)
    }

    /// The matches whose reviews a player has asked for, the newest first.
    pub(crate) async fn reviewed_for(&self, owner: Uuid, limit: i64) -> Result<Vec<Uuid>, Error> {
        let select = "select match_id from experiments.orders
                      where owner = $1 and match_id is not null order by created_at desc limit $2";
        Ok(sqlx::query_scalar(select).bind(owner).bind(limit).fetch_all(&self.pool).await?)
    }
}
