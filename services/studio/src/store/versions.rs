//! Versions, without their files.

use parlour_api::paging::Page;
use parlour_api::studio::Refusal;
use parlour_api::{Code, Refused};
use parlour_engine::GameInfo;
use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;

use super::games::Game;
use crate::error::{Result, refusal};

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Version {
    pub game: String,
    #[sqlx(try_from = "i32")]
    pub number: u32,
    pub note: String,
    pub digest: String,
    #[sqlx(try_from = "i32")]
    pub rules_version: u32,
    pub name: String,
    #[sqlx(try_from = "i32")]
    pub min_seats: u32,
    #[sqlx(try_from = "i32")]
    pub max_seats: u32,
    pub created_at: OffsetDateTime,
    #[sqlx(try_from = "i64")]
    pub answers: u32,
    pub fun: Option<f64>,
    pub clarity: Option<f64>,
}

/// Versions with the means of their players' answers.
macro_rules! select_versions {
    ($rest:literal) => {
        concat!(
            "select * from studio.versions, lateral (
                 select count(*) as answers, avg(nullif(fun, 0))::float8 as fun,
                        avg(nullif(clarity, 0))::float8 as clarity
                 from studio.answers where game = versions.game and version = number
             ) as ratings ",
            $rest
        )
    };
}

pub(crate) fn not_found() -> Refused {
    refusal(Code::NotFound, Refusal::VersionNotFound, "the game has no such version")
}

/// Refuses a number that is neither the draft's nor a version's.
pub(crate) fn require(game: &Game, number: u32) -> Result<(), Refused> {
    if number <= game.latest_version { Ok(()) } else { Err(not_found()) }
}

pub(crate) async fn find(
    database: impl PgExecutor<'_>,
    game: &str,
    number: u32,
) -> Result<Option<Version>> {
    let select = sqlx::query_as(select_versions!("where game = $1 and number = $2::bigint"));
    Ok(select.bind(game).bind(i64::from(number)).fetch_optional(database).await?)
}

pub(crate) async fn get(database: &PgPool, game: &str, number: u32) -> Result<Version> {
    Ok(find(database, game, number).await?.ok_or_else(not_found)?)
}

/// The number of the version that matches and experiments know by `rules_version`.
pub(crate) async fn number_of(database: &PgPool, game: &str, rules_version: u32) -> Result<u32> {
    let select = "select max(number) from studio.versions
                  where game = $1 and rules_version = $2::bigint";
    let select = sqlx::query_scalar(select).bind(game).bind(i64::from(rules_version));
    let number: Option<i32> = select.fetch_one(database).await?;
    Ok(number.ok_or_else(not_found)?.unsigned_abs())
}

pub(crate) async fn newest_of(database: &PgPool, games: &[Game]) -> Result<Vec<Version>> {
    let select = sqlx::query_as(select_versions!(
        "where (game, number) in (select id, latest_version from studio.games where id = any($1))"
    ));
    let ids: Vec<&str> = games.iter().map(|game| game.id.as_str()).collect();
    Ok(select.bind(ids).fetch_all(database).await?)
}

pub(crate) async fn list(database: &PgPool, game: &str, page: Page<i64>) -> Result<Vec<Version>> {
    let select = sqlx::query_as(select_versions!(
        "where game = $1 and number < $2::bigint order by number desc limit $3"
    ));
    Ok(select.bind(game).bind(page.below()).bind(page.limit()).fetch_all(database).await?)
}

/// Adds the next version of a locked game.
pub(crate) async fn insert(
    connection: &mut PgConnection,
    info: &GameInfo,
    note: &str,
    digest: &str,
    now: OffsetDateTime,
) -> Result<()> {
    let insert = "with counted as (update studio.games set latest_version = latest_version + 1
                                   where id = $1 returning id, latest_version)
                  insert into studio.versions
                  select id, latest_version, $2, $3, $4::bigint, $5, $6, $7, $8 from counted";
    let insert = sqlx::query(insert).bind(info.id).bind(note).bind(digest);
    let insert = insert.bind(i64::from(info.rules_version)).bind(info.name.replace('\0', ""));
    let insert = insert.bind(*info.seats.start() as i32).bind(*info.seats.end() as i32).bind(now);
    insert.execute(connection).await?;
    Ok(())
}
