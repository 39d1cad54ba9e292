//! Following what happens to a player's account.

use parlour_table::{AdminCommand, Player, PlayerId, Room};
use tonic::{Code, Status};

use super::Rooms;
use crate::error::Error;

impl Rooms {
    pub(super) async fn update(&self, player: Player, is_suspended: bool) -> Result<(), Status> {
        let is_listed = !is_suspended && !player.is_bot;
        self.statistics.set_listed(player.id, is_listed).await.map_err(Error::from)?;
        self.runs.relist(player.id).await.map_err(Error::from)?;
        for room in self.store.naming(player.id).await.map_err(Error::from)? {
            // A new name would be a message to someone who has blocked the player.
            let rename = self.players.blocked(player.id, room.players()).await?.is_empty();
            self.tell(&room, AdminCommand::Update { player: player.clone(), rename }).await?;
        }
        Ok(())
    }

    pub(super) async fn merge(&self, guest: PlayerId, account: PlayerId) -> Result<(), Status> {
        self.runs.merge(guest, account).await.map_err(Error::from)?;
        for room in self.store.naming(guest).await.map_err(Error::from)? {
            self.tell(&room, AdminCommand::Merge { guest, account }).await?;
        }
        self.store.merge_seat_names(guest, account).await.map_err(Error::from)?;
        Ok(self.statistics.merge(guest, account).await.map_err(Error::from)?)
    }

    pub(super) async fn erase(&self, player: PlayerId) -> Result<(), Status> {
        for room in self.store.naming(player).await.map_err(Error::from)? {
            self.tell(&room, AdminCommand::Erase(player)).await?;
        }
        self.store.erase_seat_names(player).await.map_err(Error::from)?;
        self.access.erase(player).await.map_err(Error::from)?;
        self.statistics.erase(player).await.map_err(Error::from)?;
        Ok(self.runs.erase(player).await.map_err(Error::from)?)
    }

    /// Passes over a room that has closed, or that this program will never load.
    async fn tell(&self, room: &Room, command: AdminCommand) -> Result<(), Status> {
        match self.router.administer(room.id, command).await {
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
