//! Hands the mail that is due to `messaging`, which knows who wants it and words it.

use std::time::Duration;

use parlour_api::messaging::message_internal_service_client::MessageInternalServiceClient;
use parlour_api::messaging::{MatchMailKind, SendMatchMailRequest};
use parlour_api::timestamp;
use parlour_catalog::Catalog;
use parlour_platform::outbox::{self, Failure, Outbox};
use parlour_platform::{Channel, Clock, Context, Schedule, Service};
use parlour_table::Room;
use uuid::Uuid;

use crate::store::{DueMail, MailKind, Store};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
const SENT_AT_ONCE: i64 = 4;

pub(super) fn start(context: &Context, store: &Store, catalog: &Catalog) {
    if !context.peers.has(Service::Messaging) {
        return tracing::warn!("PARLOUR_MESSAGING_URL is not set, so no mail tells of a turn");
    }
    let mails = MailOutbox {
        clock: context.clock.clone(),
        store: store.clone(),
        catalog: catalog.clone(),
        messaging: MessageInternalServiceClient::new(context.peers.internal(Service::Messaging)),
    };
    let schedule = Schedule::every(POLL_INTERVAL, "hand over a mail about a match");
    outbox::spawn(mails, schedule, &context.shutdown);
}

struct MailOutbox {
    clock: Clock,
    store: Store,
    catalog: Catalog,
    messaging: MessageInternalServiceClient<Channel>,
}

impl Outbox for MailOutbox {
    type Item = DueMail;

    fn id(mail: &DueMail) -> Uuid {
        mail.id
    }

    async fn claim(&self) -> sqlx::Result<Vec<DueMail>> {
        self.store.claim_due_mails(self.clock.now(), SENT_AT_ONCE).await
    }

    async fn deliver(&self, mail: &DueMail) -> Result<(), Failure> {
        let is_too_late = mail.deadline.is_some_and(|deadline| deadline <= self.clock.now());
        if mail.turn_had_mail || is_too_late {
            return Ok(());
        }
        let failed = |cause| Failure { cause, is_final: false };
        let answer = self.messaging.clone().send_match_mail(self.request(mail)).await;
        if answer.map_err(|status| failed(status.message().to_owned()))?.get_ref().sent {
            self.store.settle_mail(mail, true).await.map_err(|error| failed(error.to_string()))?;
        }
        Ok(())
    }

    async fn finish(&self, mail: &DueMail) -> sqlx::Result<()> {
        self.store.settle_mail(mail, false).await
    }
}

impl MailOutbox {
    fn request(&self, mail: &DueMail) -> SendMatchMailRequest {
        let kind = match mail.kind {
            MailKind::Turn => MatchMailKind::Turn,
            MailKind::Reminder => MatchMailKind::Reminder,
            MailKind::Closing => MatchMailKind::Closing,
        };
        SendMatchMailRequest {
            mail_id: mail.id.to_string(),
            player_id: mail.player_id.to_string(),
            kind: kind.into(),
            game_name: self.game_name(&mail.room),
            room_code: mail.room.code.to_string(),
            deadline: mail.deadline.map(timestamp),
        }
    }

    fn game_name(&self, room: &Room) -> String {
        match (&room.studio, self.catalog.game(&room.game)) {
            (Some(studio), _) => studio.name.clone(),
            (None, Ok(game)) => game.info().name.to_owned(),
            (None, Err(_)) => room.game.clone(),
        }
    }
}
