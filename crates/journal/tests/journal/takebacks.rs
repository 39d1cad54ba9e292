//! A takeback is one more entry, and every way of reading follows it.

use parlour_engine::Seats;
use parlour_journal::{AppendError, EndReason, Entry, Fault, FaultKind, MadeAction, Takeback};

use crate::dice::MOVE_LIMIT;
use crate::fixture::{Fixture, Room};

fn rolls(room: &mut Room, count: u32) -> Vec<Entry> {
    (0..count).flat_map(|_| room.play("roll")).collect()
}

#[tokio::test]
async fn every_position_reads_back_wherever_the_takeback_lies_among_the_snapshots() {
    let fixture = Fixture::start().await;
    for number in [3, 19, 20, 21] {
        let mut room = fixture.dice(number as usize - 1).await;
        let (id, journal) = (room.id, &fixture.journal);
        let turn = journal.last_turn(id, Seats::only((number as usize + 1) % 2)).await.unwrap();
        let takeback @ Takeback { seat, to } = turn.unwrap().takeback;
        assert_eq!(to, number - 3);
        let entry = room.take_back(seat, to);
        for _ in 0..2 {
            fixture.append(&room, vec![entry.clone()]).await.unwrap();
        }
        let told = MadeAction::Takeback(takeback);
        let resumed = journal.resume(id).await.unwrap().frame;
        assert_eq!(resumed.position.offered_at(seat), Some(number));
        assert_eq!(resumed.last.as_ref(), Some(&told));

        let more = rolls(&mut room, 42 - number);
        fixture.append(&room, more).await.unwrap();
        for (at, expected) in (0..).zip(&room.positions) {
            let read = journal.position(id, at).await.unwrap();
            let wanted = (at, expected.moves_made(), expected.hash());
            assert_eq!((read.position(), read.moves_made(), read.hash()), wanted);
        }
        let played = journal.played(id, 0, 42).await.unwrap();
        assert_eq!((played.len(), &played[number as usize - 1]), (42, &told));
        assert!(journal.verify(id).await.unwrap().is_verified());
    }
}

#[tokio::test]
async fn moves_that_were_taken_back_count_for_neither_the_limit_nor_the_outline() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(MOVE_LIMIT as usize - 1).await;
    let mut entries = vec![room.take_back(1, MOVE_LIMIT - 3), room.take_back(1, MOVE_LIMIT - 5)];
    entries.extend(rolls(&mut room, 5));
    fixture.append(&room, entries).await.unwrap();

    assert!(fixture.journal.verify(room.id).await.unwrap().is_verified());
    let record = fixture.journal.record(room.id).await.unwrap();
    assert_eq!(record.ending.as_ref().unwrap().reason, EndReason::MoveLimit);
    let standing = record.standing_moves().into_iter().map(|made| made.number);
    assert!(standing.eq((1..=65).chain(72..=76)));
    let taken_back = (1..).zip(record.taken_back()).filter(|it| it.1).map(|it| it.0);
    assert!(taken_back.eq(66..=69));
    assert_eq!(fixture.journal.outlines(&[room.id]).await.unwrap(), [record.outline().unwrap()]);
}

#[tokio::test]
async fn postgres_refuses_a_takeback_that_undoes_nothing_or_follows_the_ending() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(4).await;
    let refused = async |entry| {
        assert!(matches!(fixture.append(&room, vec![entry]).await, Err(AppendError::Conflict)));
    };
    refused(room.clone().take_back(0, 4)).await;
    fixture.append(&room, vec![room.ending(EndReason::Resigned, &[0])]).await.unwrap();
    refused(room.clone().take_back(0, 2)).await;
    refused(Entry { number: 6, ..room.clone().take_back(0, 2) }).await;
}

#[tokio::test]
async fn a_takeback_that_the_match_does_not_allow_is_found() {
    let fixture = Fixture::start().await;
    let unguard = "alter table rooms.entries disable trigger user;
                   alter table rooms.matches disable trigger user";
    fixture.sql(unguard).await.unwrap();
    let set =
        |columns, number| format!("entries set {columns} where number = {number} and match_id");
    for (change, number, kind) in [
        (set("back_to = 0", 5), 5, FaultKind::Takeback),
        (set("seat = 1", 5), 5, FaultKind::Takeback),
        (set("moves_made = 0", 5), 5, FaultKind::Takeback),
        (set("hash = hash # 1", 5), 5, FaultKind::Takeback),
        (set("snapshot = jsonb_set(snapshot, '{sum}', '99')", 5), 5, FaultKind::SnapshotSwapped),
        (set("moves_made = null", 20), 20, FaultKind::SnapshotSwapped),
        ("matches set rated = true where id".to_owned(), 5, FaultKind::Takeback),
    ] {
        let mut room = fixture.dice(4).await;
        let entries = [vec![room.take_back(0, 2)], rolls(&mut room, 16)].concat();
        fixture.append(&room, entries).await.unwrap();
        fixture.sql(format!("update rooms.{change} = '{}'", room.id)).await.unwrap();
        let found = fixture.journal.verify(room.id).await.unwrap().fault;
        assert_eq!(found, Some(Fault { number, kind }), "{change}");
    }
}
