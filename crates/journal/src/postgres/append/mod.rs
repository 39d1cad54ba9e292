//! Group commit: one task gathers the appends of many rooms into one statement.

mod error;
mod link;
mod statement;
mod telemetry;

use std::io;
use std::time::Duration;

use opentelemetry::Context;
use parlour_concurrency::{Batcher, Batches};
use sqlx::postgres::PgConnectOptions;
use tokio::time::{Instant, timeout};

pub use self::error::AppendError;
use self::link::Link;
use self::statement::Mode;
use self::telemetry::Instruments;
use crate::{Entry, Fence};

const BATCH_LENGTH: usize = 512;
/// The least time from one statement's start to the next, so that under load appends gather.
/// It is half a frame of a screen.
const SPACING: Duration = Duration::from_millis(8);
/// How long a refused batch may take to be retried, before the rest of it is told to come back.
const RETRY_BUDGET: Duration = Duration::from_secs(3);
/// How long a caller waits for an answer, the queue included.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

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
pub(crate) struct Appender(Batcher<Append, Answer>);

impl Appender {
    pub fn spawn(options: PgConnectOptions) -> Self {
        let (batcher, batches) = Batcher::channel(SPACING, BATCH_LENGTH);
        tokio::spawn(run(Link::new(options, Instruments::new(batcher.queue_depth())), batches));
        Self(batcher)
    }

    pub async fn append(&self, fence: Fence, entries: Vec<Entry>) -> Answer {
        let append = Append { fence, entries, caller: Context::current() };
        match timeout(ANSWER_TIMEOUT, self.0.submit(append)).await {
            Ok(Some(answer)) => answer,
            Ok(None) => Err(sqlx::Error::WorkerCrashed.into()),
            Err(_) => Err(timed_out("no answer in time").into()),
        }
    }
}

async fn run(mut link: Link, mut batches: Batches<Append, Answer>) {
    let mut last_writer = None;
    while let Some((appends, replies)) = batches.next().await {
        commit(&mut link, &appends, replies).await;
        // While one room alone is writing, there is nothing to wait for.
        if appends.iter().all(|append| Some(append.fence) == last_writer) {
            batches.skip_spacing();
        }
        last_writer = appends.last().map(|append| append.fence);
    }
}

async fn commit(link: &mut Link, appends: &[Append], replies: Vec<Reply>) {
    let stored = match link.store(appends, Mode::New).await {
        Ok(stored) => stored,
        Err(sqlx::Error::Database(_)) if link.is_connected() => vec![false; appends.len()],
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
            reply.send(commit_alone(link, append).await);
        } else {
            reply.send(Err(timed_out("no time was left to retry").into()));
        }
    }
}

async fn commit_alone(link: &mut Link, append: &Append) -> Answer {
    let alone = std::slice::from_ref(append);
    let mut stored = link.store(alone, Mode::MaybeSentBefore).await;
    if stored.as_ref().is_err_and(statement::is_duplicate) {
        // The rival may be this writer's own earlier statement, which committed while ours waited.
        stored = link.store(alone, Mode::MaybeSentBefore).await;
    }
    match stored {
        Ok(stored) if stored == [true] => Ok(()),
        Ok(_) if link.is_current(append.fence).await? => {
            Err(timed_out("the fence is locked by a takeover that has not committed").into())
        }
        Ok(_) => Err(AppendError::Fenced),
        Err(error) if statement::is_conflict(&error) => {
            tracing::warn!(fence = %append.fence.id, %error, "the journal refused entries");
            Err(AppendError::Conflict)
        }
        Err(error) => Err(error.into()),
    }
}

fn timed_out(what: &'static str) -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, what).into()
}
