use std::time::Duration;

use parlour_journal::EndReason;
use parlour_table::{Command, Refusal, Settings, Status};

use crate::harness::{Driver, POLICY, Store, clocked};

const PAUSE_LIMIT: u64 = POLICY.pause_limit.as_secs();

#[test]
fn a_refused_move_pauses_the_table_and_shows_once_it_is_stored() {
    for store in [Store::Refuses, Store::LosesReplies] {
        let (mut driver, [ann, ben]) = Driver::playing("lawine", clocked(30));
        driver.store = store;
        driver.play(ann, "a1").unwrap();
        driver.wait(PAUSE_LIMIT - 5);
        assert_eq!((driver.spectate().status, driver.position()), (Status::Paused, 0));
        assert_eq!(driver.play(ann, "a1"), Err(Refusal::Paused));
        assert_eq!(driver.send(ben, Command::Resign(None)), Err(Refusal::Paused));

        driver.store = Store::Works;
        driver.wait(2);
        assert_eq!((driver.spectate().status, driver.position()), (Status::Playing, 1));
        assert_eq!(driver.answer(ann, 0, "a1"), Ok(()));
        assert_eq!(driver.stored_moves(), 1);
    }
}

#[test]
fn a_rematch_is_told_to_try_again_while_the_end_is_shown_but_not_recorded() {
    let (mut driver, [ann, _]) = Driver::playing("lawine", Settings::default());
    driver.store = Store::Refuses;
    driver.play(ann, "a1").unwrap();
    assert_eq!(driver.send(ann, Command::RequestRematch), Err(Refusal::NotFinished));
    driver.wait(PAUSE_LIMIT + 5);
    assert_eq!(driver.spectate().status, Status::Finished);
    assert_eq!(driver.send(ann, Command::RequestRematch), Err(Refusal::Paused));

    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!(driver.send(ann, Command::RequestRematch), Ok(()));
}

#[test]
fn no_clock_runs_during_a_pause() {
    let (mut driver, [_, ben]) = Driver::playing("lawine", clocked(30));
    driver.wait(20);
    driver.store = Store::Refuses;
    driver.send(ben, Command::RenameSeat { seat: 1, name: "Benny".into() }).unwrap();
    driver.wait(300);
    assert_eq!(driver.names(), ["Ann", "Ben"]);
    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!((driver.names(), driver.position()), (vec!["Ann", "Benny"], 0));
    assert!(driver.spectate().stand_in_after.unwrap() >= Duration::from_secs(8));
}

#[test]
fn a_long_pause_abandons_the_match_without_the_refused_move() {
    let (mut driver, [ann, _]) = Driver::playing("lawine", Settings::default());
    driver.store = Store::Refuses;
    driver.play(ann, "a1").unwrap();
    driver.wait(PAUSE_LIMIT + 2);
    assert_eq!(driver.spectate().status, Status::Finished);
    assert_eq!(driver.spectate().shared.ending.unwrap().reason, EndReason::Abandoned);

    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!((driver.stored_moves(), driver.stored_ending()), (0, Some(EndReason::Abandoned)));
}

#[test]
fn an_abandonment_follows_a_move_that_turns_out_to_be_stored() {
    let (mut driver, [ann, _]) = Driver::playing("lawine", Settings::default());
    driver.store = Store::LosesReplies;
    driver.play(ann, "a1").unwrap();
    driver.store = Store::Refuses;
    driver.wait(PAUSE_LIMIT + 2);

    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!((driver.position(), driver.stored_ending()), (1, Some(EndReason::Abandoned)));
}
