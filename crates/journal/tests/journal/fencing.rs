use futures_util::future::join_all;
use parlour_journal::{AppendError, Fence, FenceError};

use crate::fixture::{Fixture, new_id};

#[tokio::test]
async fn an_old_writer_changes_nothing() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(1).await;
    let (old, entries) = (room.fence, room.play("roll"));
    let new = Fence::raise(&fixture.pool, old.id).await.unwrap();
    assert!(new.epoch > old.epoch);

    assert!(matches!(fixture.journal.append(old, entries.clone()).await, Err(AppendError::Fenced)));
    let mut connection = fixture.pool.acquire().await.unwrap();
    assert!(matches!(old.hold(&mut connection).await, Err(FenceError::Fenced)));
    assert!(matches!(fixture.journal.release(&fixture.pool, old).await, Err(FenceError::Fenced)));
    assert_eq!(fixture.stored_moves(&room).await.len(), 1);

    fixture.journal.append(new, entries).await.unwrap();
}

#[tokio::test]
async fn a_removed_fence_never_holds_again() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let entries = room.play("roll");
    fixture.journal.release(&fixture.pool, room.fence).await.unwrap();
    assert!(matches!(fixture.append(&room, entries.clone()).await, Err(AppendError::Fenced)));

    Fence::raise(&fixture.pool, room.fence.id).await.unwrap();
    assert!(matches!(fixture.append(&room, entries).await, Err(AppendError::Fenced)));
}

#[tokio::test]
async fn of_rival_takeovers_the_highest_epoch_holds() {
    let fixture = Fixture::start().await;
    let id = new_id();
    let fences = join_all((0..8).map(|_| Fence::raise(&fixture.pool, id))).await;
    let mut fences: Vec<_> = fences.into_iter().map(Result::unwrap).collect();
    fences.sort_by_key(|fence| fence.epoch);

    let mut connection = fixture.pool.acquire().await.unwrap();
    fences.pop().unwrap().hold(&mut connection).await.unwrap();
    for beaten in fences {
        assert!(matches!(beaten.hold(&mut connection).await, Err(FenceError::Fenced)));
    }
}

#[tokio::test]
async fn a_takeover_waits_for_a_transaction_that_holds_the_fence() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    let mut transaction = fixture.pool.begin().await.unwrap();
    room.fence.hold(&mut transaction).await.unwrap();
    let entries = room.play("roll");
    fixture.append(&room, entries).await.unwrap();

    let (raised, ()) = tokio::join!(Fence::raise(&fixture.pool, room.fence.id), async {
        fixture.until_someone_waits().await;
        transaction.commit().await.unwrap();
    });
    assert!(raised.unwrap().epoch > room.fence.epoch);
}

#[tokio::test]
async fn a_takeover_sees_the_append_that_was_under_way() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(0).await;
    fixture.stall_commits().await;
    let entries = room.play("roll");

    let (appended, seen) = tokio::join!(fixture.append(&room, entries), async {
        fixture.until_a_commit_stalls().await;
        Fence::raise(&fixture.pool, room.fence.id).await.unwrap();
        fixture.stored_moves(&room).await
    });
    appended.unwrap();
    assert_eq!(seen, ["roll"]);
}

#[tokio::test]
async fn a_takeover_under_way_stops_its_own_room_only() {
    let fixture = Fixture::start().await;
    let (mut taken, mut other) = (fixture.dice(0).await, fixture.dice(0).await);
    let (entries, others) = (taken.play("roll"), other.play("roll"));
    let mut takeover = fixture.pool.begin().await.unwrap();
    Fence::raise(&mut *takeover, taken.fence.id).await.unwrap();

    let results =
        tokio::join!(fixture.append(&taken, entries.clone()), fixture.append(&other, others));
    assert!(matches!(results, (Err(AppendError::Unavailable(_)), Ok(()))), "{results:?}");

    takeover.commit().await.unwrap();
    assert!(matches!(fixture.append(&taken, entries).await, Err(AppendError::Fenced)));
    assert!(fixture.stored_moves(&taken).await.is_empty());
}

#[tokio::test]
async fn a_fence_is_checked_by_itself_only_before_its_first_append_and_after_a_takeover() {
    let fixture = Fixture::start().await;
    let (kept, taken, closed) =
        (fixture.dice(1).await, fixture.dice(1).await, fixture.dice(1).await);
    let checked_in = async || -> String {
        let select = "select xmin::text || ' ' || xmax::text from rooms.fences where id = $1";
        sqlx::query_scalar(select).bind(kept.fence.id).fetch_one(&fixture.pool).await.unwrap()
    };
    let (fence, first) = (kept.fence, checked_in().await);
    let (second, third) = {
        let mut room = kept.clone();
        (room.play("roll"), room.play("roll"))
    };

    fixture.journal.release(&fixture.pool, closed.fence).await.unwrap();
    fixture.journal.append(fence, second).await.unwrap();
    assert_eq!(checked_in().await, first);

    Fence::raise(&fixture.pool, taken.fence.id).await.unwrap();
    fixture.journal.append(fence, third).await.unwrap();
    assert_ne!(checked_in().await, first);
}
