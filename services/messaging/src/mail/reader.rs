//! Somebody who is to get a mail, in their language and with a link that stops further ones.

use parlour_api::accounts::GetContactRequest;
use parlour_api::accounts::contact_internal_service_client::ContactInternalServiceClient;
use parlour_api::verification::SendMailRequest;
use parlour_api::verification::mail_internal_service_client::MailInternalServiceClient;
use parlour_platform::Service;
use tonic::Code;
use uuid::Uuid;

use super::preferences;
use super::wording::Wording;
use crate::Messaging;
use crate::error::{Error, Result};

pub(super) struct Reader<'a> {
    service: &'a Messaging,
    player: Uuid,
    address: String,
    pub(super) wording: Wording,
}

impl<'a> Reader<'a> {
    pub(super) async fn find(service: &'a Messaging, player: Uuid) -> Result<Self> {
        let accounts = service.context.peers.internal(Service::Accounts);
        let request = GetContactRequest { player_id: player.to_string() };
        let contact = ContactInternalServiceClient::new(accounts).get_contact(request).await?;
        let contact = contact.into_inner();
        let wording = Wording::of(&contact.language);
        Ok(Self { service, player, address: contact.email, wording })
    }

    /// Addresses these words, and hands them to the verification service's outbox.
    pub(super) async fn send(self, id: Uuid, words: SendMailRequest) -> Result<()> {
        let Messaging { context, pool, .. } = self.service;
        let token = preferences::new_link(pool, self.player, context.clock.now()).await?;
        let request = SendMailRequest {
            mail_id: id.to_string(),
            player_id: self.player.to_string(),
            to: self.address,
            language: self.wording.language.into(),
            unsubscribe: Some(self.wording.unsubscribe(&token)),
            ..words
        };
        let verification = context.peers.internal(Service::Verification);
        MailInternalServiceClient::new(verification).send_mail(request).await?;
        Ok(())
    }
}

/// Whether the reader is gone, or has no address that can be written to.
pub(super) fn is_unreachable(error: &Error) -> bool {
    match error {
        Error::Peer(status) => matches!(status.code(), Code::NotFound | Code::InvalidArgument),
        other => matches!(other, Error::PlayerNotFound),
    }
}
