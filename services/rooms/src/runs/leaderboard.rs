//! Each player's fastest win in a contest.

use std::ops::RangeInclusive;

use parlour_rooms_core::Day;
use parlour_table::PlayerId;
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use super::Runs;

/// What has a leaderboard.
pub(crate) struct Contest {
    pub(crate) game: &'static str,
    /// Absent for a daily run, which its day alone names.
    pub(crate) variant: Option<String>,
    pub(crate) day: Option<Day>,
}

impl Contest {
    fn name(&self) -> Option<String> {
        self.day.map(|day| day.to_string()).or_else(|| self.variant.clone())
    }
}

#[derive(sqlx::FromRow)]
pub(crate) struct BestRun {
    /// Its line, from 1.
    pub(crate) line: i64,
    /// Equal times share it.
    pub(crate) place: i64,
    pub(crate) id: Uuid,
    pub(crate) player_id: PlayerId,
    pub(crate) elapsed_ms: i64,
    pub(crate) difficulty: Option<i32>,
    pub(crate) ended_at: OffsetDateTime,
}

impl Runs {
    /// The runs on these lines, and also that of `player`. Of equal times, the earlier is listed first.
    pub(crate) async fn best(
        &self,
        contest: &Contest,
        lines: &RangeInclusive<i64>,
        player: Option<PlayerId>,
    ) -> sqlx::Result<Vec<BestRun>> {
        // Places are counted in the index alone, and only those that are shown are looked up.
        let select = "
            with board as not materialized (
                select elapsed_ms, ended_at, id, player_id from rooms.best_runs
                where game = $1 and contest = $2
            ), listed as (
                select elapsed_ms, ended_at, id from board
                order by elapsed_ms, ended_at, id offset $3::bigint - 1 limit $4::bigint - $3 + 1
            ), fastest as (select min(elapsed_ms) as time from listed),
            placed as (
                select id, $3 - 1 + row_number() over (order by elapsed_ms, ended_at, id) as line,
                       case when elapsed_ms = (select time from fastest)
                            then (select count(*) + 1 from board
                                  where elapsed_ms < (select time from fastest))
                            else $3 - 1 + rank() over (order by elapsed_ms) end as place
                from listed
                union
                select id, line, place from board as own, lateral (
                    select count(*) as line,
                           count(*) filter (where elapsed_ms < own.elapsed_ms) + 1 as place
                    from board
                    where (elapsed_ms, ended_at, id) <= (own.elapsed_ms, own.ended_at, own.id)
                ) as counted
                where player_id = $5
            )
            select line, place, run.* from placed, lateral (
                select id, player_id, elapsed_ms, difficulty, ended_at from rooms.runs
                where id = placed.id limit 1) as run
            order by line";
        let select = sqlx::query_as(select).bind(contest.game).bind(contest.name());
        let select = select.bind(lines.start()).bind(lines.end());
        select.bind(player).fetch_all(&self.database).await
    }

    /// Takes one time off a leaderboard, for good.
    pub(crate) async fn remove(
        &self,
        contest: &Contest,
        player: PlayerId,
        elapsed_ms: i64,
    ) -> sqlx::Result<()> {
        let update = "update rooms.runs set competes = false
                      where id = (select id from rooms.best_runs where player_id = $1 and game = $2
                                      and contest = $3 and elapsed_ms = $4)";
        let update = sqlx::query(update).bind(player).bind(contest.game).bind(contest.name());
        update.bind(elapsed_ms).execute(&self.database).await?;
        self.relist(player).await
    }

    /// Works a player's places out again. An unlisted player has none.
    pub(crate) async fn relist(&self, player: PlayerId) -> sqlx::Result<()> {
        let mut transaction = self.database.begin().await?;
        vacate(&mut transaction, &[player]).await?;
        let select = "select distinct on (game, variant, day) id from rooms.runs
                      where player_id = $1 and competes
                      order by game, variant, day, elapsed_ms, ended_at";
        let best: Vec<Uuid> =
            sqlx::query_scalar(select).bind(player).fetch_all(&mut *transaction).await?;
        enter(&mut transaction, &best).await?;
        transaction.commit().await
    }

    /// Takes these players' wins off every leaderboard, for good.
    pub(crate) async fn withdraw(&self, players: &[PlayerId]) -> sqlx::Result<()> {
        let mut transaction = self.database.begin().await?;
        let update =
            "update rooms.runs set competes = false where player_id = any($1) and competes";
        sqlx::query(update).bind(players).execute(&mut *transaction).await?;
        vacate(&mut transaction, players).await?;
        transaction.commit().await
    }
}

/// Gives each ended run its player's place, if it competes and is their fastest. Safe to repeat.
pub(super) async fn enter(transaction: &mut PgConnection, ids: &[Uuid]) -> sqlx::Result<()> {
    let upsert = "
        insert into rooms.best_runs
        select player_id, game, coalesce(to_char(day, 'YYYY-MM-DD'), variant), elapsed_ms, ended_at, id
        from rooms.runs where id = any($1) and competes
            and player_id not in (select player_id from rooms.unlisted_players)
        on conflict (player_id, game, contest) do update
        set elapsed_ms = excluded.elapsed_ms, ended_at = excluded.ended_at, id = excluded.id
        where (excluded.elapsed_ms, excluded.ended_at) < (best_runs.elapsed_ms, best_runs.ended_at)";
    sqlx::query(upsert).bind(ids).execute(transaction).await.map(drop)
}

/// Removes these players' places. It follows the change of their runs, as a statement of its own,
/// so that it sees a run that ended meanwhile.
pub(super) async fn vacate(
    transaction: &mut PgConnection,
    players: &[PlayerId],
) -> sqlx::Result<()> {
    let delete = sqlx::query("delete from rooms.best_runs where player_id = any($1)");
    delete.bind(players).execute(transaction).await.map(drop)
}
