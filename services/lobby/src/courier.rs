//! Carries invitations from the outbox to their recipients' inboxes.

use parlour_api::messaging::DeliverInvitationRequest;
use parlour_api::messaging::message_internal_service_client::MessageInternalServiceClient;
use parlour_platform::Service;
use tonic::Code;

use crate::error::{Error, Result};
use crate::store::invitations::{self, Invitation};
use crate::{Lobby, peers};

impl Lobby {
    pub(crate) async fn deliver_invitations(self) -> Result<()> {
        let now = self.context.clock.now();
        let mut outcome = Ok(());
        for invitation in invitations::claim_undelivered(&self.database, now).await? {
            match self.deliver(&invitation).await {
                Ok(()) | Err(Error::Blocked) => {}
                // A rate limit passes, unlike the other refusals.
                Err(Error::Peer(status))
                    if peers::is_final(&status) && status.code() != Code::ResourceExhausted =>
                {
                    tracing::warn!(%status, "an inbox refused an invitation");
                }
                Err(error) => {
                    outcome = Err(error);
                    continue;
                }
            }
            invitations::delivered(&self.database, invitation.id).await?;
        }
        outcome
    }

    async fn deliver(&self, invitation: &Invitation) -> Result<()> {
        self.require_contact(invitation.sender_id, &[invitation.recipient_id]).await?;
        let request = DeliverInvitationRequest {
            invitation_id: invitation.id.to_string(),
            sender_id: invitation.sender_id.to_string(),
            recipient_id: invitation.recipient_id.to_string(),
            game: invitation.game.clone(),
            game_name: self.game_name(&invitation.game).await?,
            room_code: invitation.room_code.clone(),
        };
        let messaging = self.context.peers.internal(Service::Messaging);
        MessageInternalServiceClient::new(messaging).deliver_invitation(request).await?;
        Ok(())
    }
}
