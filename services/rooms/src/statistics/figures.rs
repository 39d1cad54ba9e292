//! The admin's figures about play.

use std::collections::BTreeMap;

use parlour_api::common::CountSeries;
use parlour_api::rooms::GetPlayFiguresResponse;
use parlour_api::rooms::get_play_figures_response::GameCount;
use parlour_platform::figures::{DurationSource, Period, count_series};
use parlour_platform::{duration_source, period_pieces};
use sqlx::PgConnection;
use sqlx::types::Json;
use time::Date;

use super::Statistics;

const BETWEEN_TURNS: DurationSource = duration_source! {
    table: "rooms.daily_durations",
    series: "between_turns",
    rows: "select ended_at as at, unnest(turn_seconds) as seconds from rooms.summaries",
};
const BETWEEN_MATCHES: DurationSource = duration_source! {
    table: "rooms.daily_durations",
    series: "between_matches",
    rows: "select ended_at as at, date_part('epoch', started_at - idle_since) as seconds
           from rooms.results",
};

/// The columns of `rooms.daily_play`, for the time from `since` to `until`.
macro_rules! play_columns {
    () => {
        "(since at time zone 'UTC')::date as day,
         (select coalesce(jsonb_object_agg(game, counts), '{}') from (
              select game, array[count(*) filter (where reason <> 'abandoned'),
                                 count(*) filter (where reason = 'abandoned')] as counts
              from rooms.summaries where ended_at >= since and ended_at < until
              group by game) as games) as games,
         array(select coalesce(previous_end, '-infinity') from rooms.results
               where ended_at >= since and ended_at < until and (previous_end >= since) is not true
               order by 1) as previous_ends"
    };
}
/// `width_bucket` counts the elements of a sorted array up to a value. Times are whole microseconds.
macro_rules! day_of_play_columns {
    () => {
        "day, games, cardinality(previous_ends) as players,
         width_bucket($3::timestamptz - interval '1 microsecond', previous_ends) as newcomers"
    };
}

#[derive(sqlx::FromRow)]
struct DayOfPlay {
    day: Date,
    /// Finished and abandoned matches.
    games: Json<BTreeMap<String, [u32; 2]>>,
    players: i32,
    /// The players with no earlier match in the period.
    newcomers: i32,
}

impl Statistics {
    pub(crate) async fn figures(&self, period: Period) -> sqlx::Result<GetPlayFiguresResponse> {
        let (between_turns, between_matches, days) = tokio::try_join!(
            BETWEEN_TURNS.read(&self.pool, period),
            BETWEEN_MATCHES.read(&self.pool, period),
            self.days_of_play(period),
        )?;
        let mut games = BTreeMap::new();
        for (game, [finished, abandoned]) in days.iter().flat_map(|day| day.games.iter()) {
            let none = || GameCount { game: game.clone(), ..Default::default() };
            let total = games.entry(game).or_insert_with(none);
            total.finished += finished;
            total.abandoned += abandoned;
        }
        let series = |count: fn(&DayOfPlay) -> u32| {
            count_series(days.iter().map(|day| (day.day, count(day))))
        };
        let overall = days.iter().map(|day| day.newcomers as u32).sum();
        Ok(GetPlayFiguresResponse {
            between_turns: Some(between_turns),
            between_matches: Some(between_matches),
            active_players: Some(CountSeries { overall, ..series(|day| day.players as u32) }),
            finished: Some(series(|day| day.games.values().map(|[finished, _]| finished).sum())),
            abandoned: Some(series(|day| day.games.values().map(|[_, abandoned]| abandoned).sum())),
            games: games.into_values().collect(),
        })
    }

    /// The earliest first.
    async fn days_of_play(&self, period: Period) -> sqlx::Result<Vec<DayOfPlay>> {
        let select = concat!(
            "with unstored as materialized (select ",
            play_columns!(),
            " from ",
            period_pieces!(),
            "
                 where not exists (select from rooms.daily_play
                                   where day = any($4) and day = (since at time zone 'UTC')::date))
             select ",
            day_of_play_columns!(),
            " from unstored union all
             select ",
            day_of_play_columns!(),
            " from rooms.daily_play where day = any($4)
             order by day"
        );
        let (starts, ends) = period.pieces(|_| false);
        let select = sqlx::query_as(select).bind(starts).bind(ends);
        select.bind(period.start).bind(period.whole_days()).fetch_all(&self.pool).await
    }
}

/// Stores the figures of a day whose matches are all counted.
pub(super) async fn store(transaction: &mut PgConnection, day: Date) -> sqlx::Result<()> {
    BETWEEN_TURNS.store(transaction, day).await?;
    BETWEEN_MATCHES.store(transaction, day).await?;
    let insert = concat!(
        "insert into rooms.daily_play select ",
        play_columns!(),
        " from ",
        period_pieces!()
    );
    let (starts, ends) = Period::of_day(day).pieces(|_| false);
    sqlx::query(insert).bind(starts).bind(ends).execute(transaction).await.map(drop)
}
