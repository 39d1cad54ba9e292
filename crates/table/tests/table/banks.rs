//! A time bank with an increment.

use parlour_journal::{EndReason, Mover};
use parlour_table::{Command, Pace, Settings};

use crate::harness::{Driver, Store, paced};

fn bank(seconds: u32, increment: u32) -> Settings {
    paced(Pace::Bank { seconds, increment })
}

fn banks(driver: &Driver) -> Vec<u64> {
    driver.spectate().seats.iter().filter_map(|seat| Some(seat.bank?.as_secs())).collect()
}

#[test]
fn a_bank_runs_in_its_seats_turn_and_grows_with_each_move() {
    let (mut driver, [ann, ben]) = Driver::playing("race", bank(60, 3));
    let records = driver.records;
    driver.wait(40);
    assert_eq!(banks(&driver), [20, 60]);
    driver.play(ann, "rest").unwrap();
    driver.wait(1);
    driver.play(ben, "rest").unwrap();
    assert_eq!(banks(&driver), [23, 62]);
    assert_eq!(driver.spectate().stand_in_after.unwrap().as_secs(), 23);
    assert_eq!(driver.records, records, "a move writes only its entry");
}

#[test]
fn banks_survive_a_restart_and_an_outage_costs_nothing() {
    let (mut driver, people @ [ann, ben]) = Driver::playing("race", bank(100, 0));
    for _ in 0..40 {
        driver.wait(1);
        driver.play_all(&people, "rest");
    }
    driver.restart_after(1000);
    driver.connect(ann);
    driver.connect(ben);
    assert_eq!(banks(&driver), [80, 80]);

    driver.wait(5);
    driver.store = Store::LosesReplies;
    driver.play(ann, "rest").unwrap();
    driver.wait(200);
    assert_eq!(banks(&driver), [75, 80]);
    driver.restart_after(1);
    assert_eq!((driver.position(), banks(&driver)), (41, vec![75, 80]));
}

#[test]
fn an_empty_bank_loses_a_rated_match() {
    let (mut driver, [mia, max]) = Driver::rated(bank(30, 1));
    driver.wait(20);
    driver.play_all(&[mia, max], "rest rest");
    driver.wait(11);
    assert_eq!(driver.stored_ending(), None);
    driver.wait(1);
    assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
    assert_eq!(driver.spectate().shared.ending.unwrap().timed_out, [0]);
}

#[test]
fn in_a_casual_match_an_empty_bank_costs_one_move_and_leaves_time_for_the_next() {
    let (mut driver, ann) = Driver::open("connectfour", 2, bank(30, 0));
    driver.send(ann, Command::AddBot { seat: 1, bot: "random".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.wait(30);
    assert_eq!((driver.position(), driver.last_mover()), (1, Some(Mover::StandIn)));
    driver.wait(1);
    assert_eq!((driver.position(), banks(&driver)), (2, vec![5]), "a bot has no bank");
    driver.wait(4);
    driver.play(ann, "1").unwrap();
}

#[test]
fn in_a_simultaneous_step_each_seat_pays_for_its_own_time() {
    let (mut driver, people) = Driver::playing::<3>("draft", bank(60, 0));
    for seat in [2, 0] {
        driver.wait(10);
        let choice = driver.view(people[seat]).own.legal_moves.remove(0);
        driver.play(people[seat], &choice).unwrap();
    }
    driver.wait(10);
    assert_eq!(banks(&driver), [40, 30, 50]);
}
