use parlour_journal::Mover;
use parlour_table::{Command, MoveRequest, Refusal, Settings};
use uuid::Uuid;

use crate::harness::Driver;

#[test]
fn a_repeated_move_succeeds_and_is_made_once() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", Settings::default());
    driver.answer(ann, 0, "b2").unwrap();
    driver.answer(ann, 0, "B2").unwrap();
    driver.answer(ben, 1, "c3").unwrap();
    driver.restart_after(5);
    driver.answer(ann, 0, "b2").unwrap();
    assert_eq!(driver.stored_moves(), 2);
}

#[test]
fn the_winning_move_can_be_repeated_after_the_end() {
    let (mut driver, people) = Driver::playing::<2>("connectfour", Settings::default());
    driver.play_all(&people, "1 2 1 2 1 2 1");
    assert_eq!(driver.answer(people[0], 6, "1"), Ok(()));
    assert_eq!(driver.answer(people[1], 7, "2"), Err(Refusal::NotPlaying));
}

#[test]
fn a_move_for_another_position_or_match_is_refused() {
    let (mut driver, [ann, ben]) = Driver::playing("connectfour", Settings::default());
    driver.play(ann, "4").unwrap();
    let stale = |answered| Err(Refusal::StalePosition { answered, current: 1 });
    assert_eq!(driver.answer(ann, 0, "3"), stale(0));
    assert_eq!(driver.answer(ben, 0, "4"), stale(0), "only its maker can repeat a move");
    assert_eq!(driver.answer(ben, u32::MAX, "4"), stale(u32::MAX));

    let request =
        MoveRequest { match_id: Some(Uuid::nil()), position: 1, seat: None, text: "4".into() };
    assert_eq!(driver.send(ben, Command::Move(request)), Err(Refusal::OtherMatch));
}

#[test]
fn the_server_referees() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    assert_eq!(driver.play(ann, "a1"), Err(Refusal::NotPlaying));
    let ben = driver.join("Ben").unwrap();
    driver.send(ann, Command::Start).unwrap();
    assert_eq!(driver.play(ben, "a1"), Err(Refusal::NotYourTurn(0)));
    driver.play(ann, "a1").unwrap();
    for text in ["a1", "z9", ""] {
        assert!(matches!(driver.play(ben, text), Err(Refusal::IllegalMove(_))), "{text}");
    }
    assert_eq!(driver.stored_moves(), 1);
}

#[test]
fn a_bot_answers_after_its_pause() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    driver.send(ann, Command::Start).unwrap();
    driver.play(ann, "a1").unwrap();
    assert_eq!(driver.position(), 1);
    driver.wait(1);
    assert_eq!((driver.position(), driver.last_mover()), (2, Some(Mover::Bot)));
}

#[test]
fn a_bot_thinks_once_and_a_failed_bot_abandons_only_its_match() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    driver.held_jobs = Some(Vec::new());
    driver.send(ann, Command::Start).unwrap();
    driver.play(ann, "a1").unwrap();
    driver.wait(60);
    let jobs = driver.held_jobs.take().unwrap();
    assert_eq!(jobs.len(), 1);

    driver.table.bot_answered(
        jobs[0].id,
        Err(parlour_engine::Panic::Bug("oops".into())),
        driver.now,
    );
    driver.work();
    assert_eq!(driver.stored_ending(), Some(parlour_journal::EndReason::Abandoned));
    driver.send(ann, Command::RequestRematch).unwrap();
    assert_eq!(driver.spectate().to_move, Some(0));
}
