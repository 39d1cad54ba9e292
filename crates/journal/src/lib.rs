//! The append-only match journal in Postgres.
//!
//! A match is a [`Header`] and numbered [`Entry`]s: its moves and takebacks, then its ending. A
//! writer appends under a [`Fence`], which a successor raises to shut it out. Everything else, from
//! one position to a [`Verification`], is replayed from those rows. The tables are in
//! `migrations/rooms`. Without the `postgres` feature there is no I/O, and the caller keeps each
//! [`Record`].
//!
//! ```no_run
//! use parlour_journal::{Entry, Fence, Header, Journal, Mover, Occupant};
//!
//! # async fn example(pool: sqlx::PgPool, id: uuid::Uuid) -> Result<(), Box<dyn std::error::Error>> {
//! let catalog = parlour_catalog::standard();
//! let rules = catalog.game("lawine")?.rules(2, "")?;
//! let journal = Journal::new(pool.clone(), catalog);
//!
//! let header = Header::new(id, &rules, 7, vec![Occupant::Bot("easy".into()); 2]);
//! journal.open(&mut *pool.acquire().await?, &header).await?;
//! let fence = Fence::raise(&pool, id).await?;
//!
//! let mut game = rules.start(header.seed);
//! let played = game.play("a1")?;
//! journal.append(fence, vec![Entry::played(id, &game, &played, Mover::Bot)]).await?;
//! assert!(journal.verify(id).await?.is_verified());
//! # Ok(())
//! # }
//! ```

mod ending;
mod entry;
mod error;
mod fault;
mod header;
mod last_turn;
mod millis;
mod occupant;
mod origin;
mod outline;
#[cfg(feature = "postgres")]
mod postgres;
mod record;
mod replay;
mod reveal;
mod stored;
mod summary;
mod takeback;
mod verify;

pub use ending::{EndReason, Ending};
pub use entry::{
    Action, EndingEntry, Entry, EntryKind, MadeAction, MadeMove, Move, Mover, SNAPSHOT_INTERVAL,
};
pub use error::Error;
pub use fault::{Fault, FaultKind};
pub use header::{Header, StoredHeader};
pub use last_turn::LastTurn;
pub use occupant::{Occupant, PlayerId, StoredPerson};
pub use origin::{Origin, OriginError};
pub use outline::{Outline, Step};
#[cfg(feature = "postgres")]
pub use postgres::{AppendError, Fence, FenceError, HeaderRow, Journal};
pub use record::{LastOwn, RECENT_MOVES, Record, Resumed};
pub use replay::Frame;
pub use stored::Stored;
pub use summary::{Participant, Summary, Verdict};
pub use takeback::{Takeback, TakebackEntry, Undoable};
pub use verify::Verification;
