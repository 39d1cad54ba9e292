//! Statistics and ratings, which derive from the journal.

mod counting;
mod days;
mod figures;
mod guests;
mod leaderboard;
mod ratings;
mod reading;
mod rows;

use std::sync::Arc;

use parlour_journal::Journal;
use parlour_platform::{Context, Players};
use sqlx::PgPool;
use tokio::sync::Notify;

pub(crate) use self::leaderboard::Standing;
pub(crate) use self::ratings::Rating;
pub(crate) use self::reading::PastMatch;

/// Taken by whatever changes the derived tables, so that no rating is updated from a stale one.
const LOCK: &str = "select pg_advisory_xact_lock(hashtext('rooms.statistics'))";

#[derive(Clone)]
pub(crate) struct Statistics {
    pool: PgPool,
    journal: Journal,
    players: Players,
    work_arrived: Arc<Notify>,
}

impl Statistics {
    /// Starts counting ended matches, and closing ended days, in the background.
    pub(crate) fn start(context: &Context, pool: PgPool, journal: Journal) -> Self {
        let players = context.players.clone();
        let statistics = Self { pool, journal, players, work_arrived: Arc::default() };
        let counter = statistics.clone().keep_counting();
        context.shutdown.spawn_until_stopped(counter);
        statistics.start_closing_days(&context.shutdown);
        statistics
    }

    /// Says that a match has been queued in `rooms.uncounted`, so that it is counted without delay.
    pub(crate) fn wake(&self) {
        self.work_arrived.notify_one();
    }
}
