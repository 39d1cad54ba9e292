use futures_util::future::join_all;
use parlour_journal::{AppendError, EndReason, EntryKind, Error, Fence, Header, Journal};

use crate::fixture::{Fixture, catalog, new_id};

#[tokio::test]
async fn a_header_is_opened_once_and_with_its_transaction() {
    let fixture = Fixture::start().await;
    let (journal, header) = (&fixture.journal, fixture.dice(0).await.header);
    let mut transaction = fixture.pool.begin().await.unwrap();

    journal.open(&mut transaction, &header).await.unwrap();
    let other_seed = Header { seed: 1, ..header.clone() };
    assert!(matches!(journal.open(&mut transaction, &other_seed).await, Err(Error::IdTaken(_))));
    let no_seats = Header { id: new_id(), seats: Vec::new(), ..header.clone() };
    assert!(matches!(journal.open(&mut transaction, &no_seats).await, Err(Error::Rules(_))));
    let undone = Header { id: new_id(), ..header.clone() };
    journal.open(&mut transaction, &undone).await.unwrap();
    transaction.rollback().await.unwrap();

    assert_eq!(journal.header(header.id).await.unwrap().header, header);
    assert!(matches!(journal.header(undone.id).await, Err(Error::NotFound(_))));
}

#[tokio::test]
async fn of_eight_writers_of_one_move_exactly_one_succeeds() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let mut fences = Vec::new();
    for _ in 0..8 {
        fences.push(Fence::raise(&fixture.pool, new_id()).await.unwrap());
    }
    let in_one_batch = vec![fixture.journal.clone(); 8];
    let apart = (0..8).map(|_| Journal::new(fixture.pool.clone(), catalog())).collect();

    for journals in [in_one_batch, apart] {
        let entries = room.play("roll");
        let writers = journals.iter().zip(&fences);
        let results = join_all(writers.map(|(j, &fence)| j.append(fence, entries.clone()))).await;
        let conflicts = results.iter().filter(|r| matches!(r, Err(AppendError::Conflict)));
        assert_eq!((results.iter().flatten().count(), conflicts.count()), (1, 7), "{results:?}");
    }
    assert_eq!(fixture.stored_moves(&room).await, ["roll", "roll"]);
}

#[tokio::test]
async fn the_same_rows_again_are_a_success_and_other_rows_a_conflict() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(19).await;
    let other = room.clone().play("stop");
    let mut entries = room.play("roll");
    fixture.append(&room, entries.clone()).await.unwrap();
    fixture.append(&room, entries.clone()).await.unwrap();
    assert!(matches!(fixture.append(&room, other).await, Err(AppendError::Conflict)));

    entries.push(room.ending(EndReason::Resigned, &[1]));
    fixture.append(&room, entries.clone()).await.unwrap();
    fixture.append(&room, entries).await.unwrap();
    let other = vec![room.ending(EndReason::Resigned, &[0])];
    assert!(matches!(fixture.append(&room, other).await, Err(AppendError::Conflict)));

    let record = fixture.journal.record(room.id).await.unwrap();
    assert_eq!((record.actions.len(), &record.ending.unwrap().scores), (20, &vec![1.0, 0.0]));
}

#[tokio::test]
async fn entries_that_can_never_be_stored_are_a_conflict_and_none_of_them_is_kept() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(2).await;
    let good = room.clone().play("stop");
    let (mut gap, mut huge, mut nul, mut not_json) =
        (good.clone(), good.clone(), good.clone(), good.clone());
    gap[1].number += 1;
    huge[1].number = u32::MAX;
    let EntryKind::Move(made) = &mut nul[0].kind else { panic!("not a move") };
    made.text.push('\0');
    let EntryKind::Ending(ending) = &mut not_json[1].kind else { panic!("not an ending") };
    ending.snapshot.push('}');

    for bad in [gap, huge, nul, not_json] {
        let result = fixture.append(&room, bad).await;
        assert!(matches!(result, Err(AppendError::Conflict)), "{result:?}");
        assert_eq!(fixture.stored_moves(&room).await.len(), 2);
    }
    fixture.append(&room, good).await.unwrap();
}

/// The test's runtime has one thread, so all its appends are queued before the first is sent.
#[tokio::test]
async fn many_rooms_share_a_commit() {
    let fixture = Fixture::start().await;
    let mut rooms = join_all((0..30).map(|_| fixture.dice(0))).await;
    let appends =
        rooms.iter_mut().map(|room| fixture.journal.append(room.fence, room.play("stop")));
    assert!(join_all(appends).await.iter().all(Result::is_ok));

    let count = sqlx::query_as("select count(*), count(distinct xmin::text) from rooms.entries");
    let (entries, commits): (i64, i64) = count.fetch_one(&fixture.pool).await.unwrap();
    assert_eq!((entries, commits), (60, 1));
}

#[tokio::test]
async fn one_rooms_trouble_does_not_fail_its_batch() {
    let fixture = Fixture::start().await;
    let mut rooms = join_all((0..5).map(|_| fixture.dice(1))).await;
    fixture.append(&rooms[1], rooms[1].clone().play("stop")).await.unwrap();
    Fence::raise(&fixture.pool, rooms[3].fence.id).await.unwrap();

    let appends =
        rooms.iter_mut().map(|room| fixture.journal.append(room.fence, room.play("roll")));
    let results = join_all(appends).await;

    use AppendError::{Conflict, Fenced};
    assert!(matches!(results[..], [Ok(()), Err(Conflict), Ok(()), Err(Fenced), Ok(())]));
    let stored = join_all(rooms.iter().map(|room| fixture.stored_moves(room))).await;
    let stored: Vec<_> = stored.iter().map(|moves| moves.join(" ")).collect();
    assert_eq!(stored, ["roll roll", "roll stop", "roll roll", "roll", "roll roll"]);
}
