//! What the site says about the players of a coming match: blocks, whether it is rated, and whether
//! its studio game may still be played.

use std::time::Duration;

use parlour_platform::{Clock, Context, Players};
use parlour_rooms_core::Day;
use parlour_table::{CasualReason, Clearance, Lineup, PlayerId};
use sqlx::PgPool;
use tokio::time::timeout;
use uuid::Uuid;

use crate::studio::StudioAccess;
use crate::transaction::begin;

/// For any two players, so that friends can't raise a rating by losing to each other.
const RATED_MATCHES_A_DAY: i64 = 3;
/// The room takes no call while it waits.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Lineups {
    pool: PgPool,
    players: Players,
    clock: Clock,
    access: StudioAccess,
}

impl Lineups {
    pub(crate) fn new(context: &Context, pool: PgPool, access: StudioAccess) -> Self {
        Self { pool, players: context.players.clone(), clock: context.clock.clone(), access }
    }

    pub(crate) async fn check(&self, lineup: Lineup) -> Clearance {
        let answer =
            timeout(TIMEOUT, self.try_check(lineup)).await.unwrap_or_else(|late| Err(late.into()));
        answer.unwrap_or_else(|error| {
            tracing::warn!("can't check the players of a match: {error:#}");
            Clearance::Unknown
        })
    }

    async fn try_check(&self, lineup: Lineup) -> anyhow::Result<Clearance> {
        let Lineup { players, may_be_rated, match_id, studio_game } = lineup;
        if let Some(game) = studio_game
            && !self.access.may_start(&game, &players).await?
        {
            return Ok(Clearance::Withdrawn);
        }
        Ok(if match_id.is_some() && self.has_block(&players).await? {
            Clearance::Blocked
        } else if !may_be_rated {
            Clearance::Clear
        } else if !self.are_members(&players).await {
            Clearance::Casual(CasualReason::Players)
        } else if !self.take_rated_match(&players, match_id).await? {
            Clearance::Casual(CasualReason::DailyLimit)
        } else {
            Clearance::Clear
        })
    }

    async fn has_block(&self, players: &[PlayerId]) -> Result<bool, tonic::Status> {
        for (index, &player) in players.iter().enumerate() {
            if !self.players.blocked(player, players[..index].to_vec()).await?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The room knows this from their tokens, which holds while accounts can't say.
    async fn are_members(&self, players: &[PlayerId]) -> bool {
        let Ok(found) = self.players.find(players.to_vec()).await else { return true };
        players.iter().all(|id| found.get(id).is_some_and(|it| it.registered && !it.bot))
    }

    /// Whether each pair has a rated match left today. If so, `match_id` uses one up, unless it is
    /// abandoned later.
    async fn take_rated_match(
        &self,
        players: &[PlayerId],
        match_id: Option<Uuid>,
    ) -> sqlx::Result<bool> {
        let Day(today) = Day::of(self.clock.now());
        let mut transaction = begin(&self.pool).await?;
        // Starts take turns, so that many at once don't slip past the count.
        let lock = "select pg_advisory_xact_lock(hashtext('rooms.rated_pairs'))";
        sqlx::query(lock).execute(&mut *transaction).await?;
        let take = "
            with spent as (
                select from rooms.rated_pairs as pair
                where day = $1 and low = any($2) and high = any($2)
                    and (select reason from rooms.entries where match_id = pair.match_id
                         order by number desc limit 1) is distinct from 'abandoned'
                group by low, high having count(*) >= $3
            ), taken as (
                insert into rooms.rated_pairs
                select $1, low, high, $4::uuid from unnest($2::uuid[]) as low, unnest($2) as high
                where low < high and $4::uuid is not null and not exists (select from spent)
            ), past as (delete from rooms.rated_pairs where day < $1)
            select not exists (select from spent)";
        let take = sqlx::query_scalar(take).bind(today).bind(players).bind(RATED_MATCHES_A_DAY);
        let is_left = take.bind(match_id).fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(is_left)
    }
}
