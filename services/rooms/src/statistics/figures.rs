//! The admin's figures about play.

use parlour_api::rooms::GetPlayFiguresResponse;
use parlour_api::rooms::get_play_figures_response::GameCount;
use parlour_platform::figures::Period;

use super::Statistics;

const BETWEEN_TURNS: &str = "select ended_at as at, unnest(turn_seconds) as seconds
                             from rooms.summaries where ended_at >= $1 and ended_at < $2";
const BETWEEN_MATCHES: &str = "
    select ended_at as at,
           extract(epoch from started_at - (select max(earlier.ended_at) from rooms.results as earlier
                                            where earlier.player_id = later.player_id
                                                and earlier.ended_at <= later.started_at
                                                and earlier.match_id <> later.match_id)) as seconds
    from rooms.results as later";
const ACTIVE_PLAYERS: &str = "select ended_at as at, player_id as id from rooms.results";
const FINISHED: &str =
    "select ended_at as at, match_id as id from rooms.summaries where reason <> 'abandoned'";
const ABANDONED: &str =
    "select ended_at as at, match_id as id from rooms.summaries where reason = 'abandoned'";
const BY_GAME: &str = "select game, count(*) filter (where reason <> 'abandoned'),
                              count(*) filter (where reason = 'abandoned')
                       from rooms.summaries where ended_at >= $1 and ended_at < $2
                       group by game order by game";

impl Statistics {
    pub(crate) async fn figures(&self, period: Period) -> sqlx::Result<GetPlayFiguresResponse> {
        let by_game = sqlx::query_as(BY_GAME).bind(period.start).bind(period.end);
        let games = by_game.fetch_all(&self.pool).await?.into_iter();
        let count = |(game, finished, abandoned): (String, i64, i64)| GameCount {
            game,
            finished: finished as u32,
            abandoned: abandoned as u32,
        };
        Ok(GetPlayFiguresResponse {
            between_turns: Some(period.durations(&self.pool, BETWEEN_TURNS).await?),
            between_matches: Some(period.durations(&self.pool, BETWEEN_MATCHES).await?),
            active_players: Some(period.counts(&self.pool, ACTIVE_PLAYERS).await?),
            finished: Some(period.counts(&self.pool, FINISHED).await?),
            abandoned: Some(period.counts(&self.pool, ABANDONED).await?),
            games: games.map(count).collect(),
        })
    }
}
