//! What a commit waits for, on a server whose settings the test may change.

use std::time::Duration;

use parlour_postgres::Server;
use sqlx::PgPool;

use crate::fixture::Fixture;

async fn configure(pool: &PgPool, statement: &'static str) {
    sqlx::query(statement).execute(pool).await.unwrap();
    sqlx::query("select pg_reload_conf()").execute(pool).await.unwrap();
    // Backends learn of it by a signal, and the checkpointer passes a standby's name on to them.
    tokio::time::sleep(Duration::from_secs(1)).await;
}

/// Only a synchronous commit waits for a standby, so this also shows that the default is overruled.
#[tokio::test]
async fn while_a_standby_is_away_no_move_is_confirmed_and_backends_do_not_pile_up() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_for_tests(folder.path()).unwrap();
    let fixture = Fixture::on(PgPool::connect(server.url()).await.unwrap()).await;
    configure(&fixture.pool, "alter system set synchronous_commit = off").await;
    let mut moves = Vec::new();
    for _ in 0..4 {
        let mut room = fixture.open("dice", 2, "").await;
        moves.push((room.play("roll"), room));
    }

    configure(&fixture.pool, "alter system set synchronous_standby_names = 'away'").await;
    for (entries, room) in &moves {
        fixture.append(room, entries.clone()).await.unwrap_err();
    }
    let waiting = "select count(*) from pg_stat_activity where wait_event = 'SyncRep'";
    assert_eq!(sqlx::query_scalar::<_, i64>(waiting).fetch_one(&fixture.pool).await.unwrap(), 1);

    configure(&fixture.pool, "alter system reset synchronous_standby_names").await;
    for (entries, room) in moves {
        fixture.append(&room, entries).await.unwrap();
        assert_eq!(fixture.journal.verify(room.id).await.unwrap().moves, 1);
    }
}
