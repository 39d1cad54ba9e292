//! The live side of a mailbox.

use parlour_api::messaging::WatchInboxResponse;
use uuid::Uuid;

use super::read;
use crate::Messaging;
use crate::error::Result;
use crate::live::Watcher;

pub(super) struct InboxWatcher {
    service: Messaging,
    owner: Uuid,
    /// The caller has everything up to here.
    position: i64,
    /// The count that the caller was last given.
    unread: Option<i64>,
}

impl InboxWatcher {
    /// With a position past the mailbox's end, it starts from now.
    pub(super) fn new(service: Messaging, owner: Uuid, position: i64) -> Self {
        Self { service, owner, position, unread: None }
    }
}

impl Watcher for InboxWatcher {
    type Update = WatchInboxResponse;

    async fn read(&mut self) -> Result<Option<WatchInboxResponse>> {
        let pool = &self.service.pool;
        let query = sqlx::query_as(
            "SELECT coalesce(
                        (SELECT last_position FROM messaging.mailboxes WHERE player_id = $1), 0),
                    (SELECT count(*) FROM messaging.copies WHERE owner_id = $1 AND unread)",
        );
        let (last, unread): (i64, i64) = query.bind(self.owner).fetch_one(pool).await?;
        if last == self.position && Some(unread) == self.unread {
            return Ok(None);
        }
        let entries = read::between(pool, self.owner, self.position, last).await?;
        self.position = entries.last().map_or(last, |entry| entry.position);
        self.unread = Some(unread);
        Ok(Some(WatchInboxResponse {
            messages: self.service.with_names(self.owner, entries).await?,
            position: self.position.cast_unsigned(),
            unread_count: unread as u32,
        }))
    }
}
