//! Reads a mailbox, and marks it as read.

use parlour_api::messaging::{
    Conversation, DirectMessage, ListConversationsResponse, ListInboxResponse,
    ListMessagesResponse, TableInvitation,
};
use parlour_platform::paging::Page;
use parlour_platform::players::Names;
use sqlx::{FromRow, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Messaging;
use crate::error::Result;
use crate::live::Topic;

/// A query for [`Entry`] rows, which goes on with `$rest`.
macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT copies.position, copies.unread, messages.*
             FROM messaging.copies JOIN messaging.messages ON messages.id = message_id ",
            $rest
        )
    };
}

/// A message in one player's mailbox.
#[derive(FromRow)]
pub(crate) struct Entry {
    id: Uuid,
    sender_id: Uuid,
    recipient_id: Uuid,
    pub(crate) text: String,
    sent_at: OffsetDateTime,
    pub(super) position: i64,
    unread: bool,
    game: Option<String>,
    game_name: Option<String>,
    room_code: Option<String>,
}

#[derive(FromRow)]
struct ConversationRow {
    partner_id: Uuid,
    unread_count: i64,
    #[sqlx(flatten)]
    last: Entry,
}

impl Entry {
    pub(crate) fn invitation(&self) -> Option<TableInvitation> {
        Some(TableInvitation {
            game: self.game.clone()?,
            game_name: self.game_name.clone()?,
            room_code: self.room_code.clone()?,
        })
    }

    fn into_message(self, names: &Names) -> DirectMessage {
        DirectMessage {
            invitation: self.invitation(),
            id: self.id.to_string(),
            sender: Some(names.player(self.sender_id)),
            text: self.text,
            recipient_id: self.recipient_id.to_string(),
            send_time: Some(parlour_api::timestamp(self.sent_at)),
            position: self.position.cast_unsigned(),
            unread: self.unread,
        }
    }
}

/// The messages that a mail stands for and that are still unread, the oldest first.
pub(crate) async fn unread_in_mail(pool: &PgPool, mail: Uuid) -> sqlx::Result<Vec<Entry>> {
    let query = entries!("WHERE mail_id = $1 AND unread ORDER BY position");
    sqlx::query_as(query).bind(mail).fetch_all(pool).await
}

/// The oldest entries with positions above `after`, up to and including `last`.
pub(super) async fn between(
    pool: &PgPool,
    owner: Uuid,
    after: i64,
    last: i64,
) -> sqlx::Result<Vec<Entry>> {
    let query = entries!(
        "WHERE owner_id = $1 AND position > $2 AND position <= $3 ORDER BY position LIMIT 100"
    );
    sqlx::query_as(query).bind(owner).bind(after).bind(last).fetch_all(pool).await
}

impl Messaging {
    pub(super) async fn received(&self, owner: Uuid, page: Page<i64>) -> Result<ListInboxResponse> {
        let query = sqlx::query_as(entries!(
            "WHERE owner_id = $1 AND recipient_id = $1 AND position < $2
             ORDER BY position DESC LIMIT $3"
        ));
        let query = query.bind(owner).bind(page.below()).bind(page.limit());
        let mut entries: Vec<Entry> = query.fetch_all(&self.pool).await?;
        let next_page_token = page.cut(&mut entries, |entry| entry.position);
        Ok(ListInboxResponse { messages: self.with_names(owner, entries).await?, next_page_token })
    }

    pub(super) async fn conversation(
        &self,
        owner: Uuid,
        partner: Uuid,
        page: Page<i64>,
    ) -> Result<ListMessagesResponse> {
        let query = sqlx::query_as(entries!(
            "WHERE owner_id = $1 AND partner_id = $2 AND position < $3
             ORDER BY position DESC LIMIT $4"
        ));
        let query = query.bind(owner).bind(partner).bind(page.below()).bind(page.limit());
        let mut entries: Vec<Entry> = query.fetch_all(&self.pool).await?;
        let next_page_token = page.cut(&mut entries, |entry| entry.position);
        let names = self.context.players.names_for(owner, vec![owner, partner]).await?;
        let messages = entries.into_iter().map(|entry| entry.into_message(&names)).collect();
        Ok(ListMessagesResponse { messages, next_page_token, partner: Some(names.player(partner)) })
    }

    pub(super) async fn conversations(
        &self,
        owner: Uuid,
        page: Page<i64>,
    ) -> Result<ListConversationsResponse> {
        let query = sqlx::query_as(
            "SELECT last.partner_id, last.position, last.unread, messages.*,
                    (SELECT count(*) FROM messaging.copies
                     WHERE owner_id = $1 AND partner_id = last.partner_id AND unread) AS unread_count
             FROM messaging.conversations
             JOIN messaging.copies AS last ON (last.owner_id, last.position) = ($1, last_position)
             JOIN messaging.messages ON messages.id = last.message_id
             WHERE conversations.owner_id = $1 AND last_position < $2
             ORDER BY last_position DESC LIMIT $3",
        );
        let query = query.bind(owner).bind(page.below()).bind(page.limit());
        let mut rows: Vec<ConversationRow> = query.fetch_all(&self.pool).await?;
        let next_page_token = page.cut(&mut rows, |row| row.last.position);
        let ids = rows.iter().flat_map(|row| [owner, row.partner_id]).collect();
        let names = self.context.players.names_for(owner, ids).await?;
        let conversations = rows.into_iter().map(|row| Conversation {
            partner: Some(names.player(row.partner_id)),
            last_message: Some(row.last.into_message(&names)),
            unread_count: row.unread_count as u32,
        });
        Ok(ListConversationsResponse { conversations: conversations.collect(), next_page_token })
    }

    pub(super) async fn read_up_to(&self, owner: Uuid, partner: Uuid, position: i64) -> Result<()> {
        let query = sqlx::query(
            "UPDATE messaging.copies SET unread = false
             WHERE owner_id = $1 AND partner_id = $2 AND unread AND position <= $3",
        );
        let marked = query.bind(owner).bind(partner).bind(position).execute(&self.pool).await?;
        if marked.rows_affected() > 0 {
            Topic::Inbox(owner).announce(&self.context.bus).await;
        }
        Ok(())
    }

    pub(super) async fn with_names(
        &self,
        owner: Uuid,
        entries: Vec<Entry>,
    ) -> Result<Vec<DirectMessage>> {
        let senders = entries.iter().map(|entry| entry.sender_id).collect();
        let names = self.context.players.names_for(owner, senders).await?;
        Ok(entries.into_iter().map(|entry| entry.into_message(&names)).collect())
    }
}
