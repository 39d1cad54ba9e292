//! Whoever stalls or leaves a rated match loses it.

use std::time::Duration;

use parlour_journal::EndReason;
use parlour_table::{CasualReason, Clearance, Command, Refusal, Settings, Status};

use crate::harness::{Driver, clocked};

/// The scores, and the seats that ran out of time.
fn result(driver: &Driver) -> Option<(Vec<f64>, Vec<usize>)> {
    driver.spectate().shared.ending.map(|ending| (ending.scores, ending.timed_out))
}

#[test]
fn a_spent_clock_is_a_loss_whoever_is_still_connected() {
    for gone in 0..=2 {
        let (mut driver, people) = Driver::rated::<2>(Settings { drop_seconds: 1, ..clocked(30) });
        people[..gone].iter().for_each(|&person| driver.disconnect(person));
        driver.wait(29);
        assert_eq!((driver.position(), result(&driver)), (2, None));
        assert_eq!(driver.spectate().stand_in_after, Some(Duration::from_secs(1)));
        driver.wait(1);
        assert_eq!(result(&driver), Some((vec![0.0, 1.0], vec![0])));
        assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
    }
}

#[test]
fn the_servers_downtime_is_charged_to_nobody() {
    let (mut driver, [mia, _]) = Driver::rated(clocked(30));
    driver.restart_after(600);
    driver.wait(5);
    driver.connect(mia);
    driver.wait(29);
    assert!(driver.spectate().rated);
    driver.play(mia, "rest").unwrap();
}

#[test]
fn the_one_who_stayed_can_claim_the_win_after_a_minute() {
    let (mut driver, [mia, max]) =
        Driver::rated(Settings { drop_seconds: 1, ..Settings::default() });
    assert_eq!(driver.send(max, Command::RequestStandIn(0)), Err(Refusal::NotAbsent(0)));
    driver.disconnect(mia);
    driver.send(max, Command::RequestStandIn(0)).unwrap();
    driver.wait(59);
    driver.connect(mia);
    driver.wait(100);
    assert_eq!((driver.position(), result(&driver)), (2, None), "she came back in time");

    driver.disconnect(mia);
    assert_eq!(driver.spectate().claim_after, Some(Duration::from_secs(60)));
    driver.wait(600);
    assert_eq!(result(&driver), None, "nobody has claimed it");
    driver.send(max, Command::RequestStandIn(0)).unwrap();
    assert_eq!(result(&driver), Some((vec![0.0, 1.0], vec![0])));
}

#[test]
fn a_claim_that_comes_early_takes_effect_by_itself_even_if_its_maker_goes() {
    let (mut driver, [mia, max]) = Driver::rated(Settings::default());
    driver.disconnect(mia);
    driver.send(max, Command::RequestStandIn(0)).unwrap();
    driver.disconnect(max);
    driver.wait(60);
    assert_eq!(result(&driver), Some((vec![0.0, 1.0], vec![0])));
}

#[test]
fn with_no_clock_staying_connected_does_not_stall_for_ever() {
    let (mut driver, [_, max]) = Driver::rated(Settings::default());
    driver.wait(15 * 60 - 1);
    assert_eq!(driver.send(max, Command::RequestStandIn(0)), Err(Refusal::NotAbsent(0)));
    driver.wait(1);
    driver.send(max, Command::RequestStandIn(0)).unwrap();
    assert_eq!(result(&driver), Some((vec![0.0, 1.0], vec![0])));
}

#[test]
fn with_three_seats_a_stand_in_plays_on_for_the_loser() {
    let (mut driver, [mia, ..]) = Driver::rated::<3>(clocked(30));
    driver.wait(33);
    assert_eq!((driver.spectate().status, driver.spectate().to_move), (Status::Playing, Some(1)));
    assert!(driver.view(mia).seats[0].occupant.person().unwrap().timed_out);
    driver.wait(30);
    assert_eq!(result(&driver), Some((vec![0.0, 0.0, 1.0], vec![0, 1])));
}

#[test]
fn a_clock_that_runs_out_before_every_seat_has_moved_calls_the_match_off() {
    let (mut driver, [_, _]) = Driver::started(&["Mia", "Max"], "race", clocked(30));
    driver.wait(30);
    assert!(driver.spectate().shared.ending.unwrap().called_off);
}

#[test]
fn the_table_says_beforehand_whether_it_is_rated() {
    let reason = |driver: &Driver| (driver.spectate().rated, driver.spectate().casual_reason);
    let (mut driver, mia) = Driver::open_as("Mia", "race", 2, Settings::default());
    assert_eq!(reason(&driver), (false, Some(CasualReason::EmptySeat)));
    driver.send(mia, Command::AddBot { seat: 1, bot: "easy".into() }).unwrap();
    assert_eq!(reason(&driver), (false, Some(CasualReason::Players)));
    driver.send(mia, Command::ClearSeat(1)).unwrap();
    let guest = driver.join("Ann").unwrap();
    assert_eq!(reason(&driver), (false, Some(CasualReason::Players)));
    driver.send(guest, Command::Leave).unwrap();
    driver.join("Max").unwrap();
    assert_eq!(reason(&driver), (true, None));

    driver.send(mia, Command::Start).unwrap();
    driver.clearance = Clearance::Casual(CasualReason::DailyLimit);
    assert_eq!(reason(&driver), (true, None));
    driver.send(mia, Command::Resign(None)).unwrap();
    assert_eq!(reason(&driver), (false, Some(CasualReason::DailyLimit)), "that is the rematch's");
}

#[test]
fn a_match_that_was_shown_as_casual_is_casual() {
    let (mut driver, mia) = Driver::open_as("Mia", "race", 2, Settings::default());
    driver.clearance = Clearance::Casual(CasualReason::DailyLimit);
    driver.join("Max").unwrap();
    driver.clearance = Clearance::Clear;
    driver.send(mia, Command::Start).unwrap();
    assert!(!driver.spectate().rated);
}

#[test]
fn nobody_loses_with_time_on_their_clock_or_by_a_deadline_that_moved() {
    let (mut driver, [mia, max]) = Driver::rated(clocked(600));
    let hurried = Command::UpdateSettings(Settings { drop_seconds: 1, ..clocked(600) });
    assert_eq!(driver.send(mia, hurried), Err(Refusal::ClockIsFixed));
    driver.disconnect(mia);
    driver.wait(599);
    assert_eq!(driver.send(max, Command::RequestStandIn(0)), Err(Refusal::ClockDecides));
    assert_eq!((driver.spectate().claim_after, result(&driver)), (None, None));
}
