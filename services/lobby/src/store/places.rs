//! Places in the lobby. Their table is called `stays`.

use sqlx::PgPool;
use sqlx::types::Json;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::lock::LobbyLock;
use crate::error::Result;
use crate::pace::Pace;

/// How long a place lasts with no stream to hold it.
const GRACE: Duration = Duration::seconds(15);
/// How long a place is kept for a match that can begin while its player is away.
const KEPT_FOR: Duration = Duration::days(7);
const MAX_LISTED: i64 = 100;
const MAX_QUICK_PER_QUEUE: i64 = 100;

/// What someone waits for, in its canonical form.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub(crate) struct Queue {
    pub(crate) game: String,
    pub(crate) seats: i32,
    pub(crate) variant: String,
    #[sqlx(json)]
    pub(crate) pace: Pace,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Place {
    pub(crate) id: i64,
    pub(crate) player_id: Uuid,
    #[sqlx(flatten)]
    pub(crate) queue: Queue,
    pub(crate) quick: bool,
    pub(crate) away: bool,
    pub(crate) entered_at: OffsetDateTime,
    pub(crate) kept_until: Option<OffsetDateTime>,
}

impl Place {
    pub(crate) fn can_be_matched(&self) -> bool {
        !self.away || self.kept_until.is_some()
    }
}

/// A player's place.
pub(crate) async fn of(database: &PgPool, player: Uuid) -> Result<Option<Place>> {
    let query =
        sqlx::query_as("select * from lobby.stays where player_id = $1 and ended_at is null");
    Ok(query.bind(player).fetch_optional(database).await?)
}

/// Who else can be matched: those in the viewer's queue first, then those who are here, then by
/// the longest wait.
pub(crate) async fn others(database: &PgPool, viewer: Uuid) -> Result<Vec<Place>> {
    let query = sqlx::query_as(
        "select * from lobby.free_stays where player_id <> $1 and (not away or kept_until is not null)
         order by (game, seats, variant, pace) in (
             select game, seats, variant, pace from lobby.stays
             where player_id = $1 and ended_at is null) desc, away, id
         limit $2",
    );
    Ok(query.bind(viewer).bind(MAX_LISTED).fetch_all(database).await?)
}

/// Those who accept anyone, queue by queue and by the longest wait.
pub(crate) async fn quick(database: &PgPool) -> Result<Vec<Place>> {
    let query = sqlx::query_as(
        "select * from (
             select *, rank() over (partition by game, seats, variant, pace order by id)
             from lobby.free_stays where quick and (not away or kept_until is not null)) ranked
         where rank <= $1 order by game, seats, variant, pace, id",
    );
    Ok(query.bind(MAX_QUICK_PER_QUEUE).fetch_all(database).await?)
}

impl LobbyLock {
    /// Gives a player a place in `queue`, or keeps the one that they have there.
    pub(crate) async fn enter(&mut self, player: Uuid, queue: &Queue, quick: bool) -> Result<()> {
        let leave_other = "update lobby.stays set ended_at = $2 where player_id = $1
                           and ended_at is null and (game, seats, variant, pace) <> ($3, $4, $5, $6)";
        let enter = "insert into lobby.stays (player_id, entered_at, seen_at,
                                              game, seats, variant, pace, quick, kept_until)
                     values ($1, $2, $2, $3, $4, $5, $6, $7, $8)
                     on conflict (player_id) where ended_at is null
                     do update set quick = $7, kept_until = $8, seen_at = $2, away = false";
        let kept_until = (quick && queue.pace.has_days()).then(|| self.now + KEPT_FOR);
        for statement in [leave_other, enter] {
            let statement = sqlx::query(statement).bind(player).bind(self.now).bind(&queue.game);
            let statement = statement.bind(queue.seats).bind(&queue.variant).bind(Json(queue.pace));
            statement.bind(quick).bind(kept_until).execute(self.connection()).await?;
        }
        self.places_changed = true;
        Ok(())
    }

    pub(crate) async fn leave(&mut self, player: Uuid) -> Result<()> {
        let query =
            "update lobby.stays set ended_at = $2 where player_id = $1 and ended_at is null";
        let left =
            sqlx::query(query).bind(player).bind(self.now).execute(self.connection()).await?;
        self.places_changed |= left.rows_affected() > 0;
        Ok(())
    }

    /// Notes that these players have been here until now, and whether they have gone since.
    pub(crate) async fn mark_seen(&mut self, players: &[Uuid], away: bool) -> Result<()> {
        let query = sqlx::query_scalar::<_, bool>(
            "update lobby.stays s set seen_at = greatest(s.seen_at, $2), away = $3
             from lobby.stays before
             where before.id = s.id and s.player_id = any($1) and s.ended_at is null
             returning before.away <> $3",
        );
        let query = query.bind(players).bind(self.now).bind(away);
        self.places_changed |= query.fetch_all(self.connection()).await?.contains(&true);
        Ok(())
    }

    /// Ends the places that nobody holds. Their players gave up when they were last seen. One that
    /// is still kept is only marked as away.
    pub(crate) async fn expire_places(&mut self) -> Result<()> {
        let query = sqlx::query(
            "update lobby.stays
             set away = true,
                 ended_at = case when kept_until > $2 then null else greatest(seen_at, kept_until) end
             where ended_at is null and seen_at <= $1
               and (not away or kept_until is null or kept_until <= $2)",
        );
        let changed =
            query.bind(self.now - GRACE).bind(self.now).execute(self.connection()).await?;
        self.places_changed |= changed.rows_affected() > 0;
        Ok(())
    }

    /// The places of those of `players` who have not agreed to a match.
    pub(crate) async fn free_places(&mut self, players: &[Uuid]) -> Result<Vec<Place>> {
        let query = sqlx::query_as("select * from lobby.free_stays where player_id = any($1)");
        Ok(query.bind(players).fetch_all(self.connection()).await?)
    }
}
