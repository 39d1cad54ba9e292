//! Following what happens to a player's account.

use futures_util::{StreamExt, TryStreamExt, stream};
use parlour_table::{AdminCommand, Player, PlayerId, Room};
use tonic::{Code, Status};
use uuid::Uuid;

use super::Rooms;
use crate::error::Error;

/// A player may have hundreds of waiting matches, each of which has to be loaded.
const ROOMS_AT_ONCE: usize = 8;

impl Rooms {
    pub(super) async fn update(&self, player: Player, is_suspended: bool) -> Result<(), Status> {
        let is_listed = !is_suspended && !player.is_bot;
        self.statistics.set_listed(player.id, is_listed).await.map_err(Error::from)?;
        self.runs.relist(player.id).await.map_err(Error::from)?;
        let player = &player;
        self.in_rooms_naming(player.id, |room| async move {
            // A new name would be a message to someone who has blocked the player.
            let rename = self.players.blocked(player.id, room.players()).await?.is_empty();
            self.tell(room.id, AdminCommand::Update { player: player.clone(), rename }).await
        })
        .await
    }

    pub(super) async fn merge(&self, guest: PlayerId, account: PlayerId) -> Result<(), Status> {
        self.runs.merge(guest, account).await.map_err(Error::from)?;
        self.in_rooms_naming(guest, |room| {
            self.tell(room.id, AdminCommand::Merge { guest, account })
        })
        .await?;
        self.store.merge_seat_names(guest, account).await.map_err(Error::from)?;
        Ok(self.statistics.merge(guest, account).await.map_err(Error::from)?)
    }

    pub(super) async fn erase(&self, player: PlayerId) -> Result<(), Status> {
        self.in_rooms_naming(player, |room| self.tell(room.id, AdminCommand::Erase(player)))
            .await?;
        self.store.erase_seat_names(player).await.map_err(Error::from)?;
        self.access.erase(player).await.map_err(Error::from)?;
        self.statistics.erase(player).await.map_err(Error::from)?;
        Ok(self.runs.erase(player).await.map_err(Error::from)?)
    }

    async fn in_rooms_naming<F: Future<Output = Result<(), Status>>>(
        &self,
        player: PlayerId,
        change: impl FnMut(Room) -> F,
    ) -> Result<(), Status> {
        let rooms = self.store.naming(player).await.map_err(Error::from)?;
        stream::iter(rooms).map(Ok).try_for_each_concurrent(ROOMS_AT_ONCE, change).await
    }

    /// Passes over a room that has closed, or that this program will never load.
    async fn tell(&self, room: Uuid, command: AdminCommand) -> Result<(), Status> {
        match self.router.administer(room, command).await {
            Err(it)
                if matches!(
                    it.code(),
                    Code::NotFound | Code::FailedPrecondition | Code::DataLoss
                ) =>
            {
                Ok(())
            }
            told => told,
        }
    }
}
