//! What players and the lab read of the counted matches.

use std::fmt;

use parlour_catalog::Rules;
use parlour_journal::{Occupant, Reason};
use sqlx::types::Json;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Rating, Statistics, Verdict};
use crate::error::Error;

const LEADERBOARD_LENGTH: i64 = 100;

#[derive(sqlx::FromRow)]
pub(crate) struct PastMatch {
    #[sqlx(flatten)]
    pub(crate) place: Cursor,
    pub(crate) game: String,
    pub(crate) variant: String,
    pub(crate) verdict: Verdict,
    pub(crate) reason: Reason,
    pub(crate) seats: Json<Vec<Occupant>>,
    pub(crate) rating_change: Option<f64>,
}

/// A match's place in the order of endings. Its text is a page token.
#[derive(Clone, Copy, sqlx::FromRow)]
pub(crate) struct Cursor {
    pub(crate) ended_at: OffsetDateTime,
    pub(crate) match_id: Uuid,
}

impl Cursor {
    /// Empty text is the start of a list.
    pub(crate) fn parse(token: &str) -> Result<Option<Self>, Error> {
        let parse = || {
            let (nanos, id) = token.split_once('.')?;
            let nanos: u64 = nanos.parse().ok()?;
            let ended_at = OffsetDateTime::from_unix_timestamp_nanos(nanos.into()).ok()?;
            Some(Self { ended_at, match_id: id.parse().ok()? })
        };
        (!token.is_empty()).then(|| parse().ok_or(Error::BadPageToken)).transpose()
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.ended_at.unix_timestamp_nanos(), self.match_id.simple())
    }
}

impl Statistics {
    /// For each game: whether against people, a verdict, and how often.
    pub(crate) async fn tallies(
        &self,
        player: Uuid,
    ) -> sqlx::Result<Vec<(String, bool, Verdict, i64)>> {
        let select = "select game, against_people, verdict, count(*) from rooms.results
                      where player_id = $1 group by 1, 2, 3";
        sqlx::query_as(select).bind(player).fetch_all(&self.pool).await
    }

    pub(crate) async fn ratings_of(&self, player: Uuid) -> sqlx::Result<Vec<Rating>> {
        let select =
            sqlx::query_as("select * from rooms.ratings where player_id = $1 order by game");
        select.bind(player).fetch_all(&self.pool).await
    }

    pub(crate) async fn leaders(&self, game: &str) -> sqlx::Result<Vec<Rating>> {
        let select =
            "select * from rooms.ratings where game = $1 order by rating desc, player_id limit $2";
        sqlx::query_as(select).bind(game).bind(LEADERBOARD_LENGTH).fetch_all(&self.pool).await
    }

    /// The player's matches that ended before `before`, the newest first.
    pub(crate) async fn past_matches(
        &self,
        player: Uuid,
        game: Option<&str>,
        before: Option<Cursor>,
        limit: u32,
    ) -> sqlx::Result<Vec<PastMatch>> {
        let select = "select results.*, variant, reason, seats
                      from rooms.results join rooms.summaries using (match_id)
                      where player_id = $1 and ($2::text is null or results.game = $2)
                          and (results.ended_at, match_id) < (coalesce($3, 'infinity'::timestamptz), $4)
                      order by results.ended_at desc, match_id desc limit $5";
        let query = sqlx::query_as(select).bind(player).bind(game);
        let query = query.bind(before.map(|c| c.ended_at)).bind(before.map(|c| c.match_id));
        query.bind(i64::from(limit)).fetch_all(&self.pool).await
    }

    /// The matches with a result that people alone played under `rules`, the newest first.
    pub(crate) async fn played_by_people(
        &self,
        rules: &Rules,
        before: Option<Cursor>,
        limit: u32,
    ) -> sqlx::Result<Vec<Cursor>> {
        let select = "select ended_at, match_id from rooms.summaries
                      where game = $1 and md5(variant) = md5($2) and variant = $2
                          and jsonb_array_length(seats) = $3 and rules_version = $4
                          and not with_bots and reason <> 'abandoned'
                          and (ended_at, match_id) < (coalesce($5, 'infinity'::timestamptz), $6)
                      order by ended_at desc, match_id desc limit $7";
        let query = sqlx::query_as(select).bind(rules.info().id).bind(rules.variant());
        let query = query.bind(rules.seats() as i32).bind(i64::from(rules.info().rules_version));
        let query = query.bind(before.map(|c| c.ended_at)).bind(before.map(|c| c.match_id));
        query.bind(i64::from(limit)).fetch_all(&self.pool).await
    }
}
