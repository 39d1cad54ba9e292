//! Players' reports about games, and take-downs.

use parlour_api::paging::Page;
use sqlx::{PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use super::games::Game;
use crate::error::Result;

#[derive(sqlx::FromRow)]
pub(crate) struct Report {
    pub game: String,
    pub reporter_id: Uuid,
    pub comment: String,
    pub sent_at: OffsetDateTime,
}

pub(crate) async fn save(database: &PgPool, report: Report) -> Result<()> {
    let insert = "insert into studio.reports
                  select id, $2, $3, $4 from studio.games where id = $1 for key share
                  on conflict (game, reporter_id) do update set comment = $3, sent_at = $4";
    let insert = sqlx::query(insert).bind(report.game).bind(report.reporter_id);
    insert.bind(report.comment).bind(report.sent_at).execute(database).await?;
    Ok(())
}

/// Whether anybody but `player` has reported a game.
pub(crate) async fn by_others(database: &PgPool, game: &str, player: Uuid) -> Result<bool> {
    let select = "select exists (select from studio.reports where game = $1 and reporter_id <> $2)";
    Ok(sqlx::query_scalar(select).bind(game).bind(player).fetch_one(database).await?)
}

/// The games that concern admins.
pub(crate) async fn games(
    database: &PgPool,
    only_reported: bool,
    page: Page<i64>,
) -> Result<Vec<Game>> {
    let select = "select * from studio.games
                  where serial < $2 and (exists (select from studio.reports where game = id)
                     or not $1 and (visibility <> 'private' or takedown_reason is not null))
                  order by serial desc limit $3";
    let select = sqlx::query_as(select).bind(only_reported).bind(page.below()).bind(page.limit());
    Ok(select.fetch_all(database).await?)
}

pub(crate) async fn count_games(database: &PgPool) -> Result<i64> {
    let select = sqlx::query_scalar("select count(distinct game) from studio.reports");
    Ok(select.fetch_one(database).await?)
}

/// The newest reports about each of some games.
pub(crate) async fn about(database: &PgPool, games: &[&str]) -> Result<Vec<Report>> {
    let select = "select newest.* from unnest($1::text[]) as id, lateral (
                      select * from studio.reports where game = id order by sent_at desc limit 20
                  ) as newest order by sent_at desc";
    Ok(sqlx::query_as(select).bind(games).fetch_all(database).await?)
}

pub(crate) async fn close(database: impl PgExecutor<'_>, game: &str) -> Result<()> {
    sqlx::query("delete from studio.reports where game = $1").bind(game).execute(database).await?;
    Ok(())
}

/// Takes a game down for a reason, or with none puts it back.
pub(crate) async fn take_down(database: &PgPool, game: &str, reason: Option<&str>) -> Result<()> {
    let mut tx = database.begin().await?;
    let update = sqlx::query("update studio.games set takedown_reason = $2 where id = $1");
    update.bind(game).bind(reason).execute(&mut *tx).await?;
    if reason.is_some() {
        close(&mut *tx, game).await?;
    }
    Ok(tx.commit().await?)
}
