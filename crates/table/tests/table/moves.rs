use parlour_table::{Command, MoveRequest, Mover, Refusal, Settings};
use uuid::Uuid;

use crate::harness::Host;

#[test]
fn a_repeated_move_succeeds_and_is_made_once() {
    let (mut host, [ann, ben]) = Host::playing("lawine", Settings::default());
    host.answer(ann, 0, "b2").unwrap();
    host.answer(ann, 0, "B2").unwrap();
    host.answer(ben, 1, "c3").unwrap();
    host.restart_after(5);
    host.answer(ann, 0, "b2").unwrap();
    assert_eq!(host.stored_moves(), 2);
}

#[test]
fn the_winning_move_can_be_repeated_after_the_end() {
    let (mut host, people) = Host::playing::<2>("connectfour", Settings::default());
    host.play_all(&people, "1 2 1 2 1 2 1");
    assert_eq!(host.answer(people[0], 6, "1"), Ok(()));
    assert_eq!(host.answer(people[1], 7, "2"), Err(Refusal::NotPlaying));
}

#[test]
fn a_move_for_another_position_or_match_is_refused() {
    let (mut host, [ann, ben]) = Host::playing("connectfour", Settings::default());
    host.play(ann, "4").unwrap();
    let stale = |answered| Err(Refusal::StalePosition { answered, current: 1 });
    assert_eq!(host.answer(ann, 0, "3"), stale(0));
    assert_eq!(host.answer(ben, 0, "4"), stale(0), "only its maker can repeat a move");
    assert_eq!(host.answer(ben, u32::MAX, "4"), stale(u32::MAX));

    let request = MoveRequest { match_id: Some(Uuid::nil()), position: 1, text: "4".into() };
    assert_eq!(host.send(ben, Command::Move(request)), Err(Refusal::OtherMatch));
}

#[test]
fn the_server_referees() {
    let (mut host, ann) = Host::open("lawine", 2, Settings::default());
    assert_eq!(host.play(ann, "a1"), Err(Refusal::NotPlaying));
    let ben = host.join("Ben").unwrap();
    host.send(ann, Command::Start).unwrap();
    assert_eq!(host.play(ben, "a1"), Err(Refusal::NotYourTurn(0)));
    host.play(ann, "a1").unwrap();
    for text in ["a1", "z9", ""] {
        assert!(matches!(host.play(ben, text), Err(Refusal::IllegalMove(_))), "{text}");
    }
    assert_eq!(host.stored_moves(), 1);
}

#[test]
fn a_bot_answers_after_its_pause() {
    let (mut host, ann) = Host::open("lawine", 2, Settings::default());
    host.send(ann, Command::Start).unwrap();
    host.play(ann, "a1").unwrap();
    assert_eq!(host.position(), 1);
    host.wait(1);
    assert_eq!((host.position(), host.last_mover()), (2, Some(Mover::Bot)));
}

#[test]
fn a_bot_thinks_once_and_a_failed_bot_abandons_only_its_match() {
    let (mut host, ann) = Host::open("lawine", 2, Settings::default());
    host.held_thoughts = Some(Vec::new());
    host.send(ann, Command::Start).unwrap();
    host.play(ann, "a1").unwrap();
    host.wait(60);
    let thoughts = host.held_thoughts.take().unwrap();
    assert_eq!(thoughts.len(), 1);

    host.table.thought(thoughts[0].id, None, host.now);
    host.work();
    assert_eq!(host.stored_ending(), Some(parlour_table::EndReason::Abandoned));
    host.send(ann, Command::RequestRematch).unwrap();
    assert_eq!(host.spectate().to_move, Some(0));
}
