//! Group commit: one task gathers the appends of many rooms into one statement.

mod error;
mod statement;
mod telemetry;
mod writer;

use std::io;
use std::time::Duration;

use opentelemetry::Context;
use parlour_concurrency::{Batcher, Batches, Link, is_refusal};
use tokio::time::Instant;

pub use self::error::AppendError;
use self::statement::Mode;
use self::telemetry::Instruments;
use self::writer::{Claimed, Writer};
use crate::{Entry, Fence};

const BATCH_LENGTH: usize = 512;
/// How long a refused batch may take to be retried, before the rest of it is told to come back.
const RETRY_BUDGET: Duration = Duration::from_secs(3);

/// Entries that are stored together or not at all.
#[derive(Debug)]
struct Append {
    fence: Fence,
    entries: Vec<Entry>,
    /// The trace that the commit belongs to, if any.
    caller: Context,
}

type Answer = Result<(), AppendError>;
type Reply = parlour_concurrency::Reply<Answer>;

/// A handle on the task, which ends with the last handle.
#[derive(Clone, Debug)]
pub(crate) struct Appender {
    batcher: Batcher<Append, Answer>,
    claimed: Claimed,
}

impl Appender {
    pub fn spawn(link: Link) -> Self {
        // A commit begins at once. Under load, appends gather while the one before is under way.
        let (batcher, batches) = Batcher::channel(Duration::ZERO, BATCH_LENGTH);
        let (claimed, instruments) = (Claimed::default(), Instruments::new(batcher.queue_depth()));
        let task = Task { link, writer: Writer::new(claimed.clone()), instruments };
        tokio::spawn(task.run(batches));
        Self { batcher, claimed }
    }

    pub async fn append(&self, fence: Fence, entries: Vec<Entry>) -> Answer {
        let append = Append { fence, entries, caller: Context::current() };
        self.batcher.submit(append).await.unwrap_or_else(|| Err(sqlx::Error::WorkerCrashed.into()))
    }

    /// Has a fence checked by itself before anything more is stored under it.
    pub fn forget(&self, fence: Fence) {
        self.claimed.lock().remove(&fence);
    }
}

struct Task {
    link: Link,
    writer: Writer,
    instruments: Instruments,
}

impl Task {
    async fn run(mut self, mut batches: Batches<Append, Answer>) {
        while let Some((appends, replies)) = batches.next().await {
            self.commit(&appends, replies).await;
        }
    }

    async fn commit(&mut self, appends: &[Append], replies: Vec<Reply>) {
        let stored = match self.store(appends, Mode::New).await {
            Ok(stored) => stored,
            Err(error) if is_refusal(&error) => vec![false; appends.len()],
            Err(error) => {
                let error = AppendError::from(error);
                return replies.into_iter().for_each(|reply| reply.send(Err(error.clone())));
            }
        };
        let mut unsettled = Vec::new();
        for ((append, reply), stored) in appends.iter().zip(replies).zip(stored) {
            if stored {
                reply.send(Ok(()));
            } else {
                unsettled.push((append, reply));
            }
        }
        let deadline = Instant::now() + RETRY_BUDGET;
        for (append, reply) in unsettled {
            if Instant::now() < deadline {
                reply.send(self.commit_alone(append).await);
            } else {
                reply.send(Err(timed_out("no time was left to retry").into()));
            }
        }
    }

    async fn commit_alone(&mut self, append: &Append) -> Answer {
        let (alone, fence) = (std::slice::from_ref(append), append.fence);
        let mut stored = self.store(alone, Mode::MaybeSentBefore).await;
        if stored.as_ref().is_err_and(statement::is_duplicate) {
            // The rival may be this writer's own earlier statement, which committed while ours waited.
            stored = self.store(alone, Mode::MaybeSentBefore).await;
        }
        match stored {
            Ok(stored) if stored == [true] => Ok(()),
            Ok(_)
                if self.link.run(async |connection| fence.is_current(connection).await).await? =>
            {
                Err(timed_out("the fence is locked by a takeover that has not committed").into())
            }
            Ok(_) => Err(AppendError::Fenced),
            Err(error) if statement::is_conflict(&error) => {
                tracing::warn!(fence = %fence.id, %error, "the journal refused entries");
                Err(AppendError::Conflict)
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn store(&mut self, appends: &[Append], mode: Mode) -> sqlx::Result<Vec<bool>> {
        let Self { link, writer, instruments } = self;
        let commit = instruments.begin(appends.iter().map(|append| &append.caller));
        let stored =
            link.run(async |connection| writer.store(connection, appends, mode).await).await;
        instruments.end(commit, stored.is_ok());
        stored
    }
}

fn timed_out(what: &'static str) -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, what).into()
}
