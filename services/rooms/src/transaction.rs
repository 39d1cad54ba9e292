//! How this service's short transactions begin.

use sqlx::{PgPool, PgTransaction};

/// A frozen process must lose its locks before its lease, or they would hold up the takeover.
/// Every row is found by its key, under a plan that is made once, however small the tables are then.
const BEGIN: &str = "begin;
                     set local idle_in_transaction_session_timeout = '3s';
                     set local plan_cache_mode = force_generic_plan;
                     set local enable_seqscan = off;
                     set local enable_hashjoin = off;
                     set local enable_mergejoin = off;
                     set local jit = off";

pub(crate) async fn begin(pool: &PgPool) -> sqlx::Result<PgTransaction<'static>> {
    pool.begin_with(BEGIN).await
}
