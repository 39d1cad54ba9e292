//! Other services ask for blocks before every match and message, so their questions share a query.

use std::io;
use std::time::Duration;

use parlour_platform::{Batcher, status};
use sqlx::PgPool;
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use crate::store::blocks;

/// The lobby asks one question after another, so questions gather only while a query is under way.
const SPACING: Duration = Duration::ZERO;
/// A connection that has fallen silent must not hold up the batches behind it for ever.
const TIMEOUT: Duration = Duration::from_secs(5);

type Question = (Uuid, Vec<Uuid>);
type Answer = Result<Vec<Uuid>, Status>;

#[derive(Clone)]
pub(crate) struct BlockChecks(Batcher<Question, Answer>);

impl BlockChecks {
    pub(crate) fn start(database: PgPool) -> Self {
        Self(Batcher::spawn(SPACING, move |questions| answer(database.clone(), questions)))
    }

    /// Those of `others` who have blocked `player`, or whom `player` has blocked.
    pub(crate) async fn among(&self, player: Uuid, others: Vec<Uuid>) -> Answer {
        self.0.submit((player, others)).await.unwrap_or_else(|| Err(unanswered()))
    }
}

async fn answer(database: PgPool, questions: Vec<Question>) -> Vec<Answer> {
    let pairs = questions.iter().flat_map(|(me, others)| others.iter().map(|&other| (*me, other)));
    let blocked_pairs =
        match timeout(TIMEOUT, blocks::blocked_pairs(&database, pairs.collect())).await {
            Ok(Ok(blocked_pairs)) => blocked_pairs,
            Ok(Err(error)) => return vec![Err(error.into()); questions.len()],
            Err(_) => return vec![Err(unanswered()); questions.len()],
        };
    let answer = |(me, mut others): Question| {
        others.retain(|&other| blocked_pairs.contains(&(me, other)));
        others.sort_unstable();
        others.dedup();
        Ok(others)
    };
    questions.into_iter().map(answer).collect()
}

fn unanswered() -> Status {
    status::from_database(io::Error::from(io::ErrorKind::TimedOut).into())
}
