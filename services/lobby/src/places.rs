//! Waiting in the lobby. A place lasts while some replica holds a stream of its player, or the
//! player keeps polling.

use parlour_api::lobby::WatchLobbyResponse;
use uuid::Uuid;

use crate::error::Result;
use crate::live::{Feed, Topic};
use crate::store::lock::Desk;
use crate::store::stays::{self, Queue};
use crate::{Lobby, wire};

impl Lobby {
    pub(crate) async fn open_desk(&self) -> Result<Desk> {
        Desk::acquire(&self.database, self.context.clock.now()).await
    }

    /// Commits what was done at the desk, and tells whom it concerns.
    pub(crate) async fn close_desk(&self, desk: Desk) -> Result<()> {
        let changes = desk.release().await?;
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
        asked: parlour_api::lobby::Queue,
        quick: bool,
    ) -> Result<Queue> {
        // The switch works without the rooms service.
        let queue = match stays::of(&self.database, player).await? {
            Some(stay) if wire::queue(&stay.queue) == asked => stay.queue,
            _ => self.check_queue(asked).await?,
        };
        let mut desk = self.open_desk().await?;
        desk.enter(player, &queue, quick).await?;
        self.close_desk(desk).await?;
        self.wakers.matchmaker.notify_one();
        Ok(queue)
    }

    pub(crate) async fn leave(&self, player: Uuid) -> Result<()> {
        let mut desk = self.open_desk().await?;
        desk.leave(player).await?;
        self.close_desk(desk).await
    }

    /// Holds a player's place for as long as the stream lives.
    pub(crate) fn watch_places(&self, player: Uuid) -> Feed<WatchLobbyResponse> {
        let guard = self.connected.connect(player);
        self.follow(Topic::Places, move |lobby| {
            let _owned_by_the_stream = &guard;
            lobby.read_places(player)
        })
    }

    /// Holds the place of a player who polls, as a stream would until now.
    pub(crate) async fn renew_place(&self, player: Uuid) -> Result<()> {
        let mut desk = self.open_desk().await?;
        desk.see(&[player], false).await?;
        self.close_desk(desk).await
    }

    pub(crate) async fn read_places(self, viewer: Uuid) -> Result<WatchLobbyResponse> {
        let own = stays::of(&self.database, viewer).await?;
        let mut others = stays::others(&self.database, viewer).await?;
        let mut ids: Vec<Uuid> = others.iter().map(|stay| stay.player_id).collect();
        let blocked = self.context.players.blocked(viewer, ids.clone()).await;
        others.retain(|stay| blocked.as_ref().is_ok_and(|ids| !ids.contains(&stay.player_id)));
        ids.push(viewer);
        let names = self.context.players.names(ids).await?;
        Ok(WatchLobbyResponse {
            place: own.map(|stay| wire::place(&names, &stay)),
            others: others.iter().map(|stay| wire::place(&names, stay)).collect(),
            others_hidden: blocked.is_err(),
        })
    }

    /// Renews before it expires, so that a stall costs this replica's own players nothing.
    pub(crate) async fn renew_places(self) -> Result<()> {
        let (here, gone) = self.connected.poll();
        let mut desk = self.open_desk().await?;
        desk.see(&gone, true).await?;
        desk.see(&here, false).await?;
        desk.expire_stays().await?;
        self.close_desk(desk).await
    }
}
