//! Hands the email copies that are due to the verification service.

use std::time::Duration;

use parlour_api::verification::SendMailRequest;
use parlour_platform::Schedule;
use parlour_platform::outbox::{self, Failure, Outbox};
use uuid::Uuid;

use super::reader::{Reader, is_unreachable};
use super::threads::{Mail, Thread};
use crate::error::Result;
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
        sent.map_err(|error| Failure { cause: error.to_string(), is_final: is_unreachable(&error) })
    }

    async fn finish(&self, mail: &Mail) -> sqlx::Result<()> {
        mail.finish(&self.0.pool).await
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
    let reader = Reader::find(service, recipient).await?;
    let words = reader.wording.mail(&sender, &entries);
    reader.send(mail.id, SendMailRequest { author_id: sender.id, ..words }).await
}
