//! Shuts out a writer that has been replaced and doesn't know it yet.

use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

/// One writer's right to write for `id`, which lasts until the fence is raised again or removed.
///
/// Writes check it under a lock that raising waits for. So once [`Fence::raise`] has committed,
/// every earlier writer's work is either visible or never will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::FromRow)]
pub struct Fence {
    /// What is guarded, such as a room.
    pub id: Uuid,
    /// Greater with every raise. All fences draw from one sequence, so it names one writer.
    pub epoch: i64,
}

/// Why a fence could not be held.
#[derive(Debug, thiserror::Error)]
pub enum FenceError {
    /// It has been raised or removed.
    #[error("another writer has taken over")]
    Fenced,
    /// Postgres failed.
    #[error("cannot check the fence: {0}")]
    Database(#[from] sqlx::Error),
}

impl Fence {
    /// Creates the fence for `id`, or takes it from whoever has it.
    pub async fn raise(executor: impl PgExecutor<'_>, id: Uuid) -> sqlx::Result<Self> {
        // `default` draws again once the row is locked. `excluded.epoch` may be the lower by then.
        let raise = "insert into rooms.fences (id) values ($1)
                     on conflict (id) do update set epoch = default returning epoch";
        let epoch = sqlx::query_scalar(raise).bind(id).fetch_one(executor).await?;
        Ok(Self { id, epoch })
    }

    /// Checks the fence, and keeps it from being raised until `transaction` ends.
    pub async fn hold(self, transaction: &mut PgConnection) -> Result<(), FenceError> {
        sqlx::query("select from rooms.fences where id = $1 and epoch = $2 for share")
            .bind(self.id)
            .bind(self.epoch)
            .fetch_optional(transaction)
            .await?
            .map(drop)
            .ok_or(FenceError::Fenced)
    }

    pub(crate) async fn remove(self, executor: impl PgExecutor<'_>) -> Result<(), FenceError> {
        let remove = sqlx::query("delete from rooms.fences where id = $1 and epoch = $2");
        let removed = remove.bind(self.id).bind(self.epoch).execute(executor).await?;
        if removed.rows_affected() == 1 { Ok(()) } else { Err(FenceError::Fenced) }
    }

    /// Whether it is current as far as committed work goes. This waits for no lock.
    pub(crate) async fn is_current(self, connection: &mut PgConnection) -> sqlx::Result<bool> {
        let find = sqlx::query("select from rooms.fences where id = $1 and epoch = $2");
        Ok(find.bind(self.id).bind(self.epoch).fetch_optional(connection).await?.is_some())
    }
}
