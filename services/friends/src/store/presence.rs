//! Who is online: everyone who has a row.

use parlour_platform::paging::{Page, Rank};
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

use super::Result;

/// Notes that these players are here, and gives those who were offline until now.
pub(crate) async fn confirm(
    database: &PgPool,
    players: &[Uuid],
    now: OffsetDateTime,
) -> Result<Vec<Uuid>> {
    // Sorted, so that replicas lock rows in one order. Only a new row has an `xmax` of 0.
    let query = "with seen as (
                     insert into friends.presence select id, $2, $2
                     from unnest($1::uuid[]) id order by id
                     on conflict (player_id) do update set seen_at = $2
                     returning player_id, xmax = 0 as is_new)
                 select player_id from seen where is_new";
    Ok(sqlx::query_scalar(query).bind(players).bind(now).fetch_all(database).await?)
}

/// Turns offline those who have not been seen since `cutoff`, and gives them.
pub(crate) async fn expire(database: &PgPool, cutoff: OffsetDateTime) -> Result<Vec<Uuid>> {
    let query = "delete from friends.presence where player_id in (
                     select player_id from friends.presence where seen_at <= $1
                     for update skip locked)
                 returning player_id";
    Ok(sqlx::query_scalar(query).bind(cutoff).fetch_all(database).await?)
}

/// Those of `players` who are online.
pub(crate) async fn among(database: &PgPool, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let query = "select player_id from friends.presence where player_id = any($1)";
    Ok(sqlx::query_scalar(query).bind(players).fetch_all(database).await?)
}

/// The others whom `viewer` may see online: friends first, then the latest to arrive.
pub(crate) async fn visible_to(
    database: &PgPool,
    viewer: Uuid,
    page: Page<Rank>,
) -> Result<Vec<Uuid>> {
    let query = "select player_id from friends.presence
                 where player_id <> $1
                   and player_id not in (select other_id from friends.barred where player_id = $1)
                 order by player_id in (select other_id from friends.ties
                                        where player_id = $1 and kind = 'friend') desc,
                          arrived_at desc, player_id
                 limit $2 offset $3";
    let query = sqlx::query_scalar(query).bind(viewer).bind(page.limit()).bind(page.offset());
    Ok(query.fetch_all(database).await?)
}
