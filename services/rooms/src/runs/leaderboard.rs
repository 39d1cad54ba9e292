//! Each player's fastest win in a contest.

use std::ops::RangeInclusive;

use parlour_table::PlayerId;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Day, Runs};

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
        let select = "
            with best as (
                select distinct on (player_id) id, player_id, elapsed_ms, difficulty, ended_at
                from rooms.runs
                where competes and game = $1 and (day = $2 or (day is null and variant = $3))
                order by player_id, elapsed_ms, ended_at
            ), placed as (
                select *, row_number() over (order by elapsed_ms, ended_at, id) as place from best
            )
            select * from placed where place between $4 and $5 or player_id = $6 order by place";
        let select = sqlx::query_as(select).bind(contest.game).bind(contest.day);
        let select = select.bind(&contest.variant).bind(places.start()).bind(places.end());
        select.bind(player).fetch_all(&self.database).await
    }

    /// Takes these players' wins off every leaderboard, for good.
    pub(crate) async fn withdraw(&self, players: &[PlayerId]) -> sqlx::Result<()> {
        let update =
            "update rooms.runs set competes = false where player_id = any($1) and competes";
        sqlx::query(update).bind(players).execute(&self.database).await.map(drop)
    }
}
