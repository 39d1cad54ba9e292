//! The journal in Postgres.

mod append;
mod fence;
mod headers;
mod outlines;
mod read;

use std::sync::Arc;

use parlour_catalog::{Catalog, Match};
use parlour_concurrency::cores;
use sqlx::{PgConnection, PgPool};
use tokio::sync::Semaphore;
use uuid::Uuid;

pub use self::append::AppendError;
use self::append::Appender;
pub use self::fence::{Fence, FenceError};
use crate::record::split;
use crate::replay::MoveRange;
use crate::{
    Entry, Error, Frame, Header, MadeMove, Outline, RECENT_MOVES, Record, Resumed, StoredHeader,
    Verification,
};

/// Writes and reads matches. It is cheap to clone, and clones share their commits.
#[derive(Clone, Debug)]
pub struct Journal {
    pool: PgPool,
    catalog: Catalog,
    appender: Appender,
    /// One for each core: anyone may have a match played again, and each holds the whole of it.
    verifiers: Arc<Semaphore>,
}

impl Journal {
    /// A journal that reads through `pool`, and appends on one more connection like the pool's.
    ///
    /// # Panics
    ///
    /// Outside a Tokio runtime.
    pub fn new(pool: PgPool, catalog: Catalog) -> Self {
        let appender = Appender::spawn(pool.connect_options().as_ref().clone());
        Self { pool, catalog, appender, verifiers: Arc::new(Semaphore::new(cores())) }
    }

    /// Stores a match's header, within the caller's transaction if there is one. Storing the same
    /// header again does nothing.
    pub async fn open(&self, connection: &mut PgConnection, header: &Header) -> Result<(), Error> {
        self.open_all(connection, &[header]).await
    }

    /// [Opens](Self::open) several matches with one statement.
    pub async fn open_all(
        &self,
        connection: &mut PgConnection,
        headers: &[&Header],
    ) -> Result<(), Error> {
        headers.iter().try_for_each(|header| header.rules(&self.catalog).map(drop))?;
        let inserted = headers::insert(connection, headers).await?;
        for &header in headers.iter().filter(|header| !inserted.contains(&header.id)) {
            if *read::header(&mut *connection, header.id).await? != *header {
                return Err(Error::IdTaken(header.id));
            }
        }
        Ok(())
    }

    /// Commits all the entries or none, if `fence` still holds. A move that ends the game goes
    /// together with its ending.
    ///
    /// Entries that were stored before in the same form under the same fence count as stored.
    pub async fn append(&self, fence: Fence, entries: Vec<Entry>) -> Result<(), AppendError> {
        self.appender.append(fence, entries).await
    }

    /// Ends a match that its rules can't carry on, unless it has ended or does not exist.
    pub async fn abandon(&self, fence: Fence, id: Uuid) -> Result<(), AppendError> {
        let next = read::length(&self.pool, id).await? + 1;
        if !read::entries(&self.pool, id, next..=next).await?.is_empty() {
            return Ok(());
        }
        match self.append(fence, vec![Entry::abandonment_without_rules(id, next)]).await {
            Err(AppendError::Conflict) => Ok(()),
            appended => appended,
        }
    }

    /// A match's header.
    pub async fn header(&self, id: Uuid) -> Result<StoredHeader, Error> {
        read::header(&self.pool, id).await
    }

    /// A match as it is stored. This needs no rules, so it works for any rules version.
    pub async fn record(&self, id: Uuid) -> Result<Record, Error> {
        let _turn = self.verifiers.acquire().await;
        let header = self.header(id).await?;
        Ok(Record::new(header, read::entries(&self.pool, id, read::ALL).await?))
    }

    /// The outlines of those of the matches that have ended, in the order of `ids`.
    pub async fn outlines(&self, ids: &[Uuid]) -> Result<Vec<Outline>, Error> {
        Ok(outlines::read(&self.pool, ids).await?)
    }

    /// The match after `number` moves: a snapshot and at most 19 moves, each checked by its hash.
    pub async fn position(&self, id: Uuid, number: u32) -> Result<Match, Error> {
        Ok(self.replay(id, MoveRange::for_position(number)).await?.position)
    }

    /// The match after `number` moves, with the last of them and its event.
    pub async fn frame(&self, id: Uuid, number: u32) -> Result<Frame, Error> {
        self.replay(id, MoveRange::for_frame(number)).await
    }

    /// The moves that led from position `after` to position `to`, with their events.
    pub async fn played(&self, id: Uuid, after: u32, to: u32) -> Result<Vec<MadeMove>, Error> {
        let turn = self.verifiers.clone().acquire_owned().await;
        let header = self.header(id).await?;
        let rules = header.rules(&self.catalog)?;
        let range = MoveRange { to, ..MoveRange::for_position(after) };
        let (moves, _) = split(read::entries(&self.pool, id, range.from..=to).await?);
        compute(move || {
            let _turn = turn;
            range.moves_after(after, &rules, header.seed, &moves)
        })
        .await?
    }

    /// The latest state of a match. To write on from it, raise the fence first.
    pub async fn resume(&self, id: Uuid) -> Result<Resumed, Error> {
        let header = self.header(id).await?;
        let rules = header.rules(&self.catalog)?;
        let length = read::length(&self.pool, id).await?;
        let numbers = length.saturating_sub(RECENT_MOVES - 1)..=length + 1;
        let (mut recent, ending) = split(read::entries(&self.pool, id, numbers).await?);
        // Entry `length + 1` was read in case it is the ending. It may be a move made meanwhile.
        recent.retain(|stored| stored.number <= length);
        let mut resumed =
            compute(move || Resumed::replay(&rules, header, recent, ending)).await??;
        if length > RECENT_MOVES && !resumed.yet_to_move.is_empty() {
            resumed.yet_to_move =
                read::yet_to_move(&self.pool, id, &resumed.yet_to_move, length).await?;
        }
        Ok(resumed)
    }

    /// Replays a running or finished match from its seed, and compares all that is stored.
    pub async fn verify(&self, id: Uuid) -> Result<Verification, Error> {
        let turn = self.verifiers.clone().acquire_owned().await;
        let begin = "begin isolation level repeatable read, read only";
        let mut transaction = self.pool.begin_with(begin).await?;
        let header = read::header(&mut *transaction, id).await?;
        let rules = header.rules(&self.catalog)?;
        let entries = read::entries(&mut *transaction, id, read::ALL).await?;
        transaction.commit().await?;
        compute(move || {
            let _turn = turn;
            Verification::of(rules.start(header.seed), &entries)
        })
        .await?
    }

    async fn replay(&self, id: Uuid, range: MoveRange) -> Result<Frame, Error> {
        let header = self.header(id).await?;
        let rules = header.rules(&self.catalog)?;
        let length = read::length(&self.pool, id).await?;
        if range.to > length {
            return Err(Error::PastTheEnd { asked: range.to, moves: length });
        }
        let entries = read::entries(&self.pool, id, range.from..=range.to).await?;
        let (moves, _) = split(entries);
        compute(move || range.replay(&rules, header.seed, &moves)).await?
    }
}

/// Runs a game's code off the async threads, where a panic costs only this call.
async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| if error.is_panic() { Error::GameFailed } else { Error::ReplayStopped })
}
