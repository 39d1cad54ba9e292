//! Tells other services that a player has changed, or that a guest has logged in to an account.

use std::sync::Arc;
use std::time::Duration;

use parlour_api::lobby::EndPlaceRequest;
use parlour_api::lobby::lobby_internal_service_client::LobbyInternalServiceClient;
use parlour_api::rooms::UpdatePlayerRequest;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_platform::outbox::{self, Failure, Outbox};
use parlour_platform::players::CHANGES;
use parlour_platform::{Context, Merge, Service, status};
use sqlx::PgPool;
use tokio::sync::Notify;
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use crate::delivery::{self, BATCH};
use crate::player_data;
use crate::store::players;
use crate::store::updates::{self, Update};

const ACTION: &str = "tell a service of a change to a player";
/// A service that is slow holds up a log-in for this long at most.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct UpdateOutbox {
    context: Context,
    database: PgPool,
    wake: Arc<Notify>,
}

impl UpdateOutbox {
    pub fn start(context: &Context, database: &PgPool) -> Self {
        let updates =
            Self { context: context.clone(), database: database.clone(), wake: Arc::default() };
        outbox::spawn(
            updates.clone(),
            delivery::schedule(ACTION, &updates.wake),
            &context.shutdown,
        );
        updates
    }

    /// Looks into the outbox now, rather than at the next poll.
    pub fn wake(&self) {
        self.wake.notify_one();
    }

    /// Tries claimed updates now, and waits a little for that. The job retries those that fail.
    pub async fn deliver_now(&self, claimed: Vec<Update>) {
        let updates = self.clone();
        let delivery = async move { outbox::deliver_all(&updates, &claimed, ACTION).await };
        let _ = timeout(LONGEST_WAIT, self.context.shutdown.spawn(delivery)).await;
    }

    async fn send(&self, update: &Update) -> Result<(), Status> {
        let Some(guest) = update.guest_id else {
            self.context.bus.publish(CHANGES, update.player_id.to_string()).await;
            self.update_rooms(update.player_id).await?;
            return self.end_place_if_suspended(update.player_id).await;
        };
        let service = delivery::service_named(&update.service)?;
        let merge = Merge { guest, account: update.player_id };
        // An account that has been deleted since gets nothing more.
        if self.describe(merge.account).await?.is_some() {
            player_data::merge(&self.context.peers, service, merge).await?;
            if service == Service::Rooms && !update.erases_guest {
                // A block of the guest must keep the account's name off the blocker's table.
                player_data::merge(&self.context.peers, Service::Friends, merge).await?;
                self.update_rooms(merge.account).await?;
            }
        }
        if update.erases_guest {
            player_data::erase(&self.context.peers, service, guest).await?;
        }
        Ok(())
    }

    /// Sends the player as they now are, and again if they changed meanwhile, since this call may
    /// have overtaken the one for that change.
    async fn update_rooms(&self, player: Uuid) -> Result<(), Status> {
        let mut rooms = RoomInternalServiceClient::new(self.context.peers.internal(Service::Rooms));
        let mut sent = None;
        while let Some(latest) = self.describe(player).await?
            && sent.as_ref() != Some(&latest)
        {
            rooms.update_player(latest.clone()).await?;
            sent = Some(latest);
        }
        Ok(())
    }

    async fn end_place_if_suspended(&self, player: Uuid) -> Result<(), Status> {
        if self.describe(player).await?.is_some_and(|it| it.suspended) {
            let lobby = self.context.peers.internal(Service::Lobby);
            let request = EndPlaceRequest { player_id: player.to_string() };
            LobbyInternalServiceClient::new(lobby).end_place(request).await?;
        }
        Ok(())
    }

    async fn describe(&self, id: Uuid) -> Result<Option<UpdatePlayerRequest>, Status> {
        let player = players::get(&self.database, id).await.map_err(status::from_database)?;
        Ok(player.map(|player| UpdatePlayerRequest {
            player_id: id.to_string(),
            name: player.name,
            registered: player.email.is_some(),
            bot: player.is_bot,
            suspended: player.suspended_at.is_some(),
        }))
    }
}

impl Outbox for UpdateOutbox {
    type Item = Update;

    fn id(update: &Update) -> Uuid {
        update.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<Update>> {
        updates::claim(&self.database, BATCH).await
    }

    async fn deliver(&self, update: &Update) -> Result<(), Failure> {
        delivery::attempt(self.send(update)).await
    }

    async fn finish(&self, update: &Update) -> sqlx::Result<()> {
        updates::finish(&self.database, update.id).await
    }

    async fn fail(&self, update: &Update, _: &Failure) -> sqlx::Result<()> {
        updates::postpone(&self.database, update.id).await
    }
}
