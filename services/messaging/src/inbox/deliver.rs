//! Puts a message or an invitation in two mailboxes.

use std::time::Duration;

use parlour_api::messaging::{DeliverInvitationRequest, SendMessageRequest, TableInvitation};
use parlour_platform::{RequestId, players, secret};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::limits::{Limit, Rows};
use crate::live::Topic;
use crate::{Messaging, input, mail, store};

/// Messages are kept until an account is deleted, so a rate alone would not bound them.
const DAILY_QUOTA: Limit =
    Limit { rows: Rows::Messages, most: 2000, within: Duration::from_hours(24) };

const MAX_TEXT: usize = 2000;
const MAX_GAME_NAME: usize = 100;
const MAX_ROOM_CODE: usize = 16;

pub(super) struct Draft {
    id: Uuid,
    sender: Uuid,
    recipient: Uuid,
    text: String,
    invitation: Option<TableInvitation>,
}

impl Draft {
    pub(super) fn message(sender: Uuid, request: &SendMessageRequest) -> Result<Self> {
        Ok(Self {
            id: RequestId::read(&request.request_id, secret::random_id)?.id_for(sender),
            sender,
            recipient: players::parse_id(&request.player_id)?,
            text: input::text(&request.text, MAX_TEXT)?,
            invitation: None,
        })
    }

    pub(super) fn invitation(request: &DeliverInvitationRequest) -> Result<Self> {
        let code = &request.room_code;
        let fits = (1..=MAX_ROOM_CODE).contains(&code.len());
        if !fits || !code.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Err(Error::BadField { field: "room_code", expected: "letters and digits" });
        }
        let invitation = TableInvitation {
            game: input::text(&request.game, MAX_GAME_NAME)?,
            game_name: input::text(&request.game_name, MAX_GAME_NAME)?,
            room_code: code.clone(),
        };
        Ok(Self {
            id: input::id("invitation_id", &request.invitation_id)?,
            sender: players::parse_id(&request.sender_id)?,
            recipient: players::parse_id(&request.recipient_id)?,
            text: format!("Join me for {}: /r/{code}", invitation.game_name),
            invitation: Some(invitation),
        })
    }

    /// Stores the message, and says whether it is new.
    async fn insert(&self, connection: &mut PgConnection, now: OffsetDateTime) -> Result<bool> {
        let about = |query| {
            sqlx::query(query).bind(self.id).bind(self.sender).bind(self.recipient).bind(&self.text)
        };
        let invitation = self.invitation.as_ref();
        let insert = about(
            "INSERT INTO messaging.messages
                 (id, sender_id, recipient_id, text, sent_at, game, game_name, room_code)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        )
        .bind(now)
        .bind(invitation.map(|invitation| &invitation.game))
        .bind(invitation.map(|invitation| &invitation.game_name))
        .bind(invitation.map(|invitation| &invitation.room_code));
        let same = about(
            "SELECT FROM messaging.messages
             WHERE (id, sender_id, recipient_id, text) = ($1, $2, $3, $4)",
        );
        store::insert_once(connection, insert, same).await
    }

    /// Gives the message the next position in the mailbox of `owner`.
    async fn add_to_mailbox(
        &self,
        connection: &mut PgConnection,
        owner: Uuid,
        mail: Option<Uuid>,
    ) -> sqlx::Result<()> {
        let received = owner == self.recipient;
        sqlx::query(
            "WITH mailbox AS (
                 INSERT INTO messaging.mailboxes (player_id, last_position) VALUES ($1, 1)
                 ON CONFLICT (player_id) DO UPDATE SET last_position = mailboxes.last_position + 1
                 RETURNING last_position
             ), conversation AS (
                 INSERT INTO messaging.conversations (owner_id, partner_id, last_position)
                 SELECT $1, $2, last_position FROM mailbox
                 ON CONFLICT (owner_id, partner_id)
                 DO UPDATE SET last_position = excluded.last_position
             )
             INSERT INTO messaging.copies
                 (owner_id, position, partner_id, message_id, unread, mail_id)
             SELECT $1, last_position, $2, $3, $4, $5 FROM mailbox",
        )
        .bind(owner)
        .bind(if received { self.sender } else { self.recipient })
        .bind(self.id)
        .bind(received)
        .bind(mail)
        .execute(connection)
        .await?;
        Ok(())
    }
}

impl Messaging {
    pub(super) async fn deliver(&self, draft: Draft) -> Result<()> {
        let Draft { sender, recipient, .. } = draft;
        if !self.other_player(sender, recipient).await?.registered {
            return Err(Error::NoInbox);
        }
        self.context.players.refuse_if_blocked(sender, [recipient]).await?;

        let mut transaction = store::begin(&self.pool, &[sender, recipient]).await?;
        let now = self.context.clock.now();
        if draft.insert(&mut transaction, now).await? {
            self.message_limit().check(&mut transaction, sender, now).await?;
            DAILY_QUOTA.check(&mut transaction, sender, now).await?;
            let thread = mail::Thread { recipient, sender, invitation: draft.invitation.is_some() };
            let mail = thread.enqueue(&mut transaction, now).await?;
            draft.add_to_mailbox(&mut transaction, sender, None).await?;
            draft.add_to_mailbox(&mut transaction, recipient, mail).await?;
        }
        transaction.commit().await?;

        for player in [recipient, sender] {
            Topic::Inbox(player).announce(&self.context.bus).await;
        }
        Ok(())
    }

    fn message_limit(&self) -> Limit {
        let most = self.settings.messages_per_minute;
        Limit { rows: Rows::Messages, most, within: Duration::from_mins(1) }
    }
}
