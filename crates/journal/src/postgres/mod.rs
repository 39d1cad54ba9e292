//! The journal in Postgres.

mod append;
mod fence;
mod headers;
mod outlines;
mod read;
mod verifying;
mod versions;

use std::sync::Arc;

use parlour_catalog::{Catalog, Match};
use parlour_concurrency::Link;
use parlour_cpu::{FairSemaphore, Payer, Permit};
use parlour_engine::Seats;
use quick_cache::sync::Cache;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

pub use self::append::AppendError;
use self::append::Appender;
pub use self::fence::{Fence, FenceError};
pub use self::headers::HeaderRow;
use self::read::Snapshots;
use crate::record::{last_moves, split};
use crate::replay::MoveRange;
use crate::{
    Entry, Error, Frame, Header, LastTurn, MadeAction, Outline, RECENT_MOVES, Record, Resumed,
    SNAPSHOT_INTERVAL, StoredHeader, Verification,
};

/// How many connections long reads may use at once.
const LONG_READS: usize = 2;
/// How many entries of a long replay are in memory at once.
const PAGE: u32 = 10 * SNAPSHOT_INTERVAL;
const VERIFICATIONS_KEPT: usize = 100_000;

/// Writes and reads matches. It is cheap to clone, and clones share their commits.
#[derive(Clone, Debug)]
pub struct Journal {
    pool: PgPool,
    catalog: Catalog,
    link: Link,
    appender: Appender,
    /// Anyone may ask for a whole match, and must not crowd others out of the pool by that.
    long_reads: FairSemaphore,
    /// By each match's id and a digest of its record.
    verified: Arc<Cache<(Uuid, u64), Verification>>,
}

impl Journal {
    /// A journal that reads through `pool`, and appends on one more connection like the pool's.
    ///
    /// # Panics
    ///
    /// Outside a Tokio runtime.
    pub fn new(pool: PgPool, catalog: Catalog) -> Self {
        let link = Link::beside(&pool);
        let appender = Appender::spawn(link.clone());
        let (long_reads, verified) =
            (FairSemaphore::new(LONG_READS), Cache::new(VERIFICATIONS_KEPT).into());
        Self { pool, catalog, link, appender, long_reads, verified }
    }

    /// The connection of its appends, for other writes that are batched as they are.
    pub fn link(&self) -> Link {
        self.link.clone()
    }

    /// Stores a match's [files](Self::keep_files), and then its header, within the caller's
    /// transaction if there is one. Storing the same header again does nothing.
    pub async fn open(&self, connection: &mut PgConnection, header: &Header) -> Result<(), Error> {
        self.keep_files(header).await?;
        // A script would have to run for its rules.
        if !header.listing(&self.catalog)?.is_scripted() {
            header.rules(&self.catalog)?;
        }
        let is_new = headers::insert(connection, header).await?;
        if !is_new && *read::header(connection, header.id).await? != *header {
            return Err(Error::IdTaken(header.id));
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

    /// Gives up a fence that nothing more will be appended under, unless it is another's by now.
    pub async fn release(
        &self,
        executor: impl PgExecutor<'_>,
        fence: Fence,
    ) -> Result<(), FenceError> {
        self.appender.forget(fence);
        fence.remove(executor).await
    }

    /// Ends a match that its rules can't carry on, unless it has ended or does not exist.
    /// `failure` is what its game has to tell the players.
    pub async fn abandon(
        &self,
        fence: Fence,
        id: Uuid,
        failure: Option<String>,
    ) -> Result<(), AppendError> {
        let next = read::length(&self.pool, id).await? + 1;
        if !read::entries(&self.pool, id, next..=next).await?.is_empty() {
            return Ok(());
        }
        match self.append(fence, vec![Entry::abandonment_without_rules(id, next, failure)]).await {
            Err(AppendError::Conflict) => Ok(()),
            appended => appended,
        }
    }

    /// A match's header.
    pub async fn header(&self, id: Uuid) -> Result<StoredHeader, Error> {
        read::header(&self.pool, id).await
    }

    /// A match as it is stored, with no snapshot but its ending's. This needs no rules, so it works
    /// for any rules version.
    pub async fn record(&self, id: Uuid) -> Result<Record, Error> {
        let _turn = self.long_read().await?;
        let header = self.header(id).await?;
        let entries = read::entries_after(&self.pool, id, 0, u32::MAX, Snapshots::OfTheEnding);
        Ok(Record::new(header, entries.await?))
    }

    /// Whether a match has an ending, which makes its secrets anyone's.
    pub async fn has_ended(&self, id: Uuid) -> Result<bool, Error> {
        Ok(read::has_ended(&self.pool, id).await?)
    }

    /// The outlines of those of the matches that have ended, in the order of `ids`.
    pub async fn outlines(&self, ids: &[Uuid]) -> Result<Vec<Outline>, Error> {
        Ok(outlines::read(&self.pool, ids).await?)
    }

    /// The match at position `number`: a snapshot and at most 19 moves, each checked by its hash.
    pub async fn position(&self, id: Uuid, number: u32) -> Result<Match, Error> {
        Ok(self.replay(id, MoveRange::for_position(number)).await?.position)
    }

    /// The match at position `number`, with what led there.
    pub async fn frame(&self, id: Uuid, number: u32) -> Result<Frame, Error> {
        self.replay(id, MoveRange::for_frame(number)).await
    }

    /// What led from position `after` to position `to`.
    pub async fn played(&self, id: Uuid, after: u32, to: u32) -> Result<Vec<MadeAction>, Error> {
        let header = self.header(id).await?;
        let (rules, mut made) = (self.rules(&header).await?, Vec::new());
        for after in (after..to).step_by(PAGE as usize) {
            let range = MoveRange { to: to.min(after + PAGE), ..MoveRange::for_position(after) };
            let turn = self.long_read().await?;
            let (actions, _) = split(read::entries(&self.pool, id, range.from..=range.to).await?);
            drop(turn);
            let (rules, header) = (rules.clone(), header.clone());
            let replay = move || range.actions_after(after, &rules, &header, &actions);
            made.extend(compute(replay).await??);
        }
        Ok(made)
    }

    /// The last turn that any of `seats` has had, if a move of theirs stands.
    pub async fn last_turn(&self, id: Uuid, seats: Seats) -> Result<Option<LastTurn>, Error> {
        let Some(run) = self.record(id).await?.last_run(seats) else { return Ok(None) };
        let start = self.position(id, run.start).await?;
        compute(move || run.last_turn(start)).await?.map(Some)
    }

    /// The latest state of a match. To write on from it, raise the fence first.
    pub async fn resume(&self, id: Uuid) -> Result<Resumed, Error> {
        let header = self.header(id).await?;
        let rules = self.rules(&header).await?;
        let length = read::length(&self.pool, id).await?;
        let numbers = length.saturating_sub(RECENT_MOVES - 1)..=length + 1;
        let (mut recent, ending) = split(read::entries(&self.pool, id, numbers).await?);
        // Entry `length + 1` was read in case it is the ending. It may be a move made meanwhile.
        recent.retain(|stored| stored.number <= length);
        let mut last_moves = last_moves(header.seats.len(), &recent);
        for (seat, (last, occupant)) in last_moves.iter_mut().zip(&header.seats).enumerate() {
            let is_person = occupant.person().is_some();
            if length > RECENT_MOVES && last.is_none_or(|last| is_person && last.by_player == 0) {
                *last = read::last_own(&self.pool, id, seat, length).await?;
            }
        }
        let moves_before = header.origin.as_ref().map_or(0, |origin| origin.moves);
        let replay = move || Resumed::replay(&rules, header, recent, last_moves, ending);
        let mut resumed = compute(replay).await??;
        // Only a takeback leaves fewer moves than entries, so no other match is read in full.
        if resumed.frame.position.moves_made() < moves_before + length {
            resumed.undoable = read::undoable(&self.pool, id, length).await?;
        }
        Ok(resumed)
    }

    async fn long_read(&self) -> Result<Permit, Error> {
        self.long_reads.acquire(Payer::current()).await.map_err(|_| Error::Busy)
    }

    async fn replay(&self, id: Uuid, range: MoveRange) -> Result<Frame, Error> {
        let header = self.header(id).await?;
        let rules = self.rules(&header).await?;
        let length = read::length(&self.pool, id).await?;
        if range.to > length {
            return Err(Error::PastTheEnd { asked: range.to, moves: length });
        }
        let entries = read::entries(&self.pool, id, range.from..=range.to).await?;
        let (actions, _) = split(entries);
        compute(move || range.replay(&rules, &header, &actions)).await?
    }
}

/// Runs a game's code in the caller's share of the cores, where a panic costs only this call.
async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
    parlour_cpu::run(work).await.map_err(|error| match error {
        parlour_cpu::Error::Busy(_) => Error::Busy,
        parlour_cpu::Error::Panicked(_) => Error::GameFailed,
        parlour_cpu::Error::Stopped => Error::ReplayStopped,
    })
}
