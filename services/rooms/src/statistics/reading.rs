//! What players and the lab read of the counted matches.

use parlour_catalog::Rules;
use parlour_journal::{EndReason, Occupant, Verdict};
use parlour_platform::paging::{Page, Stamp};
use sqlx::types::Json;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Rating, Statistics};

#[derive(sqlx::FromRow)]
pub(crate) struct PastMatch {
    pub(crate) match_id: Uuid,
    pub(crate) ended_at: OffsetDateTime,
    pub(crate) game: String,
    pub(crate) rules_version: i32,
    /// Whether its version's files are stored, as a script game's are.
    pub(crate) has_files: bool,
    pub(crate) variant: String,
    pub(crate) verdict: Verdict,
    pub(crate) reason: EndReason,
    pub(crate) called_off: bool,
    pub(crate) from_position: bool,
    pub(crate) seats: Json<Vec<Occupant>>,
    pub(crate) rating_change: Option<f64>,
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

    pub(crate) async fn has_played(
        &self,
        player: Uuid,
        game: &str,
        version: u32,
    ) -> sqlx::Result<bool> {
        let select =
            "select exists (select from rooms.results join rooms.summaries using (match_id)
                                     where player_id = $1 and results.game = $2
                                       and rules_version = $3::bigint)";
        let select = sqlx::query_scalar(select).bind(player).bind(game).bind(i64::from(version));
        select.fetch_one(&self.pool).await
    }

    /// The player's matches that ended before `before`, the newest first.
    pub(crate) async fn past_matches(
        &self,
        player: Uuid,
        game: Option<&str>,
        before: Option<Stamp>,
        limit: i64,
    ) -> sqlx::Result<Vec<PastMatch>> {
        macro_rules! select_past_matches {
            ($of_game:literal) => {
                concat!(
                    "select results.*, rules_version, variant, reason, called_off, from_position,
                            seats,
                            exists (select from rooms.game_versions as kept
                                    where kept.game = results.game
                                      and kept.rules_version = summaries.rules_version) as has_files
                     from rooms.results join rooms.summaries using (match_id)
                     where player_id = $1 and ", $of_game, "
                       and (results.ended_at, match_id) < (coalesce($3, 'infinity'::timestamptz), $4)
                     order by results.ended_at desc, match_id desc limit $5"
                )
            };
        }
        // Two statements, since one cached plan could not use the index of each.
        let select = match game {
            Some(_) => select_past_matches!("results.game = $2"),
            None => select_past_matches!("$2::text is null"),
        };
        let query = sqlx::query_as(select).bind(player).bind(game);
        let (time, id) = before.unzip();
        query.bind(time).bind(id).bind(limit).fetch_all(&self.pool).await
    }

    /// The matches with a result that people alone played from the set-up under `rules`, the newest first.
    pub(crate) async fn played_by_people(
        &self,
        rules: &Rules,
        page: Page<Stamp>,
    ) -> sqlx::Result<Vec<Stamp>> {
        let select = "select ended_at, match_id from rooms.summaries
                      where game = $1 and md5(variant) = md5($2) and variant = $2
                          and jsonb_array_length(seats) = $3 and rules_version = $4
                          and not with_bots and reason <> 'abandoned' and not from_position
                          and (ended_at, match_id) < (coalesce($5, 'infinity'::timestamptz), $6)
                      order by ended_at desc, match_id desc limit $7";
        let query = sqlx::query_as(select).bind(rules.info().id).bind(rules.variant());
        let query = query.bind(rules.seats() as i32).bind(i64::from(rules.info().rules_version));
        let (time, id) = page.after.unzip();
        query.bind(time).bind(id).bind(page.limit()).fetch_all(&self.pool).await
    }

    /// Counts the matches with one game, number of seats and variant: those that
    /// [`Self::played_by_people`] lists for `version`, those of other versions, those with bots, the
    /// abandoned ones, and those that began from another match's position.
    pub(crate) async fn count_played(
        &self,
        game: &str,
        seats: u32,
        variant: &str,
        version: u32,
    ) -> sqlx::Result<[u64; 5]> {
        let select = "select count(*) filter (where cause is null),
                             count(*) filter (where cause = 'version'),
                             count(*) filter (where cause = 'bots'),
                             count(*) filter (where cause = 'abandoned'),
                             count(*) filter (where cause = 'position')
                      from rooms.summaries,
                           lateral (select case when rules_version <> $4 then 'version'
                                                when with_bots then 'bots'
                                                when reason = 'abandoned' then 'abandoned'
                                                when from_position then 'position' end) as it (cause)
                      where game = $1 and md5(variant) = md5($2) and variant = $2
                          and jsonb_array_length(seats) = $3";
        let query = sqlx::query_as(select)
            .bind(game)
            .bind(variant)
            .bind(i64::from(seats))
            .bind(i64::from(version));
        let counts: (i64, i64, i64, i64, i64) = query.fetch_one(&self.pool).await?;
        Ok(<[i64; 5]>::from(counts).map(i64::unsigned_abs))
    }
}
