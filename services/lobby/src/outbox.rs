//! Delivers invitations to their recipients' inboxes.

use parlour_api::messaging::DeliverInvitationRequest;
use parlour_api::messaging::message_internal_service_client::MessageInternalServiceClient;
use parlour_platform::Service;
use parlour_platform::outbox::{Failure, Outbox};
use tonic::Code;
use uuid::Uuid;

use crate::error::Error;
use crate::store::invitations::{self, Invitation};
use crate::{Lobby, peers};

impl Outbox for Lobby {
    type Item = Invitation;

    fn id(invitation: &Invitation) -> Uuid {
        invitation.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<Invitation>> {
        let next = invitations::claim_undelivered(&self.database, self.context.clock.now()).await?;
        Ok(Vec::from_iter(next))
    }

    async fn deliver(&self, invitation: &Invitation) -> Result<(), Failure> {
        match self.send_to_inbox(invitation).await {
            Ok(()) | Err(Error::Blocked) => Ok(()),
            Err(error) => Err(Failure { cause: error.to_string(), is_final: is_final(&error) }),
        }
    }

    async fn finish(&self, invitation: &Invitation) -> sqlx::Result<()> {
        invitations::mark_delivered(&self.database, invitation.id).await
    }
}

/// A rate limit passes, unlike the other refusals.
fn is_final(error: &Error) -> bool {
    let Error::Peer(status) = error else { return false };
    peers::is_final(status) && status.code() != Code::ResourceExhausted
}

impl Lobby {
    async fn send_to_inbox(&self, invitation: &Invitation) -> Result<(), Error> {
        self.refuse_if_blocked(invitation.sender_id, &[invitation.recipient_id]).await?;
        let request = DeliverInvitationRequest {
            invitation_id: invitation.id.to_string(),
            sender_id: invitation.sender_id.to_string(),
            recipient_id: invitation.recipient_id.to_string(),
            game: invitation.game.clone(),
            game_name: self.game_name(&invitation.game, invitation.room_id).await?,
            room_code: invitation.room_code.clone(),
        };
        let messaging = self.context.peers.internal(Service::Messaging);
        MessageInternalServiceClient::new(messaging).deliver_invitation(request).await?;
        Ok(())
    }
}
