//! Someone with the power to drop the guards changes the rows, and is found out.

use parlour_journal::FaultKind::{self, *};
use parlour_journal::{EndReason, Error, Fault};

use crate::fixture::{Fixture, Room};

async fn unguarded() -> Fixture {
    let fixture = Fixture::start().await;
    let drop_guards = "alter table rooms.entries disable trigger user;
                       alter table rooms.matches disable trigger user";
    fixture.sql(drop_guards).await.unwrap();
    fixture
}

/// Runs a change that ends in a `where` clause, on one match's entries.
async fn tamper(fixture: &Fixture, room: &Room, change: &str) {
    fixture.sql(format!("{change} and match_id = '{}'", room.id)).await.unwrap();
}

fn set(columns: &str, number: u32) -> String {
    format!("update rooms.entries as this set {columns} where number = {number}")
}

fn delete(number: u32) -> String {
    format!("delete from rooms.entries where number = {number}")
}

fn snapshot_of(number: u32) -> String {
    format!(
        "snapshot = (select snapshot from rooms.entries
                     where match_id = this.match_id and number = {number})"
    )
}

async fn assert_found(fixture: &Fixture, room: &Room, number: u32, kind: FaultKind) {
    let verification = fixture.journal.verify(room.id).await.unwrap();
    assert_eq!(verification.fault, Some(Fault { number, kind }));
    assert!(!verification.is_verified());
}

#[tokio::test]
async fn the_first_move_that_differs_is_named_by_verifying_and_by_reading() {
    let fixture = unguarded().await;
    let honest = fixture.lawine(45).await;
    let (before, (played, _)) = (&honest.history[25].1, &honest.history[26]);
    let other = before.legal_moves().into_iter().find(|text| *text != played.text).unwrap();
    let occupied = &honest.history[25].0.text;
    assert!(!before.legal_moves().contains(occupied));

    for (change, number, kind) in [
        (set("hash = hash # 1", 27), 27, Hash),
        (set(&format!("move = '{other}'"), 27), 27, OtherMove),
        (set(&format!("move = '{occupied}'"), 27), 27, IllegalMove),
        (set("move = 'nonsense'", 27), 27, IllegalMove),
        (set("seat = 1 - seat", 27), 27, WrongSeat),
        (set("chance = '6'", 27), 27, Chance),
        (delete(27), 27, Gap),
        (delete(20), 20, Gap),
        (set(&snapshot_of(40), 20), 20, SnapshotSwapped),
        (set("snapshot = '[]'", 20), 20, SnapshotSwapped),
        (set("snapshot = null", 20), 20, SnapshotMissing),
    ] {
        let room = fixture.lawine(45).await;
        tamper(&fixture, &room, &change).await;
        tamper(&fixture, &room, &set("hash = 0", 44)).await;

        assert_found(&fixture, &room, number, kind).await;
        let read = fixture.journal.position(room.id, 39).await.unwrap_err();
        assert!(matches!(read, Error::Damaged(fault) if fault == Fault { number, kind }), "{read}");
    }
}

#[tokio::test]
async fn a_position_needs_nothing_before_its_snapshot() {
    let fixture = unguarded().await;
    let room = fixture.lawine(59).await;
    tamper(&fixture, &room, "delete from rooms.entries where number < 40").await;

    for number in [40, 59] {
        let position = fixture.journal.position(room.id, number).await.unwrap();
        assert_eq!(position.hash(), room.history[number as usize - 1].1.hash());
    }
    assert_found(&fixture, &room, 1, Gap).await;
}

#[tokio::test]
async fn a_wrong_ending_is_found() {
    let fixture = unguarded().await;
    let repeat_a_move = "insert into rooms.entries (match_id, number, seat, hash, move, mover)
                         select match_id, 24, seat, hash, move, mover from rooms.entries
                         where number = 1";
    for (change, number, kind) in [
        (set("scores = '{1, 0}'", 23), 23, WrongResult),
        (set("reason = 'abandoned', scores = '{}'", 23), 23, WrongResult),
        (set("reason = 'resigned', scores = '{1, 0}', resigned = '{1}'", 23), 23, WrongResult),
        (set(&snapshot_of(20), 23), 23, SnapshotSwapped),
        (set("snapshot = null", 23), 23, SnapshotMissing),
        (delete(23), 23, EndingMissing),
        (delete(22), 22, Gap),
        (repeat_a_move.to_owned(), 24, AfterEnding),
    ] {
        let mut room = fixture.dice(21).await;
        let last = room.play("stop");
        fixture.append(&room, last).await.unwrap();
        tamper(&fixture, &room, &change).await;
        assert_found(&fixture, &room, number, kind).await;
    }

    let room = fixture.dice(2).await;
    fixture.append(&room, vec![room.ending(EndReason::Resigned, &[0])]).await.unwrap();
    tamper(&fixture, &room, &set("scores = '{1, 0}'", 3)).await;
    assert_found(&fixture, &room, 3, WrongResult).await;
}

#[tokio::test]
async fn changed_chance_is_found_and_the_words_give_nothing_away() {
    let fixture = unguarded().await;
    for (change, kind) in [("chance = '7'", Hash), ("chance = null", Chance)] {
        let room = fixture.dice(5).await;
        tamper(&fixture, &room, &set(change, 2)).await;
        assert_found(&fixture, &room, 2, kind).await;
    }

    let room = fixture.dice(5).await;
    fixture.sql("update rooms.matches set seed = seed + 1").await.unwrap();
    let error = fixture.journal.resume(room.id).await.unwrap_err();
    let words = "the journal is damaged: move 1: its hash differs from the replay's";
    assert_eq!(error.to_string(), words);
}
