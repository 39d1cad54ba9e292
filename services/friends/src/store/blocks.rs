//! Blocks, apart from making and lifting them.

use std::collections::HashSet;

use parlour_platform::Merge;
use parlour_platform::figures::Period;
use parlour_platform::paging::{Page, Rank};
use sqlx::{PgExecutor, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::{Result, lock_players};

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

/// Those whom a player has blocked, the newest first, with the names that they had then.
pub(crate) async fn made_by(
    database: &PgPool,
    player: Uuid,
) -> Result<Vec<(Uuid, Option<String>)>> {
    let query = "select blocked_id, blocked_name from friends.blocks
                 where blocker_id = $1 and lifted_at is null order by blocked_at desc, blocked_id";
    Ok(sqlx::query_as(query).bind(player).fetch_all(database).await?)
}

/// Some of the players who are blocked under no name.
pub(crate) async fn unnamed(database: &PgPool) -> Result<Vec<Uuid>> {
    let query = "select distinct blocked_id from friends.blocks
                 where blocked_name is null and lifted_at is null limit 1000";
    Ok(sqlx::query_scalar(query).fetch_all(database).await?)
}

/// Gives a name to those blocks of a player that have none.
pub(crate) async fn set_name(database: &PgPool, blocked: Uuid, name: &str) -> Result<()> {
    let query = "update friends.blocks set blocked_name = $2
                 where blocked_id = $1 and blocked_name is null and lifted_at is null";
    sqlx::query(query).bind(blocked).bind(name).execute(database).await?;
    Ok(())
}

/// Makes the blocks by and of a guest the account's, and gives those whose lists have changed.
pub(crate) async fn merge(database: &PgPool, merge: Merge) -> Result<Vec<Uuid>> {
    let mut transaction = database.begin().await?;
    lock_players(&mut transaction, merge.guest, merge.account).await?;
    let blockers = "select blocker_id from friends.blocks where blocked_id = $1 union select $2";
    let blockers = sqlx::query_scalar(blockers).bind(merge.guest).bind(merge.account);
    let blockers = blockers.fetch_all(&mut *transaction).await?;
    let move_blocks = "
        with old as (delete from friends.blocks where $1 in (blocker_id, blocked_id) returning *)
        insert into friends.blocks (blocker_id, blocked_id, blocked_at, lifted_at, blocked_name)
        select coalesce(nullif(blocker_id, $1), $2), coalesce(nullif(blocked_id, $1), $2),
               blocked_at, lifted_at, blocked_name
        from old where $2 not in (blocker_id, blocked_id)
        on conflict do nothing";
    let end_links = "
        delete from friends.links using friends.barred
        where player_id = $2 and other_id <> $1
          and (asker_id, asked_id) in (($2, other_id), (other_id, $2))";
    merge.run(&mut transaction, &[move_blocks, end_links]).await?;
    transaction.commit().await?;
    Ok(blockers)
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
