//! Postgres refuses, stalls or goes quiet, and sending the same entries again puts it right.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_journal::{AppendError, Journal};
use sqlx::PgPool;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{UnixListener, UnixStream};

use crate::fixture::{Fixture, catalog};

const SOCKET: &str = ".s.PGSQL.5432";

#[track_caller]
fn assert_unavailable(result: Result<(), AppendError>) {
    assert!(matches!(result, Err(AppendError::Unavailable(_))), "{result:?}");
}

/// Passes one connection at a time to Postgres, and hangs up in place of a reply when told to.
async fn relay(listener: UnixListener, postgres: PathBuf, lose_reply: Arc<AtomicBool>) {
    while let Ok((mut client, _)) = listener.accept().await {
        let mut server = UnixStream::connect(&postgres).await.unwrap();
        let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
            (client.split(), server.split());
        let replies = async {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = from_server.read(&mut buffer).await {
                if lose_reply.swap(false, Ordering::SeqCst) {
                    break;
                }
                to_client.write_all(&buffer[..length]).await.unwrap();
            }
        };
        tokio::select! {
            _ = tokio::io::copy(&mut from_client, &mut to_server) => {}
            () = replies => {}
        }
    }
}

#[tokio::test]
async fn after_a_lost_reply_the_same_move_is_found_stored() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let (folder, lose_reply) = (tempfile::tempdir_in("/tmp").unwrap(), Arc::default());
    let direct = fixture.pool.connect_options().as_ref().clone();
    let listener = UnixListener::bind(folder.path().join(SOCKET)).unwrap();
    tokio::spawn(relay(
        listener,
        direct.get_socket().unwrap().join(SOCKET),
        Arc::clone(&lose_reply),
    ));
    let journal = Journal::new(PgPool::connect_lazy_with(direct.socket(&folder)), catalog());
    journal.append(room.fence, room.play("roll")).await.unwrap();

    lose_reply.store(true, Ordering::SeqCst);
    let entries = room.play("stop");
    assert_unavailable(journal.append(room.fence, entries.clone()).await);
    assert_eq!(fixture.stored_moves(&room).await, ["roll", "stop"]);

    journal.append(room.fence, entries).await.unwrap();
    assert_eq!(fixture.stored_moves(&room).await, ["roll", "stop"]);
    assert!(fixture.journal.verify(room.id).await.unwrap().is_verified());
}

#[tokio::test]
async fn a_resend_that_overtakes_its_own_commit_succeeds() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let entries = room.play("roll");
    fixture.stall_commits().await;

    let results = tokio::join!(fixture.append(&room, entries.clone()), async {
        fixture.until_a_commit_stalls().await;
        Journal::new(fixture.pool.clone(), catalog()).append(room.fence, entries.clone()).await
    });
    assert!(matches!(results, (Ok(()), Ok(()))), "{results:?}");
    assert_eq!(fixture.stored_moves(&room).await, ["roll"]);
}

#[tokio::test]
async fn a_commit_that_fails_at_the_last_moment_is_no_success() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let entries = room.play("roll");
    fixture.on_commit("raise disk_full").await;
    assert_unavailable(fixture.append(&room, entries.clone()).await);
    assert!(fixture.stored_moves(&room).await.is_empty());

    fixture.sql("drop function mischief cascade").await.unwrap();
    fixture.append(&room, entries).await.unwrap();
    assert_eq!(fixture.stored_moves(&room).await, ["roll"]);
}

#[tokio::test]
async fn a_locked_table_times_out() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let entries = room.play("roll");
    let mut locker = fixture.pool.begin().await.unwrap();
    sqlx::raw_sql("lock table rooms.entries").execute(&mut *locker).await.unwrap();
    assert_unavailable(fixture.append(&room, entries.clone()).await);

    locker.rollback().await.unwrap();
    fixture.append(&room, entries).await.unwrap();
    assert_eq!(fixture.stored_moves(&room).await, ["roll"]);
}

#[tokio::test]
async fn the_writer_reconnects() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(1).await;
    let entries = room.play("roll");
    let end_its_session = "select pg_terminate_backend(pid, 30000) from pg_stat_activity
                           where datname = current_database() and query like 'with held%'";
    fixture.sql(end_its_session).await.unwrap();

    assert_unavailable(fixture.append(&room, entries.clone()).await);
    fixture.append(&room, entries).await.unwrap();
    assert_eq!(fixture.stored_moves(&room).await.len(), 2);
}
