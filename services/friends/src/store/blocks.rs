//! Reading blocks.

use std::collections::HashSet;

use parlour_platform::figures::Period;
use parlour_platform::paging::{Page, Rank};
use sqlx::{PgExecutor, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::Result;

const KEEP_LIFTED: Duration = Duration::days(730);

/// Those of the `pairs` of which one has blocked the other.
pub(crate) async fn blocked_pairs(
    database: impl PgExecutor<'_>,
    pairs: Vec<(Uuid, Uuid)>,
) -> Result<HashSet<(Uuid, Uuid)>> {
    let query = "select asked.* from unnest($1::uuid[], $2::uuid[]) as asked (one, other),
                 lateral (select from friends.barred
                          where player_id = one and other_id = other limit 1) as block";
    let (ones, others): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    let found = sqlx::query_as(query).bind(ones).bind(others).fetch_all(database).await?;
    Ok(found.into_iter().collect())
}

/// Those whom a player has blocked, the newest first.
pub(crate) async fn made_by(database: &PgPool, player: Uuid) -> Result<Vec<Uuid>> {
    let query = "select blocked_id from friends.blocks where blocker_id = $1 and lifted_at is null
                 order by blocked_at desc, blocked_id";
    Ok(sqlx::query_scalar(query).bind(player).fetch_all(database).await?)
}

/// Players with the numbers of blocks that they made and received, the most blocked first.
pub(crate) async fn count(
    database: &PgPool,
    period: Period,
    page: Page<Rank>,
) -> Result<Vec<(Uuid, i64, i64)>> {
    let query = "with pairs as (select distinct blocker_id, blocked_id from friends.blocks
                                where blocked_at >= $1 and blocked_at < $2)
                 select player_id, sum(made) as made, sum(1 - made) as received
                 from pairs, lateral (values (blocker_id, 1), (blocked_id, 0)) side (player_id, made)
                 group by player_id order by received desc, made desc, player_id
                 limit $3 offset $4";
    let query = sqlx::query_as(query).bind(period.start).bind(period.end).bind(page.limit());
    Ok(query.bind(page.offset()).fetch_all(database).await?)
}

/// Forgets blocks that were lifted long ago.
pub(crate) async fn sweep(database: &PgPool, now: OffsetDateTime) -> Result<()> {
    let query = sqlx::query("delete from friends.blocks where lifted_at < $1");
    query.bind(now - KEEP_LIFTED).execute(database).await?;
    Ok(())
}
