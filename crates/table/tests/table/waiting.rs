//! What a room stores about whom it waits for, and when it may be unloaded.

use parlour_journal::EndReason;
use parlour_table::{Command, Pace, Policy, Settings, Status, Viewer};

use crate::harness::{Driver, POLICY, Store, clocked, paced};

const DAY: u64 = 24 * 3600;

fn with_usual_waits(driver: &mut Driver) {
    driver.policy = Policy::default();
    driver.restart_after(0);
}

#[test]
fn brisk_play_writes_no_record() {
    for settings in [Settings::default(), clocked(60)] {
        let (mut driver, people) = Driver::playing::<2>("race", settings);
        let records = driver.records;
        for _ in 0..10 {
            driver.wait(29);
            driver.play_all(&people, "rest");
        }
        assert_eq!(driver.records, records);
    }
}

#[test]
fn the_turn_of_somebody_who_is_gone_or_slow_is_stored_and_shows_no_new_version() {
    let (mut driver, [ann, ben]) = Driver::playing("race", Settings::default());
    let turns = |driver: &Driver| -> Vec<_> {
        driver.table.room().turns().map(|(_, turn)| (turn.seat, turn.is_present)).collect()
    };
    let version = driver.table.version();
    driver.wait(30);
    assert_eq!((turns(&driver), driver.table.version()), (vec![(0, true)], version));

    driver.disconnect(ben);
    driver.play(ann, "rest").unwrap();
    assert_eq!(turns(&driver), [(1, false)]);
    driver.connect(ben);
    assert_eq!(turns(&driver), [(1, true)]);
    driver.play(ben, "rest").unwrap();
    assert_eq!(turns(&driver), []);
}

#[test]
fn a_match_with_no_clock_waits_ninety_days_from_the_last_visit() {
    let (mut driver, [ann, _]) = Driver::playing("race", Settings::default());
    with_usual_waits(&mut driver);
    assert_eq!(driver.wait_unloaded(89 * DAY), 0);
    assert!(driver.spectate().closes_at.is_some());
    driver.connect(ann);
    assert_eq!(driver.table.room().due_at(), None);
    driver.disconnect(ann);
    assert_eq!(driver.wait_unloaded(90 * DAY - 1), 0);
    assert_eq!((driver.wait_unloaded(1), driver.stored_ending()), (1, Some(EndReason::Abandoned)));
}

#[test]
fn a_shorter_wait_takes_hold_when_a_room_is_loaded() {
    let (mut driver, _) = Driver::playing::<2>("race", Settings::default());
    with_usual_waits(&mut driver);
    driver.wait_unloaded(DAY);
    driver.policy = POLICY;
    driver.restart_after(0);
    driver.wait_unloaded(POLICY.unclocked_wait.as_secs());
    assert_eq!(driver.stored_ending(), Some(EndReason::Abandoned));
}

#[test]
fn a_slow_table_waits_a_fortnight_for_its_players_and_a_live_one_an_hour() {
    for (settings, seconds) in [(Settings::default(), 14 * DAY), (clocked(60), 3600)] {
        let (mut driver, _) = Driver::open("race", 2, settings);
        with_usual_waits(&mut driver);
        driver.wait_unloaded(seconds - 1);
        assert_eq!(driver.table.may_unload(), settings.pace.is_slow());
        assert!(!driver.table.is_closed());
        driver.wait_unloaded(1);
        assert!(driver.table.is_closed());
    }
}

#[test]
fn a_result_waits_unloaded_for_whoever_missed_it() {
    let days = paced(Pace::Days { days: 3 });
    for (settings, once_seen) in [(Settings::default(), 3600), (days, 14 * DAY)] {
        let (mut driver, [ann, ben]) = Driver::playing("connectfour", settings);
        let missed = |driver: &Driver| Vec::from_iter(driver.table.room().yet_to_see_result());
        driver.play_all(&[ann, ben], "1 2 1 2 1 2");
        with_usual_waits(&mut driver);
        driver.connect(ann);
        driver.play(ann, "1").unwrap();
        driver.disconnect(ann);
        assert_eq!(driver.wait_unloaded(89 * DAY), 0);
        assert!(driver.table.may_unload());
        assert_eq!(missed(&driver), [ben.caller.player]);

        driver.connect(ben);
        driver.disconnect(ben);
        assert!(missed(&driver).is_empty());
        driver.wait_unloaded(once_seen - 1);
        assert!(!driver.table.is_closed());
        driver.wait_unloaded(1);
        assert!(driver.table.is_closed());
    }
}

#[test]
fn a_result_that_nobody_comes_for_waits_ninety_days_and_a_live_one_an_hour() {
    for (settings, seconds) in [(Settings::default(), 90 * DAY), (clocked(60), 3600)] {
        let (mut driver, [ann, _]) = Driver::playing("race", settings);
        with_usual_waits(&mut driver);
        driver.connect(ann);
        driver.send(ann, Command::Resign(None)).unwrap();
        driver.disconnect(ann);
        driver.wait_unloaded(seconds - 1);
        assert!(!driver.table.is_closed());
        driver.wait_unloaded(1);
        assert!(driver.table.is_closed());
    }
}

#[test]
fn an_ending_that_everybody_sees_writes_one_record() {
    let (mut driver, people) = Driver::playing::<2>("connectfour", Settings::default());
    let records = driver.records;
    driver.play_all(&people, "1 2 1 2 1 2 1");
    assert_eq!((driver.records, driver.table.room().concerned().count()), (records + 1, 0));
}

#[test]
fn a_room_stays_loaded_for_a_spectator_a_bot_and_a_claim() {
    let (mut driver, ann) = Driver::open("race", 2, Settings::default());
    driver.send(ann, Command::Start).unwrap();
    driver.play(ann, "rest").unwrap();
    driver.disconnect(ann);
    assert!(!driver.table.may_unload());
    driver.wait(2);
    assert!(driver.table.may_unload());
    driver.table.connect(Viewer::Spectator, driver.now).unwrap();
    assert!(!driver.table.may_unload());

    let (mut driver, [mia, max]) = Driver::rated(Settings::default());
    driver.disconnect(mia);
    driver.send(max, Command::RequestStandIn(0)).unwrap();
    driver.disconnect(max);
    driver.wait_unloaded(60);
    assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
}

#[test]
fn no_match_is_abandoned_because_a_turn_cannot_be_stored() {
    let (mut driver, [ann, _]) = Driver::playing("race", Settings::default());
    driver.store = Store::Refuses;
    driver.disconnect(ann);
    driver.wait(2 * POLICY.pause_limit.as_secs());
    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!(driver.spectate().status, Status::Playing);
}

#[test]
fn a_seat_says_where_its_person_last_moved_also_after_a_stand_in_and_a_restart() {
    let (mut driver, people) = Driver::playing::<2>("connectfour", clocked(30));
    driver.play_all(&people, "1 2");
    driver.wait(30);
    for _ in 0..2 {
        let seats = driver.spectate().shared.seats;
        assert_eq!((driver.position(), seats[0].last_moved_at, seats[1].last_moved_at), (3, 1, 2));
        driver.restart_after(1);
    }
}
