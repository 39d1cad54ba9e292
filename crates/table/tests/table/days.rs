//! Days for each move.

use parlour_journal::{EndReason, Mover};
use parlour_table::{Command, MoveRequest, Pace, Refusal, Settings, Status};

use crate::harness::{Client, Driver, POLICY, Store, paced};

const DAY: u64 = 24 * 3600;

fn days(days: u32) -> Settings {
    paced(Pace::Days { days })
}

fn all_leave(driver: &mut Driver, people: &[Client]) {
    people.iter().for_each(|&person| driver.disconnect(person));
}

#[test]
fn being_away_is_no_fault_and_the_deadline_loses_a_rated_match() {
    let (mut driver, [mia, max]) = Driver::rated(days(3));
    driver.disconnect(mia);
    driver.wait(DAY);
    assert_eq!(driver.send(max, Command::RequestStandIn(0)), Err(Refusal::DeadlineDecides));
    assert_eq!(driver.spectate().claim_after, None);
    driver.disconnect(max);
    let records = driver.records;
    assert_eq!(driver.wait_unloaded(2 * DAY - 1), 0);
    assert_eq!(driver.records, records, "a load writes nothing");
    assert_eq!(driver.spectate().stand_in_after.unwrap().as_secs(), 1);
    assert_eq!((driver.wait_unloaded(1), driver.stored_ending()), (1, Some(EndReason::Resigned)));
    assert_eq!(driver.spectate().shared.ending.unwrap().timed_out, [0]);
    assert!(driver.stored_match().header.over_days);
}

#[test]
fn in_a_casual_match_a_stand_in_makes_one_move_however_late_the_room_is_loaded() {
    let (mut driver, people) = Driver::playing::<2>("connectfour", days(1));
    all_leave(&mut driver, &people);
    driver.restart_after(5 * DAY);
    driver.restart_after(0);
    assert_eq!((driver.position(), driver.last_mover()), (1, Some(Mover::StandIn)));
    assert_eq!(driver.spectate().stand_in_after.unwrap().as_secs(), DAY);
}

#[test]
fn stand_ins_stop_a_week_in_whole_turns_after_everybody_has_missed_a_turn() {
    let (mut driver, people @ [ann, _]) = Driver::playing("race", days(3));
    driver.wait(2 * DAY);
    driver.play(ann, "rest").unwrap();
    all_leave(&mut driver, &people);
    driver.wait_unloaded((2 * 3 + 9) * DAY - 1);
    assert_eq!((driver.stored_ending(), driver.last_mover()), (None, Some(Mover::StandIn)));
    driver.wait_unloaded(60);
    assert_eq!(driver.stored_ending(), Some(EndReason::Abandoned));
}

#[test]
fn a_visit_keeps_a_casual_match_which_is_never_closed_before_a_deadline() {
    let (mut driver, people @ [_, ben]) = Driver::playing("connectfour", days(14));
    all_leave(&mut driver, &people);
    driver.wait_unloaded(20 * DAY);
    driver.connect(ben);
    driver.disconnect(ben);
    // The wait ends on day 62, in the turn that lasts from day 56 to day 70.
    assert_eq!(driver.wait_unloaded(50 * DAY - 1), 3);
    assert_eq!((driver.stored_ending(), driver.position()), (None, 4));
    driver.wait_unloaded(1);
    assert_eq!((driver.stored_ending(), driver.position()), (Some(EndReason::Abandoned), 4));
}

#[test]
fn a_turn_of_several_moves_begins_once_and_each_move_has_its_days() {
    let (mut driver, [ann, _]) = Driver::playing("race", days(1));
    let first = driver.table.room().waiting.turns[0];
    driver.wait(DAY - 1);
    driver.play(ann, "step").unwrap();
    let second = driver.table.room().waiting.turns[0];
    assert_eq!((second.seat, second.since), (0, first.since));
    assert!(second.deadline > first.deadline);
}

#[test]
fn the_moves_of_others_in_a_simultaneous_step_leave_a_deadline_alone() {
    let (mut driver, people) = Driver::playing::<3>("draft", days(2));
    all_leave(&mut driver, &people);
    driver.wait_unloaded(DAY);
    let choice = driver.view(people[1]).own.legal_moves.remove(0);
    driver.play(people[1], &choice).unwrap();
    let awaited = people.map(|person| driver.table.room().awaits(person.caller.player));
    assert_eq!(awaited, [true, false, true]);
    driver.wait_unloaded(DAY - 1);
    assert_eq!(driver.position(), 1);
    driver.wait_unloaded(1);
    assert_eq!(driver.position(), 3);
}

#[test]
fn a_crash_between_a_move_and_its_record_gives_the_next_player_their_days() {
    let (mut driver, [mia, max]) = Driver::rated(days(1));
    driver.wait(DAY - 1);
    let request = MoveRequest { match_id: None, position: 2, seat: None, text: "rest".into() };
    driver.submit_and_crash(mia, Command::Move(request));
    assert_eq!(driver.spectate().stand_in_after.unwrap().as_secs(), DAY);
    assert!(driver.table.room().awaits(max.caller.player));
}

#[test]
fn a_long_outage_does_not_abandon_the_match() {
    let (mut driver, [ann, _]) = Driver::playing("race", days(1));
    driver.store = Store::Refuses;
    driver.play(ann, "rest").unwrap();
    driver.wait(2 * POLICY.pause_limit.as_secs());
    driver.store = Store::Works;
    driver.wait(2);
    assert_eq!((driver.position(), driver.spectate().status), (1, Status::Playing));
}

#[test]
fn a_match_and_its_rematch_start_though_the_players_never_meet() {
    let (mut driver, ann) = Driver::open("race", 2, Settings { auto_start: true, ..days(1) });
    driver.disconnect(ann);
    assert!(driver.table.may_unload());
    driver.wait_unloaded(1000);
    let ben = driver.join("Ben").unwrap();
    assert_eq!(driver.spectate().status, Status::Playing);

    driver.send(ben, Command::Resign(None)).unwrap();
    driver.send(ben, Command::RequestRematch).unwrap();
    driver.disconnect(ben);
    driver.wait_unloaded(1000);
    driver.send(ann, Command::RequestRematch).unwrap();
    assert_eq!((driver.spectate().status, driver.names()), (Status::Playing, vec!["Ben", "Ann"]));
}
