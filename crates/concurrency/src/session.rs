//! What every connection to Postgres is told first.

use sqlx::PgConnection;

/// Makes a new connection's commits durable, whatever the database's default is. A stricter setting
/// stays as it is.
///
/// While commits hang for want of a synchronous standby, the connection only reads. No time-out ends
/// such a wait, so each further write would leave one more backend behind. Whoever keeps
/// connections drops read-only ones, and so finds out when the standby is back.
pub async fn prepare_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    let prepare = "
        select set_config('synchronous_commit',
                          replace(current_setting('synchronous_commit'), 'off', 'on'), false),
               (select set_config('default_transaction_read_only', 'on', false)
                from pg_stat_activity
                where wait_event = 'SyncRep' and datname = current_database()
                  and query_start < now() - interval '2 seconds'
                limit 1)";
    sqlx::query(prepare).persistent(false).execute(connection).await.map(drop)
}
