//! Carrying out a table's writes. Each is checked against the room's fence and is safe to repeat.

use std::time::Duration;

use parlour_journal::{AppendError, Fence, FenceError, Header, WrongEnding};
use parlour_table::{Room, Stage, Write};

use super::vocabulary::{ending_entry, journal_occupant, move_entry};
use super::{Store, delete, with_row};
use crate::{runs, statistics};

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
            // Boxed, so that the future of every move does not carry a transaction's state.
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
        let mut transaction = self.begin().await?;
        fence.hold(&mut transaction).await.map_err(|error| match error {
            FenceError::Fenced => WriteError::Fenced,
            FenceError::Database(error) => error.into(),
        })?;
        if let Some(header) = opening {
            let opened = self.journal.open(&mut transaction, &header).await;
            opened.map_err(|error| WriteError::Failed(error.into()))?;
        }
        if room.stage == Stage::Closed {
            delete(&mut transaction, fence).await?;
        } else {
            let update = "update rooms.rooms set record = $2, listed = $3, named = $4, awaited = $5
                          where id = $1";
            with_row(update, &room).execute(&mut *transaction).await?;
        }
        // A table follows every ending with such a record, also when it is loaded in between.
        let ended = room.match_id.filter(|_| room.stage != Stage::Playing);
        match (ended, &room.run) {
            (Some(id), Some(run)) => runs::record_result(&mut transaction, id, run).await?,
            (Some(id), None) => statistics::enqueue(&mut transaction, id).await?,
            (None, _) => {}
        }
        transaction.commit().await?;
        if ended.is_some() {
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
