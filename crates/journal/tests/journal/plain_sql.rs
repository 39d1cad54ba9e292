//! The tables defend themselves against a client that doesn't use this crate.

use futures_util::future::join_all;
use parlour_journal::EndReason;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use crate::fixture::{Fixture, new_id};

fn insert_move(id: Uuid, number: i32, snapshot: &str) -> String {
    format!(
        "insert into rooms.entries (match_id, number, seat, hash, move, mover, snapshot)
         values ('{id}', {number}, 0, 0, 'roll', 'player', {snapshot})"
    )
}

fn insert_ending(id: Uuid, number: i32, snapshot: &str) -> String {
    format!(
        "insert into rooms.entries (match_id, number, reason, scores, resigned, snapshot)
         values ('{id}', {number}, 'abandoned', '{{}}', '{{}}', {snapshot})"
    )
}

#[track_caller]
fn broken_rule<T: std::fmt::Debug>(result: sqlx::Result<T>) -> String {
    result.unwrap_err().as_database_error().unwrap().constraint().unwrap().to_owned()
}

#[tokio::test]
async fn nothing_can_be_updated_deleted_or_truncated() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(25).await;
    let before = fixture.journal.record(room.id).await.unwrap();
    let overwrite = " on conflict (match_id, number) do update set move = 'stop'";

    for attempt in [
        "update rooms.entries set move = 'stop' where number = 3",
        "update rooms.entries set snapshot = '{}' where number = 20",
        "update rooms.matches set seed = 1",
        "delete from rooms.entries where number = 25",
        "delete from rooms.matches",
        "with gone as (delete from rooms.entries returning 1) select from gone",
        "truncate rooms.entries",
        "truncate rooms.matches cascade",
        &(insert_move(room.id, 3, "null") + overwrite),
    ] {
        let error = fixture.sql(attempt).await.unwrap_err().to_string();
        assert!(error.contains("the journal is append-only"), "{attempt}: {error}");
    }
    assert_eq!(fixture.journal.record(room.id).await.unwrap(), before);
}

#[tokio::test]
async fn an_entry_needs_its_predecessor_and_its_shape() {
    let fixture = Fixture::start().await;
    let (short, long) = (fixture.dice(3).await.id, fixture.dice(19).await.id);
    let closed = fixture.dice(18).await;
    fixture.append(&closed, vec![closed.ending(EndReason::Resigned, &[0])]).await.unwrap();

    for (attempt, rule) in [
        (insert_move(short, 5, "null"), "entries_order"),
        (insert_ending(short, 5, "'{}'"), "entries_order"),
        (insert_move(new_id(), 1, "null"), "entries_order"),
        (insert_move(closed.id, 20, "'{}'"), "entries_order"),
        (insert_ending(closed.id, 20, "'{}'"), "entries_order"),
        (insert_move(closed.id, 19, "null"), "entries_pkey"),
        (insert_move(short, 0, "null"), "entries_shape"),
        (insert_move(short, 4, "'{}'"), "entries_shape"),
        (insert_move(long, 20, "null"), "entries_shape"),
        (insert_ending(short, 4, "null"), "entries_shape"),
        (insert_move(short, 4, "null").replace("'player'", "null"), "entries_shape"),
    ] {
        assert_eq!(broken_rule(fixture.sql(&attempt).await), rule, "{attempt}");
    }
    fixture.sql(insert_move(short, 4, "null")).await.unwrap();
    fixture.sql(insert_move(long, 20, "'{}'")).await.unwrap();
}

#[tokio::test]
async fn of_eight_writers_of_one_move_exactly_one_succeeds() {
    let fixture = Fixture::start().await;
    let id = fixture.dice(0).await.id;
    for number in 1..=5 {
        let writers = (0..8).map(|_| fixture.sql(insert_move(id, number, "null")));
        let refused: Vec<_> = join_all(writers).await.into_iter().filter(Result::is_err).collect();
        assert_eq!(refused.into_iter().map(broken_rule).collect::<Vec<_>>(), ["entries_pkey"; 7]);
    }
}

#[tokio::test]
async fn no_move_races_past_an_ending() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(3).await;
    let mut closing = fixture.pool.begin().await.unwrap();
    let ending = AssertSqlSafe(insert_ending(room.id, 4, "'{}'"));
    sqlx::raw_sql(ending).execute(&mut *closing).await.unwrap();

    assert_eq!(broken_rule(fixture.sql(insert_move(room.id, 5, "null")).await), "entries_order");
    let (rival, ()) = tokio::join!(fixture.sql(insert_move(room.id, 4, "null")), async {
        fixture.until_someone_waits().await;
        closing.commit().await.unwrap();
    });
    assert_eq!(broken_rule(rival), "entries_pkey");
    assert_eq!(fixture.stored_moves(&room).await.len(), 3);
}
