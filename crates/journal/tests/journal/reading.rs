use parlour_catalog::Catalog;
use parlour_journal::{EndReason, Error, Journal, LastOwn, MadeAction, MadeMove, Verification};

use crate::dice::Dice;
use crate::fixture::{Fixture, SEED, mover, new_id};

#[tokio::test]
async fn every_position_and_frame_is_the_one_that_was_played() {
    let fixture = Fixture::start().await;
    for room in [fixture.lawine(45).await, fixture.dice(40).await] {
        let start = fixture.journal.frame(room.id, 0).await.unwrap();
        assert_eq!(start.position.hash(), room.game.rules().start(SEED).hash());
        assert_eq!(start.last, None);

        for (number, (played, after)) in (1..).zip(&room.history) {
            let position = fixture.journal.position(room.id, number).await.unwrap();
            assert_eq!(position.position(), number);
            assert_eq!(position.snapshot_json(), after.snapshot_json());
            let frame = fixture.journal.frame(room.id, number).await.unwrap();
            assert_eq!(frame.position.hash(), after.hash());
            let made = MadeMove { played: played.clone(), mover: mover(number) };
            assert_eq!(frame.last, Some(MadeAction::Move(made)));
        }
    }
}

#[tokio::test]
async fn every_game_of_the_catalog_is_stored_and_replayed() {
    let fixture = Fixture::start().await;
    for listing in parlour_catalog::standard().games() {
        let info = listing.info();
        let mut room = fixture.open(info.id, *info.seats.end(), "").await;
        let mut entries = Vec::new();
        while let Some(text) = room.game.legal_moves().first().filter(|_| entries.len() < 45) {
            entries.extend(room.play(text));
        }
        fixture.append(&room, entries).await.unwrap();

        assert_eq!(fixture.journal.verify(room.id).await.unwrap().fault, None, "{}", info.id);
        let last = fixture.journal.position(room.id, room.game.position()).await.unwrap();
        assert_eq!(last.hash(), room.game.hash(), "{}", info.id);
    }
}

#[tokio::test]
async fn a_record_has_the_moves_and_their_times_without_their_snapshots() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(45).await;
    let record = fixture.journal.record(room.id).await.unwrap();

    assert_eq!((record.header.seed, record.actions.len(), record.ending.clone()), (SEED, 45, None));
    for (stored, (played, after)) in record.standing_moves().iter().zip(&room.history) {
        assert_eq!((stored.number, stored.hash), (after.position(), after.hash()));
        assert_eq!((stored.seat, &stored.chance), (played.seat, &played.chance));
        assert!(stored.at > record.header.started_at);
    }
    assert!(record.standing_moves().iter().all(|stored| stored.snapshot.is_none()));
    let running = Verification { moves: 45, finished: false, fault: None };
    assert_eq!(fixture.journal.verify(room.id).await.unwrap(), running);
}

#[tokio::test]
async fn a_match_resumes_at_any_length() {
    let fixture = Fixture::start().await;
    for length in [0, 1, 20, 21, 32, 33, 60] {
        let room = fixture.dice(length).await;
        assert_eq!(fixture.journal.resume(room.id).await.unwrap().ending, None);
        fixture.append(&room, vec![room.ending(EndReason::Abandoned, &[])]).await.unwrap();

        let resumed = fixture.journal.resume(room.id).await.unwrap();
        assert_eq!(resumed.header.header, room.header);
        assert_eq!(resumed.frame.position.hash(), room.game.hash());
        let last = room.history.last().map(|(played, after)| {
            MadeAction::Move(MadeMove { played: played.clone(), mover: mover(after.position()) })
        });
        assert_eq!(resumed.frame.last, last);
        let numbers = resumed.recent.iter().map(|stored| stored.number as usize);
        assert!(numbers.eq((1..=length).skip(length.saturating_sub(32))));
        assert_eq!(resumed.ending.unwrap().reason, EndReason::Abandoned);
    }
}

#[tokio::test]
async fn what_is_not_there_is_a_clear_error() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(3).await;
    fixture.append(&room, vec![room.ending(EndReason::Abandoned, &[])]).await.unwrap();

    let error = fixture.journal.position(room.id, 4).await.unwrap_err();
    assert_eq!(error.to_string(), "there is no position 4: this match has positions 0 to 3");
    let error = fixture.journal.frame(room.id, u32::MAX).await.unwrap_err();
    assert!(matches!(error, Error::PastTheEnd { moves: 3, .. }));
    assert!(matches!(fixture.journal.verify(new_id()).await, Err(Error::NotFound(_))));
}

#[tokio::test]
async fn a_match_under_other_rules_is_listed_but_not_replayed() {
    let fixture = Fixture::start().await;
    let id = fixture.dice(3).await.id;
    let newer = Journal::new(fixture.pool.clone(), Catalog::new().with::<Dice<2>>());

    assert_eq!(newer.record(id).await.unwrap().actions.len(), 3);
    for error in [
        newer.position(id, 1).await.unwrap_err(),
        newer.resume(id).await.unwrap_err(),
        newer.verify(id).await.unwrap_err(),
    ] {
        assert!(matches!(error, Error::Outdated("Dice")), "{error}");
    }
    let keeping = Catalog::new().with::<Dice<2>>().with_former::<Dice<1>>();
    let keeping = Journal::new(fixture.pool.clone(), keeping);
    assert!(keeping.verify(id).await.unwrap().is_verified());
    assert_eq!(keeping.resume(id).await.unwrap().frame.position.rules().info().rules_version, 1);
    let without = Journal::new(fixture.pool.clone(), Catalog::new());
    assert!(matches!(without.verify(id).await, Err(Error::Rules(_))));
}

#[tokio::test]
async fn debug_output_keeps_a_running_matchs_secrets() {
    let fixture = Fixture::start().await;
    let room = fixture.dice(20).await;
    let shown = format!("{:?}", fixture.journal.resume(room.id).await.unwrap());
    assert!(shown.contains("roll"));
    for secret in [&SEED.to_string(), &room.game.hash().to_string(), "next_roll", "chance"] {
        assert!(!shown.contains(secret), "{secret} in {shown}");
    }
}

#[tokio::test]
async fn a_resumed_match_knows_each_seats_last_move_however_long_ago() {
    let fixture = Fixture::start().await;
    let mut room = fixture.dice(1).await;
    let own = |number, bank_ms, by_player| Some(LastOwn { number, bank_ms, by_player });
    assert_eq!(fixture.journal.resume(room.id).await.unwrap().last_moves, [own(1, None, 1), None]);

    let mut entries = vec![room.play("roll").remove(0).with_bank(Some(900))];
    entries.push(room.take_back(0, 0));
    for _ in 0..20 {
        entries.extend(room.play("roll"));
        entries.push(room.take_back(0, room.game.position() - 1));
    }
    fixture.append(&room, entries).await.unwrap();
    let expected = [own(42, None, 40), own(2, Some(900), 0)];
    let resumed = fixture.journal.resume(room.id).await.unwrap();
    assert_eq!(resumed.last_moves, expected);
    assert_eq!((resumed.undoable.movers.len(), resumed.undoable.takebacks), (0, 21));
}
