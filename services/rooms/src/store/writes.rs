//! Carrying out a table's writes. Each is checked against the room's fence and is safe to repeat.

use std::time::Duration;

use parlour_journal::Fence;
use parlour_table::{RoomWrite, Stage, Write};
use uuid::Uuid;

use super::records::Record;
use super::{Store, WriteError};
use crate::error::Error;

/// After this long a write counts as failed, and the table says that it is paused.
pub(super) const TIMEOUT: Duration = Duration::from_secs(5);

impl Store {
    pub(crate) async fn write(&self, fence: Fence, write: Write) -> Result<(), WriteError> {
        let result = tokio::time::timeout(TIMEOUT, self.write_untimed(fence, write)).await;
        result.map_err(|elapsed| WriteError::Failed(elapsed.into()))?
    }

    async fn write_untimed(&self, fence: Fence, write: Write) -> Result<(), WriteError> {
        match write {
            // Boxed, so that the future of every move does not carry room for a record.
            Write::Room(write) => Box::pin(self.save(fence, *write)).await,
            Write::Entries(entries) => Ok(self.journal.append(fence, entries).await?),
        }
    }

    /// Closes a room that no table can run, and ends its match as abandoned, with the words of a
    /// game that has failed.
    pub(crate) async fn discard(&self, id: Uuid, failure: Option<String>) -> Result<(), Error> {
        let mut room = self.get(id).await?;
        let fence = Fence::raise(&self.pool, id).await?;
        room.stage = Stage::Closed;
        let close = async {
            if let Some(match_id) = room.match_id {
                self.journal.abandon(fence, match_id, failure).await?;
            }
            self.save(fence, RoomWrite { room, new_match: None }).await
        };
        close.await.map_err(|error| {
            tracing::warn!(room = %id, %error, "can't close a room");
            Error::Reloading
        })
    }

    async fn save(&self, fence: Fence, write: RoomWrite) -> Result<(), WriteError> {
        // Apart from the record, since its statement is shared and pictures may be large.
        if let Some(header) = &write.new_match {
            let kept = self.journal.keep_files(header).await;
            kept.map_err(|error| WriteError::Failed(error.into()))?;
        }
        let has_ended = write.ended_match().is_some();
        self.records.save(Record { fence, write }).await?;
        if has_ended {
            self.statistics.wake();
        }
        Ok(())
    }
}
