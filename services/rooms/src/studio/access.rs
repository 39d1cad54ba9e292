//! Who may see and play a studio game. The studio decides; while it is down, its last answer holds.

use std::time::Duration;

use parlour_api::studio::Visibility;
use parlour_platform::{Schedule, Shutdown};
use parlour_studio_client::{Fetched, Studio};
use parlour_table::PlayerId;
use sqlx::PgPool;
use tokio::time::timeout;

/// A table takes no call while it waits for the answer.
const TIMEOUT: Duration = Duration::from_secs(1);

const REFRESH_INTERVAL: Duration = Duration::from_mins(1);

#[derive(Clone)]
pub(crate) struct StudioAccess {
    pool: PgPool,
    studio: Studio,
}

#[derive(Clone, Copy, PartialEq, Eq, sqlx::FromRow)]
struct Access {
    owner_id: Option<PlayerId>,
    is_shared: bool,
    is_withdrawn: bool,
}

impl Access {
    const NO_GAME: Self = Self { owner_id: None, is_shared: false, is_withdrawn: true };

    fn new(owner_id: &str, visibility: Visibility, is_withdrawn: bool) -> Self {
        let is_shared = matches!(visibility, Visibility::Link | Visibility::Listed);
        Self { owner_id: owner_id.parse().ok(), is_shared, is_withdrawn }
    }

    fn is_owned_by(self, player: Option<PlayerId>) -> bool {
        player.is_some() && self.owner_id == player
    }
}

impl StudioAccess {
    pub(crate) fn new(pool: PgPool, studio: Studio) -> Self {
        Self { pool, studio }
    }

    /// Keeps asking about the shared games, so that an old answer opens none while the studio is down.
    pub(crate) fn keep_fresh(&self, shutdown: &Shutdown) {
        let schedule = Schedule::every(REFRESH_INTERVAL, "ask which games are still shared");
        schedule.spawn(shutdown, self.clone(), Self::refresh);
    }

    /// Whether a game has been taken down or deleted, or its owner erased.
    pub(crate) async fn is_withdrawn(&self, game: &str) -> sqlx::Result<bool> {
        Ok(self.current(game).await?.is_withdrawn)
    }

    pub(crate) async fn is_owner(
        &self,
        game: &str,
        player: Option<PlayerId>,
    ) -> sqlx::Result<bool> {
        Ok(self.stored(game).await?.is_some_and(|access| access.is_owned_by(player)))
    }

    /// Whether somebody who has not played the game may see its tables, matches and cards.
    pub(crate) async fn may_see(&self, game: &str, player: Option<PlayerId>) -> sqlx::Result<bool> {
        let Some(stored) = self.stored(game).await? else { return Ok(false) };
        if stored.is_owned_by(player) {
            return Ok(true);
        }
        let access = self.renewed(game, stored).await?;
        Ok(access.is_shared && !access.is_withdrawn)
    }

    /// Whether a new match may start among these players.
    pub(crate) async fn may_start(&self, game: &str, players: &[PlayerId]) -> sqlx::Result<bool> {
        let access = self.current(game).await?;
        let is_owner_alone = players.iter().all(|&player| Some(player) == access.owner_id);
        Ok(!access.is_withdrawn && (access.is_shared || is_owner_alone))
    }

    /// Keeps what the studio has said with a version.
    pub(super) async fn note(&self, fetched: &Fetched) -> sqlx::Result<()> {
        let access = Access::new(&fetched.owner_id, fetched.visibility, false);
        self.store(fetched.listing.info().id, access).await
    }

    /// An erased player's games go with them. Their versions stay, for other people's matches.
    pub(crate) async fn erase(&self, owner: PlayerId) -> sqlx::Result<()> {
        let update = "update rooms.studio_games
                      set owner_id = null, is_shared = false, is_withdrawn = true
                      where owner_id = $1";
        sqlx::query(update).bind(owner).execute(&self.pool).await.map(drop)
    }

    async fn refresh(self) -> anyhow::Result<()> {
        let select = "select game from rooms.studio_games where is_shared and not is_withdrawn";
        for game in sqlx::query_scalar::<_, String>(select).fetch_all(&self.pool).await? {
            self.current(&game).await?;
        }
        Ok(())
    }

    async fn current(&self, game: &str) -> sqlx::Result<Access> {
        let Some(stored) = self.stored(game).await? else { return Ok(Access::NO_GAME) };
        self.renewed(game, stored).await
    }

    async fn renewed(&self, game: &str, stored: Access) -> sqlx::Result<Access> {
        let current = match timeout(TIMEOUT, self.studio.access(game)).await {
            Ok(Ok(Some(it))) => Access::new(&it.owner_id, it.visibility(), it.taken_down),
            Ok(Ok(None)) => Access { owner_id: stored.owner_id, ..Access::NO_GAME },
            Ok(Err(_)) | Err(_) => stored,
        };
        // The studio may hear of an erasure later than this service.
        if current == stored || stored.owner_id.is_none() {
            return Ok(stored);
        }
        self.store(game, current).await.map(|()| current)
    }

    async fn stored(&self, game: &str) -> sqlx::Result<Option<Access>> {
        let select = "select owner_id, is_shared, is_withdrawn from rooms.studio_games
                      where game = $1";
        sqlx::query_as(select).bind(game).fetch_optional(&self.pool).await
    }

    async fn store(&self, game: &str, access: Access) -> sqlx::Result<()> {
        let upsert = "insert into rooms.studio_games (game, owner_id, is_shared, is_withdrawn)
                      values ($1, $2, $3, $4)
                      on conflict (game) do update set is_shared = $3, is_withdrawn = $4
                      where studio_games.owner_id is not null";
        let Access { owner_id, is_shared, is_withdrawn } = access;
        let upsert = sqlx::query(upsert).bind(game).bind(owner_id).bind(is_shared);
        upsert.bind(is_withdrawn).execute(&self.pool).await.map(drop)
    }
}
