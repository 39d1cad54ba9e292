//! What is stored about runs beside their rooms and matches, which gives the leaderboards.

mod leaderboard;
mod records;

use parlour_journal::Journal;
use sqlx::PgPool;

pub(crate) use self::leaderboard::{BestRun, Contest};
pub(crate) use self::records::record_result;

pub(crate) struct Runs {
    database: PgPool,
    journal: Journal,
}

impl Runs {
    pub(crate) fn new(database: PgPool, journal: Journal) -> Self {
        Self { database, journal }
    }
}
