//! Games, and who may play them.

use parlour_api::is_studio_game;
use parlour_api::paging::Page;
use parlour_platform::secret;
use sqlx::{PgConnection, PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::{Result, game_not_found};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Visibility {
    Private,
    Link,
    Listed,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Game {
    pub id: String,
    pub serial: i64,
    pub owner_id: Uuid,
    pub title: String,
    pub visibility: Visibility,
    pub open_source: bool,
    pub link_key: Option<String>,
    pub takedown_reason: Option<String>,
    #[sqlx(try_from = "i64")]
    pub revision: u64,
    pub last_change: String,
    /// 0 while it has none.
    #[sqlx(try_from = "i32")]
    pub latest_version: u32,
    pub created_at: OffsetDateTime,
    pub updated_at: OffsetDateTime,
}

/// What an owner changes about a game. What is `None` stays.
pub(crate) struct Settings {
    pub title: Option<String>,
    pub visibility: Option<Visibility>,
    pub open_source: Option<bool>,
}

pub(crate) async fn find(database: impl PgExecutor<'_>, id: &str) -> Result<Option<Game>> {
    if !is_studio_game(id) {
        return Ok(None);
    }
    let select = sqlx::query_as("select * from studio.games where id = $1");
    Ok(select.bind(id).fetch_optional(database).await?)
}

/// The game as it now is. Nobody else changes it until the transaction ends.
pub(crate) async fn lock(connection: &mut PgConnection, id: &str) -> Result<Game> {
    let select = sqlx::query_as("select * from studio.games where id = $1 for no key update");
    Ok(select.bind(id).fetch_optional(connection).await?.ok_or_else(game_not_found)?)
}

/// Makes an owner's transactions take turns, so that together they can't pass a limit.
pub(crate) async fn lock_owner(connection: &mut PgConnection, owner: Uuid) -> Result<()> {
    let lock = "select pg_advisory_xact_lock(hashtextextended('studio ' || $1::uuid, 0))";
    sqlx::query(lock).bind(owner).execute(connection).await?;
    Ok(())
}

pub(crate) async fn count_owned(database: impl PgExecutor<'_>, owner: Uuid) -> Result<i64> {
    let select = sqlx::query_scalar("select count(*) from studio.games where owner_id = $1");
    Ok(select.bind(owner).fetch_one(database).await?)
}

pub(crate) async fn insert(
    connection: &mut PgConnection,
    id: &str,
    owner: Uuid,
    title: &str,
    now: OffsetDateTime,
) -> Result<Game> {
    let insert = "insert into studio.games (id, owner_id, title, created_at, updated_at)
                  values ($1, $2, $3, $4, $4) returning *";
    let insert = sqlx::query_as(insert).bind(id).bind(owner).bind(title).bind(now);
    Ok(insert.fetch_one(connection).await?)
}

pub(crate) async fn note_change(
    connection: &mut PgConnection,
    id: &str,
    change: &str,
    now: OffsetDateTime,
) -> Result<Game> {
    let update =
        "update studio.games set revision = revision + 1, last_change = $2, updated_at = $3
                  where id = $1 returning *";
    Ok(sqlx::query_as(update).bind(id).bind(change).bind(now).fetch_one(connection).await?)
}

pub(crate) async fn owned_by(database: &PgPool, owner: Uuid, page: Page<i64>) -> Result<Vec<Game>> {
    let select = "select * from studio.games where owner_id = $1 and serial < $2
                  order by serial desc limit $3";
    let select = sqlx::query_as(select).bind(owner).bind(page.below()).bind(page.limit());
    Ok(select.fetch_all(database).await?)
}

/// Those on Home.
pub(crate) async fn listed(database: &PgPool, page: Page<i64>) -> Result<Vec<Game>> {
    let select = "select * from studio.games
                  where visibility = 'listed' and takedown_reason is null and latest_version > 0
                    and serial < $1
                  order by serial desc limit $2";
    Ok(sqlx::query_as(select).bind(page.below()).bind(page.limit()).fetch_all(database).await?)
}

pub(crate) async fn update(database: &PgPool, id: &str, settings: Settings) -> Result<Game> {
    let mut tx = database.begin().await?;
    let game = lock(&mut tx, id).await?;
    let visibility = settings.visibility.unwrap_or(game.visibility);
    let link_key = match visibility {
        Visibility::Private => forget_testers(&mut tx, id).await.map(|()| None)?,
        _ => Some(game.link_key.unwrap_or_else(new_link_key)),
    };
    let update =
        "update studio.games set title = $2, visibility = $3, open_source = $4, link_key = $5
                  where id = $1 returning *";
    let update = sqlx::query_as(update).bind(id).bind(settings.title.unwrap_or(game.title));
    let update = update.bind(visibility).bind(settings.open_source.unwrap_or(game.open_source));
    let game = update.bind(link_key).fetch_one(&mut *tx).await?;
    tx.commit().await?;
    Ok(game)
}

/// Gives the game a new link, if `link_key` is still its key.
pub(crate) async fn revoke_link(database: &PgPool, id: &str, link_key: &str) -> Result<Game> {
    let mut tx = database.begin().await?;
    let mut game = lock(&mut tx, id).await?;
    if game.link_key.as_deref() == Some(link_key) {
        let update =
            sqlx::query_as("update studio.games set link_key = $2 where id = $1 returning *");
        game = update.bind(id).bind(new_link_key()).fetch_one(&mut *tx).await?;
        forget_testers(&mut tx, id).await?;
    }
    tx.commit().await?;
    Ok(game)
}

/// Notes that a player has opened a link, and gives its game.
pub(crate) async fn open_link(
    database: &PgPool,
    link_key: &str,
    player: Uuid,
) -> Result<Option<Game>> {
    if link_key.contains('\0') {
        return Ok(None);
    }
    // The lock keeps a player from slipping in while the link is being revoked.
    let open = "with opened as (select * from studio.games where link_key = $1 for share),
                     noted as (insert into studio.testers select id, $2 from opened
                               on conflict do nothing)
                select * from opened";
    Ok(sqlx::query_as(open).bind(link_key).bind(player).fetch_optional(database).await?)
}

pub(crate) async fn is_tester(database: &PgPool, id: &str, player: Uuid) -> Result<bool> {
    let select = "select exists (select from studio.testers where game = $1 and player_id = $2)";
    Ok(sqlx::query_scalar(select).bind(id).bind(player).fetch_one(database).await?)
}

pub(crate) async fn delete(database: &PgPool, id: &str) -> Result<()> {
    sqlx::query("delete from studio.games where id = $1").bind(id).execute(database).await?;
    Ok(())
}

async fn forget_testers(connection: &mut PgConnection, id: &str) -> Result<()> {
    sqlx::query("delete from studio.testers where game = $1").bind(id).execute(connection).await?;
    Ok(())
}

/// Of letters and digits only, which no chat program cuts off the end of a link.
fn new_link_key() -> String {
    secret::random_id().simple().to_string()
}
