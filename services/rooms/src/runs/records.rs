//! Each run's row: written with its match's header, and completed when its room closes.

use parlour_journal::{Header, Occupant};
use parlour_rooms_core::{Day, NewRun, StoredRun};
use parlour_table::{PlayerId, Run, RunKind};
use serde_json::Value;
use sqlx::PgConnection;
use sqlx::types::Json;
use time::Date;
use uuid::Uuid;

use super::{Runs, leaderboard};
use crate::error::Error;

/// Keeps an export within the contract's size.
const EXPORTED_RUNS: i64 = 50_000;

#[derive(sqlx::FromRow)]
struct Row {
    kind: Json<RunKind>,
    opening: String,
    day: Option<Date>,
    elapsed_ms: i64,
    room_has_closed: bool,
}

impl From<Row> for StoredRun {
    fn from(row: Row) -> Self {
        Self {
            run: Run::new(row.kind.0, row.opening),
            day: row.day.map(Day),
            elapsed_ms: row.elapsed_ms.unsigned_abs(),
            room_has_closed: row.room_has_closed,
        }
    }
}

impl Runs {
    pub(crate) async fn insert(&self, new: NewRun<'_>) -> Result<Uuid, Error> {
        let NewRun { id, player, rules, run, day, seed } = new;
        let game = rules.info().id;
        let mut transaction = self.database.begin().await?;
        let insert = "insert into rooms.runs (id, player_id, game, day, variant, kind, opening)
                      values ($1, $2, $3, $4, $5, $6::jsonb #>> '{}', $7) on conflict do nothing";
        let insert =
            sqlx::query(insert).bind(id).bind(player).bind(game).bind(day.map(|day| day.0));
        let insert = insert.bind(rules.variant()).bind(Json(run.kind));
        if insert.bind(&run.opening).execute(&mut *transaction).await?.rows_affected() == 0 {
            transaction.rollback().await?;
            let Some(day) = day else { return Ok(id) };
            return Ok(self.attempt(player, game, day).await?.unwrap_or(id));
        }
        let seed = match day {
            Some(day) => daily_seed(&mut transaction, game, day, seed).await?,
            None => seed,
        };
        let header = Header::new(id, rules, seed, vec![Occupant::Person(player)]);
        self.journal.open(&mut transaction, &header).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub(crate) async fn get(&self, id: Uuid, player: PlayerId) -> sqlx::Result<Option<StoredRun>> {
        let select = "
            select day, to_jsonb(kind) as kind, opening, ended_at is not null as room_has_closed,
                   coalesce(elapsed_ms, rooms.run_elapsed_ms(id), 0) as elapsed_ms
            from rooms.runs where id = $1 and player_id = $2";
        let select = sqlx::query_as::<_, Row>(select).bind(id).bind(player);
        Ok(select.fetch_optional(&self.database).await?.map(StoredRun::from))
    }

    /// The day, if the match is a daily run.
    pub(crate) async fn day_of(&self, match_id: Uuid) -> sqlx::Result<Option<Day>> {
        let select = "select day from rooms.runs where id = $1 and day is not null";
        Ok(sqlx::query_scalar(select).bind(match_id).fetch_optional(&self.database).await?.map(Day))
    }

    pub(crate) async fn attempt(
        &self,
        player: PlayerId,
        game: &str,
        day: Day,
    ) -> sqlx::Result<Option<Uuid>> {
        let select = "select id from rooms.runs where player_id = $1 and game = $2 and day = $3";
        let select = sqlx::query_scalar(select).bind(player).bind(game).bind(day.0);
        select.fetch_optional(&self.database).await
    }

    /// The player's running runs apart from daily ones, the newest first.
    pub(crate) async fn unfinished(&self, player: PlayerId) -> sqlx::Result<Vec<Uuid>> {
        let select = "select id from rooms.runs join rooms.rooms using (id)
                      where player_id = $1 and ended_at is null and day is null
                      order by started_at desc";
        sqlx::query_scalar(select).bind(player).fetch_all(&self.database).await
    }

    /// The player's runs, the newest first, with nothing that a seal hides.
    pub(crate) async fn export(&self, player: PlayerId) -> sqlx::Result<Vec<Value>> {
        let select = "select to_jsonb(listed) from (
                          select '/matches/' || id as replay, game, variant, kind, day,
                                 started_at, ended_at, won, elapsed_ms
                          from rooms.runs where player_id = $1 order by started_at desc limit $2
                      ) as listed";
        sqlx::query_scalar(select).bind(player).bind(EXPORTED_RUNS).fetch_all(&self.database).await
    }

    pub(crate) async fn merge(&self, guest: PlayerId, account: PlayerId) -> sqlx::Result<()> {
        let update = sqlx::query("update rooms.runs set player_id = $2 where player_id = $1");
        update.bind(guest).bind(account).execute(&self.database).await.map(drop)
    }

    /// Takes a player off their runs, and so off the leaderboards.
    pub(crate) async fn erase(&self, player: PlayerId) -> sqlx::Result<()> {
        let erase = "update rooms.runs set player_id = null, competes = false
                     where player_id = $1";
        let mut transaction = self.database.begin().await?;
        sqlx::query(erase).bind(player).execute(&mut *transaction).await?;
        leaderboard::vacate(&mut transaction, &[player]).await?;
        transaction.commit().await
    }
}

/// Completes an ended run's row, in the transaction that closes its room. Safe to repeat.
///
/// A run that outlived its table is timed by Postgres's clock, and takes no place if that went back.
pub(crate) async fn record_result(
    transaction: &mut PgConnection,
    id: Uuid,
    run: &Run,
) -> sqlx::Result<()> {
    let update = "
        update rooms.runs
        set ended_at = stored_at, won = ending.won, difficulty = $2,
            elapsed_ms = coalesce($4, rooms.run_elapsed_ms(id), 0),
            competes = $3 and player_id is not null
                and (day is null or stored_at < (day + 1)::timestamp at time zone 'UTC')
                and ($4::bigint is not null or not exists (
                    select from (select stored_at < lag(stored_at) over (order by number) as fell
                                 from rooms.entries where match_id = $1) as steps where fell))
        from (select stored_at, scores = '{1}' as won
              from rooms.entries where match_id = $1 and reason is not null) as ending
        where id = $1 and ended_at is null
        returning competes";
    let update = sqlx::query_scalar(update).bind(id).bind(run.difficulty.map(i64::from));
    let update = update.bind(run.competes).bind(run.elapsed_ms.map(u64::cast_signed));
    if update.fetch_optional(&mut *transaction).await? == Some(true) {
        leaderboard::enter(transaction, &[id]).await?;
    }
    Ok(())
}

/// The day's seed, which is `offered` if it has none yet.
async fn daily_seed(
    transaction: &mut PgConnection,
    game: &str,
    day: Day,
    offered: u64,
) -> sqlx::Result<u64> {
    let draw =
        sqlx::query("insert into rooms.daily_seeds values ($1, $2, $3) on conflict do nothing");
    let draw = draw.bind(game).bind(day.0).bind(offered.cast_signed());
    draw.execute(&mut *transaction).await?;
    let select =
        sqlx::query_scalar("select seed from rooms.daily_seeds where game = $1 and day = $2");
    select.bind(game).bind(day.0).fetch_one(transaction).await.map(i64::cast_unsigned)
}
