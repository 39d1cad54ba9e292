//! Sends the mail in the outbox.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::outbox::{Failure, Outbox};
use parlour_platform::{Schedule, secret};
use uuid::Uuid;

use crate::mail::Mail;
use crate::send_error::SendError;
use crate::store::{links, outbox};
use crate::{Verification, compose};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// For one mail, which a server may scan before it answers.
const SEND_TIMEOUT: Duration = Duration::from_mins(2);
/// Within the outbox's lease.
const BATCH_TIMEOUT: Duration = Duration::from_secs(150);
const BATCH: i64 = 4;

pub fn start(verification: &Arc<Verification>) {
    let schedule = Schedule::every(POLL_INTERVAL, "send a mail").woken_by(&verification.new_mail);
    // A batch under way may finish, so that only a slow mail is sent twice.
    let schedule = schedule.timeout(BATCH_TIMEOUT).finish_on_shutdown();
    let outbox = MailOutbox(Arc::clone(verification));
    parlour_platform::outbox::spawn(outbox, schedule, &verification.context.shutdown);
}

struct MailOutbox(Arc<Verification>);

impl Outbox for MailOutbox {
    type Item = Mail;

    fn id(mail: &Mail) -> Uuid {
        mail.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<Mail>> {
        outbox::claim(&self.0.database, BATCH).await
    }

    async fn deliver(&self, mail: &Mail) -> Result<(), Failure> {
        let sent = self.0.send_with_token(mail.clone()).await;
        sent.map_err(|SendError { cause, is_final, .. }| Failure { cause, is_final })
    }

    async fn finish(&self, mail: &Mail) -> sqlx::Result<()> {
        outbox::mark_sent(&self.0.database, mail.id, self.0.context.clock.now()).await
    }

    async fn fail(&self, mail: &Mail, failure: &Failure) -> sqlx::Result<()> {
        outbox::mark_failed(&self.0.database, mail.id, failure).await
    }
}

impl Verification {
    /// A link's token is made here, so it is never stored and its time runs from now.
    async fn send_with_token(&self, mut mail: Mail) -> Result<(), SendError> {
        let (db, token) = (&self.database, secret::random_token());
        let unavailable = |error: sqlx::Error| {
            tracing::warn!(%error, "can't store a mail's link");
            SendError::new("the database is unavailable", false)
        };
        if let (Some(proof), Some(action)) = (mail.body.proof, &mut mail.body.action) {
            let now = self.context.clock.now();
            links::add(db, &token, mail.player_id, proof, now).await.map_err(unavailable)?;
            action.path = format!("{}?token={token}", action.path);
        }
        let sent = self.send(&mail, SEND_TIMEOUT).await;
        self.attempts.count(if sent.is_ok() { "sent" } else { "failed" });
        if sent.as_ref().is_err_and(|error| !error.may_have_arrived)
            && let Err(error) = links::delete(db, &token).await
        {
            // Nobody has the link, and it expires by itself.
            tracing::warn!(%error, "can't delete an unsent mail's link");
        }
        sent
    }

    pub async fn send(&self, mail: &Mail, timeout: Duration) -> Result<(), SendError> {
        let message = compose::message(mail, &self.sender, &self.public_url);
        let message = message.map_err(|error| SendError::new(error, true))?;
        self.transport.send(mail, message, timeout).await
    }
}
