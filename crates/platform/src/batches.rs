//! Lets many callers share one visit to Postgres, which costs far more than a row does.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

/// When this many jobs are waiting, further callers wait for a place.
const QUEUE_LENGTH: usize = 4096;
const BATCH_LENGTH: usize = 256;

/// A handle on a task that does jobs in batches, one batch at a time. It ends with the last handle.
///
/// ```
/// # use std::time::Duration;
/// # #[tokio::main] async fn main() {
/// let double = |numbers: Vec<u32>| async move { numbers.iter().map(|n| 2 * n).collect() };
/// let batches = parlour_platform::Batches::spawn(Duration::from_millis(5), double);
/// assert_eq!(tokio::join!(batches.submit(1), batches.submit(4)), (Some(2), Some(8)));
/// # }
/// ```
pub struct Batches<Job, Answer>(mpsc::Sender<(Job, oneshot::Sender<Answer>)>);

impl<Job: Send + 'static, Answer: Send + 'static> Batches<Job, Answer> {
    /// `work` answers its jobs in their order. A job that comes after a lull is done at once, but
    /// batches begin at least `spacing` apart, so that under load jobs gather.
    pub fn spawn<Work>(spacing: Duration, work: impl Fn(Vec<Job>) -> Work + Send + 'static) -> Self
    where
        Work: Future<Output = Vec<Answer>> + Send + 'static,
    {
        let (queue, mut waiting) = mpsc::channel::<(Job, oneshot::Sender<Answer>)>(QUEUE_LENGTH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, BATCH_LENGTH).await > 0 {
                let next_turn = Instant::now() + spacing;
                let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
                let (jobs, replies): (Vec<_>, Vec<_>) = wanted.unzip();
                // A task of its own, so that a panic costs only this batch.
                let answers = tokio::spawn(work(jobs)).await.unwrap_or_default();
                for (reply, answer) in replies.into_iter().zip(answers) {
                    let _ = reply.send(answer);
                }
                if Instant::now() < next_turn {
                    sleep_until(next_turn).await;
                }
            }
        });
        Self(queue)
    }

    /// `None` if its batch gave no answer. A job that is given up before its turn is not done.
    pub async fn submit(&self, job: Job) -> Option<Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.send((job, reply)).await.ok()?;
        answer.await.ok()
    }
}

impl<Job, Answer> Clone for Batches<Job, Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
