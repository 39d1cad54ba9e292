//! Carrying out a table's writes. Each is checked against the room's fence and is safe to repeat.

use std::time::Duration;

use parlour_journal::{AppendError, Fence, Header, WrongEnding};
use parlour_table::{Room, Write};

use super::Store;
use super::records::Record;
use super::vocabulary::{ending_entry, journal_occupant, move_entry};

/// After this long a write counts as failed, and the table says that it is paused.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("another process has taken the room over")]
    Fenced,
    #[error("the journal holds something else in its place")]
    Conflict,
    #[error(transparent)]
    WrongEnding(#[from] WrongEnding),
    /// The write may or may not be stored.
    #[error(transparent)]
    Failed(anyhow::Error),
}

impl Store {
    pub(crate) async fn write(&self, fence: Fence, write: Write) -> Result<(), WriteError> {
        let result = tokio::time::timeout(TIMEOUT, self.write_untimed(fence, write)).await;
        result.map_err(|elapsed| WriteError::Failed(elapsed.into()))?
    }

    async fn write_untimed(&self, fence: Fence, write: Write) -> Result<(), WriteError> {
        let entries = match write {
            // Boxed, so that the future of every move does not carry room for a record.
            Write::Room(room) => return Box::pin(self.save(fence, room, None)).await,
            Write::Opening { room, deal, start } => {
                let seats = room.seats.iter().filter_map(journal_occupant).collect();
                let header = Header::new(deal.match_id, start.rules(), deal.seed, seats);
                return Box::pin(self.save(fence, room, Some(header))).await;
            }
            Write::Move { match_id, after, made, ending } => {
                let played = move_entry(match_id, &after, &made);
                let ending = ending.map(|ending| ending_entry(match_id, &after, &ending));
                [played].into_iter().chain(ending.transpose()?).collect()
            }
            Write::Ending { match_id, last, ending } => {
                vec![ending_entry(match_id, &last, &ending)?]
            }
        };
        self.journal.append(fence, entries).await.map_err(|error| match error {
            AppendError::Conflict => WriteError::Conflict,
            AppendError::Fenced => WriteError::Fenced,
            AppendError::Unavailable(_) => WriteError::Failed(error.into()),
        })
    }

    async fn save(
        &self,
        fence: Fence,
        room: Room,
        opening: Option<Header>,
    ) -> Result<(), WriteError> {
        let record = Record { fence, room, opening };
        let has_ended = record.ended_match().is_some();
        self.records.save(record).await?;
        if has_ended {
            self.statistics.wake();
        }
        Ok(())
    }
}

impl From<sqlx::Error> for WriteError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}
