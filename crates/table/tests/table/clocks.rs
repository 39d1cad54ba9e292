use std::time::Duration;

use parlour_journal::{EndReason, Mover};
use parlour_table::{Command, Refusal, Settings};

use crate::harness::{Driver, POLICY, clocked};

/// Checks that a stand-in makes the next move after exactly `seconds`.
#[track_caller]
fn stand_in_moves_after(driver: &mut Driver, seconds: u64) {
    let before = driver.position();
    assert_eq!(driver.spectate().stand_in_after, Some(Duration::from_secs(seconds)));
    driver.wait(seconds - 1);
    assert_eq!(driver.position(), before);
    driver.wait(1);
    assert_eq!((driver.position(), driver.last_mover()), (before + 1, Some(Mover::StandIn)));
}

#[test]
fn a_stand_in_moves_when_the_time_runs_out_and_the_player_carries_on() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", clocked(30));
    driver.wait(20);
    driver.play(ann, "a1").unwrap();
    stand_in_moves_after(&mut driver, 30);
    driver.play(ann, "a1").unwrap();
    assert!(!driver.view(ben).own.legal_moves.is_empty());
}

#[test]
fn a_stand_in_moves_ten_seconds_after_a_drop_or_as_the_host_chose() {
    for (settings, seconds) in
        [(clocked(60), 10), (Settings { drop_seconds: 25, ..clocked(60) }, 25)]
    {
        let (mut driver, [ann, _]) = Driver::playing("lawine", settings);
        driver.wait(3);
        driver.disconnect(ann);
        stand_in_moves_after(&mut driver, seconds);
    }
}

#[test]
fn whoever_returns_first_moves_themselves_even_while_the_stand_in_thinks() {
    let (mut driver, [ann, _]) = Driver::playing("lawine", clocked(60));
    driver.held_jobs = Some(Vec::new());
    driver.disconnect(ann);
    driver.wait(10);
    driver.connect(ann);
    let job = driver.held_jobs.take().unwrap().remove(0);
    driver.finish(&job);
    driver.wait(20);
    assert_eq!(driver.position(), 0);
    driver.play(ann, "a1").unwrap();
}

#[test]
fn a_stand_in_finishes_the_turn_that_it_began() {
    let (mut driver, people) = Driver::playing::<2>("race", clocked(30));
    let mut second_moves = 0;
    while driver.spectate().ending.is_none() {
        let seat = driver.spectate().to_move;
        stand_in_moves_after(&mut driver, 30);
        if driver.spectate().to_move == seat {
            assert!(!driver.view(people[seat.unwrap()]).own.legal_moves.is_empty());
            stand_in_moves_after(&mut driver, 1);
            second_moves += 1;
        }
    }
    assert!(second_moves > 0);
}

#[test]
fn with_no_clock_a_stand_in_plays_only_when_asked_and_until_the_return() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", Settings::default());
    assert_eq!(driver.send(ben, Command::RequestStandIn(0)), Err(Refusal::NotAbsent(0)));
    driver.disconnect(ann);
    driver.wait(100_000);
    assert_eq!((driver.position(), driver.spectate().stand_in_after), (0, None));

    driver.send(ben, Command::RequestStandIn(0)).unwrap();
    assert_eq!(driver.last_mover(), Some(Mover::StandIn));
    let reply = driver.view(ben).own.legal_moves[0].clone();
    driver.play(ben, &reply).unwrap();
    stand_in_moves_after(&mut driver, 1);

    driver.connect(ann);
    let reply = driver.view(ben).own.legal_moves[0].clone();
    driver.play(ben, &reply).unwrap();
    driver.disconnect(ann);
    driver.wait(1000);
    assert_eq!(driver.position(), 4);
}

#[test]
fn a_refresh_gives_nobody_the_chance_to_call_in_a_stand_in() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", Settings::default());
    driver.wait(60);
    driver.disconnect(ann);
    driver.send(ben, Command::RequestStandIn(0)).unwrap();
    stand_in_moves_after(&mut driver, 10);
}

#[test]
fn with_nobody_connected_the_clock_runs_but_nobody_is_hurried() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", clocked(60));
    driver.disconnect(ann);
    driver.disconnect(ben);
    stand_in_moves_after(&mut driver, 60);
    driver.wait(30);
    driver.connect(ann);
    stand_in_moves_after(&mut driver, 10);
}

#[test]
fn a_deserted_match_with_no_clock_is_abandoned_in_the_end() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    driver.send(ann, Command::Start).unwrap();
    driver.play(ann, "a1").unwrap();
    driver.table.connect(parlour_table::Viewer::Spectator, driver.now).unwrap();
    driver.disconnect(ann);
    driver.wait(POLICY.abandon_after.as_secs() - 1);
    assert_eq!((driver.position(), driver.stored_ending()), (2, None));
    driver.wait(1);
    assert_eq!(driver.stored_ending(), Some(EndReason::Abandoned));
    assert!(driver.spectate().shared.ending.unwrap().scores.is_empty());
}

#[test]
fn time_that_the_server_was_down_is_charged_to_nobody() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", clocked(30));
    driver.wait(29);
    let version = driver.table.version();
    driver.restart_after(10 * POLICY.abandon_after.as_secs());
    assert!(driver.table.version() > version);

    driver.wait(100);
    driver.connect(ben);
    driver.wait(9);
    driver.connect(ann);
    stand_in_moves_after(&mut driver, 21);
}

#[test]
fn after_a_restart_the_clock_waits_a_while_for_the_player_to_move() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", clocked(5));
    driver.restart_after(1);
    driver.connect(ben);
    driver.wait(9);
    driver.connect(ann);
    stand_in_moves_after(&mut driver, 5);

    let (mut driver, [_, ben]) = Driver::playing("lawine", clocked(5));
    driver.restart_after(1);
    driver.connect(ben);
    driver.wait(10);
    stand_in_moves_after(&mut driver, 5);
}

#[test]
fn a_client_that_only_polls_keeps_its_whole_time_however_long_it_is_silent() {
    let (mut driver, [ann, _]) = Driver::playing("lawine", clocked(600));
    driver.disconnect(ann);
    for _ in 0..10 {
        driver.table.identify(ann.caller, driver.now).unwrap();
        driver.wait(14);
    }
    assert!(driver.spectate().seats[0].connected);
    driver.wait(1);
    assert!(!driver.spectate().seats[0].connected);
    stand_in_moves_after(&mut driver, 600 - 141);
}
