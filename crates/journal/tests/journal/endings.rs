use parlour_journal::EndReason::{Abandoned, MoveLimit, PlayedOut, Resigned};
use parlour_journal::{EndReason, Ending, Verification};

use crate::dice::MOVE_LIMIT;
use crate::fixture::{Fixture, catalog};

#[tokio::test]
async fn every_kind_of_ending_is_scored_stored_and_verified() {
    let fixture = Fixture::start().await;
    let limit = "roll ".repeat(MOVE_LIMIT as usize);
    let check = async |seats, moves: &str, reason, resigned: &[usize], scores: &[f64]| {
        let mut room = fixture.open("dice", seats, "").await;
        let mut entries: Vec<_> =
            moves.split_whitespace().map(|m| room.play(m).remove(0)).collect();
        entries.push(room.ending(reason, resigned));
        fixture.append(&room, entries).await.unwrap();

        let moves = room.game.position();
        let ending = fixture.journal.record(room.id).await.unwrap().ending.unwrap();
        assert_eq!((ending.number, ending.reason), (moves + 1, reason));
        assert_eq!((&ending.resigned[..], &ending.scores[..]), (resigned, scores));
        let verified = Verification { moves, finished: true, fault: None };
        assert_eq!(fixture.journal.verify(room.id).await.unwrap(), verified);
    };

    check(2, "roll stop", PlayedOut, &[], &[0.0, 1.0]).await;
    check(3, "roll roll stop", PlayedOut, &[2, 0], &[0.0, 1.0, 0.0]).await;
    check(2, "", Resigned, &[0], &[0.0, 1.0]).await;
    check(2, "roll roll", Resigned, &[1], &[1.0, 0.0]).await;
    check(1, "roll", Resigned, &[0], &[0.0]).await;
    check(3, &limit, MoveLimit, &[], &[1.0 / 3.0; 3]).await;
    check(3, &limit, MoveLimit, &[1], &[0.5, 0.0, 0.5]).await;
    check(3, "roll", Resigned, &[0, 2], &[0.0, 1.0, 0.0]).await;
    check(4, "roll", Abandoned, &[3], &[]).await;
}

#[test]
fn an_ending_must_suit_the_position() {
    let refused = |seats, moves: &str, reason: EndReason, resigned: &[usize]| {
        let mut game = catalog().game("dice").unwrap().rules(seats, "").unwrap().start(0);
        moves.split_whitespace().for_each(|text| drop(game.play(text).unwrap()));
        let scores = game.outcome().map_or(vec![0.0, 1.0], |outcome| outcome.scores(seats));
        let scores = if reason == Abandoned { Vec::new() } else { scores };
        !Ending { reason, scores, ..Ending::abandoned(resigned.to_vec()) }.is_possible(&game)
    };

    assert!(!refused(2, "stop", PlayedOut, &[]) && !refused(2, "roll", Resigned, &[0]));
    assert!(!refused(3, "roll roll stop", PlayedOut, &[2]), "0.1.0 stored the game's own scores");
    assert!(refused(2, "roll", Resigned, &[1]));
    assert!(refused(2, "roll", PlayedOut, &[]));
    assert!(refused(2, "roll", MoveLimit, &[]));
    assert!(refused(2, "stop", MoveLimit, &[]));
    assert!(refused(2, "stop", Abandoned, &[]));
    assert!(refused(2, "stop", Resigned, &[0]));
    assert!(refused(2, "stop", PlayedOut, &[0]));
    assert!(refused(2, "roll", Resigned, &[]));
    assert!(refused(2, "roll", Resigned, &[0, 1]));
    assert!(refused(2, "roll", Resigned, &[2]));
    assert!(refused(3, "roll", Resigned, &[0]));
    assert!(refused(3, "stop", PlayedOut, &[1, 1]));
}
