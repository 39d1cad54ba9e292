//! What players write about their matches.

use parlour_api::paging::Page;
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

use super::games;
use crate::error::{Result, full};
use crate::limits::REMARKS;

/// Who wrote about which match, and when.
#[derive(sqlx::FromRow)]
pub(crate) struct Origin {
    pub match_id: Uuid,
    pub player_id: Uuid,
    pub game: String,
    pub version: i32,
    pub seat: i32,
    pub written_at: OffsetDateTime,
}

#[derive(sqlx::FromRow)]
pub(crate) struct Answers {
    #[sqlx(flatten)]
    pub origin: Origin,
    pub serial: i64,
    pub fun: i32,
    pub clarity: i32,
    pub change: String,
}

#[derive(sqlx::FromRow)]
pub(crate) struct Remark {
    #[sqlx(flatten)]
    pub origin: Origin,
    pub serial: i64,
    pub position: i32,
    #[sqlx(rename = "move")]
    pub played: String,
    pub text: String,
}

pub(crate) async fn save_answers(
    database: &PgPool,
    origin: Origin,
    [fun, clarity]: [i32; 2],
    change: &str,
) -> Result<()> {
    let mut tx = database.begin().await?;
    games::lock(&mut tx, &origin.game).await?;
    let insert = "insert into studio.answers
                      (match_id, player_id, game, version, seat, written_at, fun, clarity, change)
                  values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                  on conflict (player_id, match_id)
                  do update set written_at = $6, fun = $7, clarity = $8, change = $9";
    let insert = origin.bind(sqlx::query(insert)).bind(fun).bind(clarity).bind(change);
    insert.execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn save_remark(
    database: &PgPool,
    origin: Origin,
    position: i32,
    played: &str,
    text: &str,
) -> Result<()> {
    let mut tx = database.begin().await?;
    games::lock(&mut tx, &origin.game).await?;
    let count = "select count(*) from studio.remarks
                 where match_id = $1 and player_id = $2 and position <> $3";
    let count = sqlx::query_scalar(count).bind(origin.match_id).bind(origin.player_id);
    let others: i64 = count.bind(position).fetch_one(&mut *tx).await?;
    if others >= REMARKS {
        return Err(full(format!("you may pin {REMARKS} remarks to one match")).into());
    }
    let insert = "insert into studio.remarks
                      (match_id, player_id, game, version, seat, written_at, position, move, text)
                  values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                  on conflict (player_id, match_id, position) do update set written_at = $6, text = $9";
    let insert = origin.bind(sqlx::query(insert)).bind(position).bind(played).bind(text);
    insert.execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn delete_remark(database: &PgPool, origin: &Origin, position: i32) -> Result<()> {
    let delete =
        "delete from studio.remarks where match_id = $1 and player_id = $2 and position = $3";
    let delete = sqlx::query(delete).bind(origin.match_id).bind(origin.player_id);
    delete.bind(position).execute(database).await?;
    Ok(())
}

/// What one player has written about one match.
pub(crate) async fn of_match(
    database: &PgPool,
    origin: &Origin,
) -> Result<(Option<Answers>, Vec<Remark>)> {
    let Origin { match_id, player_id, .. } = origin;
    let answers = "select * from studio.answers where match_id = $1 and player_id = $2";
    let answers = sqlx::query_as(answers).bind(match_id).bind(player_id);
    let remarks =
        "select * from studio.remarks where match_id = $1 and player_id = $2 order by position";
    let remarks = sqlx::query_as(remarks).bind(match_id).bind(player_id);
    Ok((answers.fetch_optional(database).await?, remarks.fetch_all(database).await?))
}

/// About one version, or with 0 about all.
pub(crate) async fn answers(
    database: &PgPool,
    game: &str,
    version: u32,
    page: Page<i64>,
) -> Result<Vec<Answers>> {
    let select = "select * from studio.answers
                  where game = $1 and $2::bigint in (0, version) and serial < $3
                  order by serial desc limit $4";
    let select = sqlx::query_as(select).bind(game).bind(i64::from(version));
    Ok(select.bind(page.below()).bind(page.limit()).fetch_all(database).await?)
}

/// About one version, or with 0 about all.
pub(crate) async fn remarks(
    database: &PgPool,
    game: &str,
    version: u32,
    page: Page<i64>,
) -> Result<Vec<Remark>> {
    let select = "select * from studio.remarks
                  where game = $1 and $2::bigint in (0, version) and serial < $3
                  order by serial desc limit $4";
    let select = sqlx::query_as(select).bind(game).bind(i64::from(version));
    Ok(select.bind(page.below()).bind(page.limit()).fetch_all(database).await?)
}

type Query<'a> = sqlx::query::Query<'a, sqlx::Postgres, sqlx::postgres::PgArguments>;

impl Origin {
    /// Its fields as a statement's first six parameters.
    fn bind(self, query: Query<'_>) -> Query<'_> {
        let query = query.bind(self.match_id).bind(self.player_id).bind(self.game);
        query.bind(self.version).bind(self.seat).bind(self.written_at)
    }
}
