//! Waiting in the lobby. A place lasts while some replica holds a stream of its player, or the
//! player keeps polling. One that accepts anyone for a match over days is also kept for a week.

use parlour_api::lobby::WatchLobbyResponse;
use uuid::Uuid;

use crate::error::Result;
use crate::live::{Topic, Updates};
use crate::pace::Pace;
use crate::store::lock::LobbyLock;
use crate::store::places::{self, Queue};
use crate::{Lobby, wire};

impl Lobby {
    pub(crate) async fn lock(&self) -> Result<LobbyLock> {
        LobbyLock::acquire(&self.database, self.context.clock.now()).await
    }

    /// Commits what was done under the lock, and tells whom it concerns.
    pub(crate) async fn unlock(&self, lock: LobbyLock) -> Result<()> {
        let changes = lock.release().await?;
        for player in changes.offers_of {
            self.announce(Topic::OffersOf(player)).await;
        }
        if changes.places {
            self.announce(Topic::Places).await;
        }
        Ok(())
    }

    pub(crate) async fn enter(
        &self,
        player: Uuid,
        mut asked: parlour_api::lobby::Queue,
        quick: bool,
    ) -> Result<Queue> {
        asked.pace = Pace::read(asked.pace).message();
        // The switch works without the rooms service.
        let queue = match places::of(&self.database, player).await? {
            Some(place) if wire::queue(&place.queue) == asked => place.queue,
            _ => self.check_queue(asked).await?,
        };
        let mut lock = self.lock().await?;
        lock.enter(player, &queue, quick).await?;
        self.unlock(lock).await?;
        self.wakers.matchmaker.notify_one();
        Ok(queue)
    }

    pub(crate) async fn leave(&self, player: Uuid) -> Result<()> {
        let mut lock = self.lock().await?;
        lock.leave(player).await?;
        self.unlock(lock).await
    }

    /// Holds a player's place for as long as the stream lives.
    pub(crate) fn watch_places(&self, player: Uuid) -> Updates<WatchLobbyResponse> {
        let guard = self.connected.connect(player);
        self.follow(Topic::Places, move |lobby| {
            let _owned_by_the_stream = &guard;
            lobby.read_places(player)
        })
    }

    /// Holds the place of a player who polls, as a stream would until now.
    pub(crate) async fn renew_place(&self, player: Uuid) -> Result<()> {
        let mut lock = self.lock().await?;
        lock.mark_seen(&[player], false).await?;
        self.unlock(lock).await
    }

    pub(crate) async fn read_places(self, viewer: Uuid) -> Result<WatchLobbyResponse> {
        let own = places::of(&self.database, viewer).await?;
        let mut others = places::others(&self.database, viewer).await?;
        let mut ids: Vec<Uuid> = others.iter().map(|place| place.player_id).collect();
        let blocked = self.context.players.blocked(viewer, ids.clone()).await;
        others.retain(|place| blocked.as_ref().is_ok_and(|ids| !ids.contains(&place.player_id)));
        ids.push(viewer);
        let names = self.context.players.names(ids).await?;
        Ok(WatchLobbyResponse {
            place: own.map(|place| wire::place(&names, &place)),
            others: others.iter().map(|place| wire::place(&names, place)).collect(),
            others_hidden: blocked.is_err(),
        })
    }

    /// Renews before it expires, so that a stall costs this replica's own players nothing.
    pub(crate) async fn renew_places(self) -> Result<()> {
        let (here, gone) = self.connected.poll();
        let mut lock = self.lock().await?;
        lock.mark_seen(&gone, true).await?;
        lock.mark_seen(&here, false).await?;
        lock.expire_places().await?;
        self.unlock(lock).await
    }
}
