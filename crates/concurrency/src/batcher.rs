//! Group commit: many callers share one round trip to Postgres, which costs far more than a row.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

/// When this many requests are waiting, further callers wait for a place.
const QUEUE_LENGTH: usize = 4096;
const USUAL_BATCH_LENGTH: usize = 256;

/// Submits requests to a task that answers them in batches. The task ends with the last clone.
///
/// ```
/// # use std::time::Duration;
/// # #[tokio::main] async fn main() {
/// let double = |numbers: Vec<u32>| async move { numbers.iter().map(|n| 2 * n).collect() };
/// let batcher = parlour_concurrency::Batcher::spawn(Duration::from_millis(5), double);
/// assert_eq!(tokio::join!(batcher.submit(1), batcher.submit(4)), (Some(2), Some(8)));
/// # }
/// ```
#[derive(Debug)]
pub struct Batcher<Request, Answer>(mpsc::Sender<(Request, Reply<Answer>)>);

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// Hands one batch at a time to `work`, which answers the requests in their order.
    pub fn spawn<F>(spacing: Duration, work: impl Fn(Vec<Request>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Vec<Answer>> + Send + 'static,
    {
        let (batcher, mut batches) = Self::channel(spacing, USUAL_BATCH_LENGTH);
        tokio::spawn(async move {
            while let Some((requests, replies)) = batches.next().await {
                // A task of its own, so that a panic costs only this batch.
                let answers = tokio::spawn(work(requests)).await.unwrap_or_default();
                replies.into_iter().zip(answers).for_each(|(reply, answer)| reply.send(answer));
            }
        });
        batcher
    }

    /// Both ends, for a task that keeps state between batches or answers some requests early.
    pub fn channel(spacing: Duration, max_length: usize) -> (Self, Batches<Request, Answer>) {
        let (sender, queue) = mpsc::channel(QUEUE_LENGTH);
        (Self(sender), Batches { queue, spacing, max_length, not_before: None })
    }

    /// `None` if its batch gave no answer. A request whose caller gives up in time is left out.
    pub async fn submit(&self, request: Request) -> Option<Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.send((request, Reply(reply))).await.ok()?;
        answer.await.ok()
    }

    /// A function that counts the waiting requests, and does not keep the task alive.
    pub fn queue_depth(&self) -> impl Fn() -> Option<usize> + use<Request, Answer> {
        let queue = self.0.downgrade();
        move || queue.upgrade().map(|queue| queue.max_capacity() - queue.capacity())
    }
}

impl<Request, Answer> Clone for Batcher<Request, Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The receiving end of a [`Batcher`]. A request that comes after a lull is taken at once, but
/// batches begin at least `spacing` apart, so that under load requests gather.
pub struct Batches<Request, Answer> {
    queue: mpsc::Receiver<(Request, Reply<Answer>)>,
    spacing: Duration,
    max_length: usize,
    not_before: Option<Instant>,
}

impl<Request, Answer> Batches<Request, Answer> {
    /// The next requests and a reply for each, or `None` once every [`Batcher`] is gone.
    pub async fn next(&mut self) -> Option<(Vec<Request>, Vec<Reply<Answer>>)> {
        // Even a sleep that is over waits for the timer's next tick.
        if let Some(start) = self.not_before.filter(|&start| Instant::now() < start) {
            sleep_until(start).await;
        }
        let mut batch = Vec::new();
        if self.queue.recv_many(&mut batch, self.max_length).await == 0 {
            return None;
        }
        self.not_before = Some(Instant::now() + self.spacing);
        // After an outage, requests that nobody waits for would only delay the others.
        Some(batch.into_iter().filter(|(_, Reply(reply))| !reply.is_closed()).unzip())
    }
}

/// The way back to one request's caller.
#[derive(Debug)]
pub struct Reply<Answer>(oneshot::Sender<Answer>);

impl<Answer> Reply<Answer> {
    /// Answers the caller, unless it has stopped waiting.
    pub fn send(self, answer: Answer) {
        let _ = self.0.send(answer);
    }
}
