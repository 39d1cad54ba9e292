//! Delivers the mails and erasures that changes to players leave for other services.

use std::sync::Arc;

use parlour_api::verification::account_mail_internal_service_client::AccountMailInternalServiceClient;
use parlour_api::verification::{Occasion, SendAccountMailRequest};
use parlour_platform::outbox::{Failure, Outbox};
use parlour_platform::{Context, Peers, Service, status};
use sqlx::PgPool;
use tokio::sync::Notify;
use tonic::Status;
use uuid::Uuid;

use crate::delivery::{self, BATCH};
use crate::player::Player;
use crate::player_data;
use crate::store::outbox::{self, Item, Kind};
use crate::store::players;

/// Mails and erasures each have a job, so that a service that hangs holds up no link.
pub struct OutboxJobs([Arc<Notify>; 2]);

impl OutboxJobs {
    pub fn start(context: &Context, database: &PgPool) -> Self {
        Self([(false, "hand over an account's mail"), (true, "erase a player")].map(
            |(erasures, action)| {
                let wake = Arc::default();
                let job = delivery::schedule(action, &wake);
                let outbox = AccountOutbox {
                    database: database.clone(),
                    peers: context.peers.clone(),
                    erasures,
                };
                parlour_platform::outbox::spawn(outbox, job, &context.shutdown);
                wake
            },
        ))
    }

    /// Looks into the outbox now, rather than at the next poll.
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake.notify_one());
    }
}

/// The erasures in the outbox, or else the mails.
struct AccountOutbox {
    database: PgPool,
    peers: Peers,
    erasures: bool,
}

impl Outbox for AccountOutbox {
    type Item = Item;

    fn id(item: &Item) -> Uuid {
        item.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<Item>> {
        outbox::claim(&self.database, self.erasures, BATCH).await
    }

    async fn deliver(&self, item: &Item) -> Result<(), Failure> {
        let call =
            async { if self.erasures { self.erase(item).await } else { self.mail(item).await } };
        delivery::attempt(call).await
    }

    async fn finish(&self, item: &Item) -> sqlx::Result<()> {
        outbox::finish(&self.database, item.id).await
    }

    async fn fail(&self, item: &Item, _: &Failure) -> sqlx::Result<()> {
        outbox::postpone(&self.database, item.id).await
    }
}

impl AccountOutbox {
    async fn erase(&self, item: &Item) -> Result<(), Status> {
        let service = delivery::service_named(&item.target)?;
        player_data::erase(&self.peers, service, item.player_id.unwrap_or_default()).await
    }

    async fn mail(&self, item: &Item) -> Result<(), Status> {
        let found = self.recipient(item).await.map_err(status::from_database)?;
        let Some((player, occasion)) = found else { return Ok(()) };
        let request = SendAccountMailRequest {
            mail_id: item.id.to_string(),
            player_id: player.id.to_string(),
            username: player.name,
            to: item.target.clone(),
            language: player.language,
            occasion: occasion.into(),
            stamp: player.stamp.unsigned_abs(),
        };
        let verification = self.peers.internal(Service::Verification);
        AccountMailInternalServiceClient::new(verification).send_account_mail(request).await?;
        Ok(())
    }

    /// Whose account the mail is about and what it says, as things stand now.
    async fn recipient(&self, item: &Item) -> sqlx::Result<Option<(Player, Occasion)>> {
        let (db, address) = (&self.database, item.target.as_str());
        let owner = players::owner_of(db, address).await?;
        let subject = match item.player_id {
            Some(id) => players::get(db, id).await?,
            None => players::claimant_of(db, address).await?,
        };
        let (player, occasion) = match item.kind {
            Kind::MailVerifyLink => {
                match subject.filter(|player| player.pending_email.as_deref() == Some(address)) {
                    Some(_) if owner.is_some() => (owner, Occasion::AddressInUse),
                    // Whoever asked may not be this claimant. A reset shuts the claimant out.
                    claimant
                        if item.player_id.is_none()
                            && players::is_contested(db, address).await? =>
                    {
                        (claimant, Occasion::Reset)
                    }
                    claimant => (claimant, Occasion::Verify),
                }
            }
            Kind::MailResetLink => (owner.or(subject), Occasion::Reset),
            Kind::MailPasswordChanged => (subject, Occasion::PasswordChanged),
            Kind::MailEmailChanged => (subject, Occasion::EmailChanged),
            Kind::Erase => return Ok(None),
        };
        Ok(player.map(|player| (player, occasion)))
    }
}
