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

#[derive(sqlx::FromRow)]
pub(crate) struct BestRun {
    pub(crate) place: i64,
    pub(crate) id: Uuid,
    pub(crate) player_id: PlayerId,
    pub(crate) elapsed_ms: i64,
    pub(crate) difficulty: Option<i32>,
    pub(crate) ended_at: OffsetDateTime,
}

impl Runs {
    /// The runs at these places, and also that of `player`. Of equal times, the earlier is first.
    pub(crate) async fn best(
        &self,
        contest: &Contest,
        places: &RangeInclusive<i64>,
        player: Option<PlayerId>,
    ) -> sqlx::Result<Vec<BestRun>> {
        // Places are counted in the index alone, and only those that are shown are looked up.
        let select = "
            with listed as (
                select elapsed_ms, ended_at, id from rooms.best_runs where game = $1 and contest = $2
                order by elapsed_ms, ended_at, id offset $3 - 1 limit $4 - $3 + 1
            ), placed as (
                select id, $3 - 1 + row_number() over (order by elapsed_ms, ended_at, id) as place
                from listed
                union
                select id, (select count(*) from rooms.best_runs
                            where game = $1 and contest = $2 and (elapsed_ms, ended_at, id)
                                <= (own.elapsed_ms, own.ended_at, own.id))
                from rooms.best_runs as own where player_id = $5 and game = $1 and contest = $2
            )
            select place, run.* from placed, lateral (
                select id, player_id, elapsed_ms, difficulty, ended_at from rooms.runs
                where id = placed.id limit 1) as run
            order by place";
        let name = contest.day.map(|day| day.to_string()).or_else(|| contest.variant.clone());
        let select = sqlx::query_as(select).bind(contest.game).bind(name);
        let select = select.bind(places.start()).bind(places.end());
        select.bind(player).fetch_all(&self.database).await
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

/// Gives an ended run its player's place, if it competes and is their fastest. Safe to repeat.
pub(super) async fn enter(transaction: &mut PgConnection, id: Uuid) -> sqlx::Result<()> {
    let upsert = "
        insert into rooms.best_runs
        select player_id, game, coalesce(to_char(day, 'YYYY-MM-DD'), variant), elapsed_ms, ended_at, id
        from rooms.runs where id = $1 and competes
        on conflict (player_id, game, contest) do update
        set elapsed_ms = excluded.elapsed_ms, ended_at = excluded.ended_at, id = excluded.id
        where (excluded.elapsed_ms, excluded.ended_at) < (best_runs.elapsed_ms, best_runs.ended_at)";
    sqlx::query(upsert).bind(id).execute(transaction).await.map(drop)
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
