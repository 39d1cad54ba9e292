//! The lock under which places and challenges change.

use std::collections::BTreeSet;

use sqlx::{PgConnection, PgPool, Postgres, Transaction};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::Result;

/// A transaction that has the whole lobby to itself, across replicas.
pub(crate) struct LobbyLock {
    transaction: Transaction<'static, Postgres>,
    pub(super) now: OffsetDateTime,
    pub(super) places_changed: bool,
    pub(super) changed_challenges: BTreeSet<Uuid>,
}

/// Whose streams have to read again.
pub(crate) struct Changes {
    pub(crate) places: bool,
    pub(crate) offers_of: Vec<Uuid>,
}

impl LobbyLock {
    pub(super) async fn begin(database: &PgPool, now: OffsetDateTime) -> Result<Self> {
        let mut transaction = database.begin().await?;
        let lock = sqlx::query("select pg_advisory_xact_lock(hashtextextended('lobby', 0))");
        lock.execute(&mut *transaction).await?;
        Ok(Self { transaction, now, places_changed: false, changed_challenges: BTreeSet::new() })
    }

    pub(super) fn connection(&mut self) -> &mut PgConnection {
        &mut self.transaction
    }

    pub(super) async fn commit(mut self) -> Result<Changes> {
        let query = "select distinct player_id from lobby.parties where challenge_id = any($1)";
        let query = sqlx::query_scalar(query).bind(Vec::from_iter(&self.changed_challenges));
        let offers_of = query.fetch_all(&mut *self.transaction).await?;
        self.transaction.commit().await?;
        Ok(Changes { places: self.places_changed, offers_of })
    }
}
