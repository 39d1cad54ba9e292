//! Hands the email copies that are due to the verification service.

use std::time::Duration;

use parlour_api::accounts::GetContactRequest;
use parlour_api::accounts::contact_internal_service_client::ContactInternalServiceClient;
use parlour_api::verification::SendMailRequest;
use parlour_api::verification::mail_internal_service_client::MailInternalServiceClient;
use parlour_platform::outbox::{self, Failure, Outbox};
use parlour_platform::{Schedule, Service};
use tonic::Code;
use uuid::Uuid;

use super::preferences;
use super::threads::{Mail, Thread};
use super::wording::Wording;
use crate::error::{Error, Result};
use crate::{Messaging, inbox};

const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) fn start(service: &Messaging) {
    let schedule = Schedule::every(POLL_INTERVAL, "hand over an email copy");
    outbox::spawn(MailOutbox(service.clone()), schedule, &service.context.shutdown);
}

struct MailOutbox(Messaging);

impl Outbox for MailOutbox {
    type Item = Mail;

    fn id(mail: &Mail) -> Uuid {
        mail.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<Mail>> {
        Mail::claim(&self.0.pool, self.0.context.clock.now()).await.map(Vec::from_iter)
    }

    async fn deliver(&self, mail: &Mail) -> Result<(), Failure> {
        let sent = send(&self.0, mail).await;
        sent.map_err(|error| Failure { cause: error.to_string(), is_final: is_final(&error) })
    }

    async fn finish(&self, mail: &Mail) -> sqlx::Result<()> {
        mail.finish(&self.0.pool).await
    }
}

/// Whether the reader is gone, or has no address that can be written to.
fn is_final(error: &Error) -> bool {
    match error {
        Error::Peer(status) => matches!(status.code(), Code::NotFound | Code::InvalidArgument),
        other => matches!(other, Error::PlayerNotFound),
    }
}

/// Sends nothing if the reader has since read the messages, turned copies off or blocked the sender.
async fn send(service: &Messaging, mail: &Mail) -> Result<()> {
    let Messaging { context, pool, .. } = service;
    let Thread { recipient, sender, .. } = mail.thread;
    let entries = inbox::unread_in_mail(pool, mail.id).await?;
    if entries.is_empty()
        || !mail.thread.is_wanted(pool).await?
        || !context.players.blocked(recipient, [sender]).await?.is_empty()
    {
        return Ok(());
    }

    let sender = service.other_player(recipient, sender).await?;
    let mut contacts = ContactInternalServiceClient::new(context.peers.internal(Service::Accounts));
    let contact = contacts.get_contact(GetContactRequest { player_id: recipient.to_string() });
    let contact = contact.await?.into_inner();
    let token = preferences::new_link(pool, recipient, context.clock.now()).await?;

    let wording = Wording::of(&contact.language);
    let request = SendMailRequest {
        mail_id: mail.id.to_string(),
        player_id: recipient.to_string(),
        author_id: sender.id.clone(),
        to: contact.email,
        unsubscribe: Some(wording.unsubscribe(&token)),
        ..wording.mail(&sender, &entries)
    };
    let mut verification =
        MailInternalServiceClient::new(context.peers.internal(Service::Verification));
    verification.send_mail(request).await?;
    Ok(())
}
