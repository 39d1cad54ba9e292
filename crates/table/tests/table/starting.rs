//! A match starts only between people who are there, have agreed to it and may meet.

use parlour_table::{Clearance, Command, JoinRequest, Pace, Refusal, Settings, Status, TicketHash};

use crate::harness::{Client, Driver, account, clocked};

fn finished<const N: usize>() -> (Driver, [Client; N]) {
    let (mut driver, people) = Driver::playing("race", Settings::default());
    driver.send(people[0], Command::Resign(None)).unwrap();
    (driver, people)
}

#[test]
fn a_changed_clock_needs_the_consent_of_those_who_sat_down_before() {
    let (mut driver, ann) = Driver::open("race", 3, clocked(600));
    let ben = driver.join("Ben").unwrap();
    driver.send(ann, Command::UpdateSettings(Settings { auto_start: true, ..clocked(5) })).unwrap();
    driver.join("Cat").unwrap();
    let asked: Vec<_> = driver.spectate().seats.iter().map(|seat| seat.must_accept_clock).collect();
    assert_eq!((driver.spectate().status, asked), (Status::Waiting, vec![false, true, false]));

    driver.send(ben, Command::AcceptClock(Pace::per_move(30))).unwrap();
    assert_eq!(driver.send(ann, Command::Start), Err(Refusal::ClockNotAccepted(1)));
    driver.send(ben, Command::AcceptClock(Pace::per_move(5))).unwrap();
    assert_eq!(driver.spectate().status, Status::Playing);
}

#[test]
fn other_settings_and_a_clock_that_is_changed_back_need_no_consent() {
    let (mut driver, ann) = Driver::open("race", 2, clocked(600));
    driver.join("Ben").unwrap();
    driver.send(ann, Command::UpdateSettings(clocked(5))).unwrap();
    driver.send(ann, Command::UpdateSettings(Settings { public: true, ..clocked(600) })).unwrap();
    driver.send(ann, Command::Start).unwrap();
}

#[test]
fn a_clock_that_changes_as_somebody_joins_needs_their_consent() {
    let (mut driver, ann) = Driver::open("race", 2, Settings { auto_start: true, ..clocked(5) });
    let (ben, ticket) = (account("Ben"), TicketHash::of("ben"));
    let join = JoinRequest { pace: Some(Pace::per_move(600)), ..JoinRequest::new(&ben, ticket) };
    let caller = parlour_table::Caller { player: ben.id, ticket: None };
    driver.send(Client { caller, ..ann }, Command::Join(join)).unwrap();
    assert_eq!((driver.spectate().status, driver.names()), (Status::Waiting, vec!["Ann", "Ben"]));
}

#[test]
fn a_changed_clock_takes_the_others_requests_for_a_rematch_back() {
    let (mut driver, [ann, ben]) = finished();
    driver.send(ben, Command::RequestRematch).unwrap();
    driver.send(ann, Command::UpdateSettings(clocked(5))).unwrap();
    driver.send(ann, Command::RequestRematch).unwrap();
    assert_eq!(driver.spectate().status, Status::Finished);
    assert_eq!(driver.send(ben, Command::RequestRematch), Err(Refusal::ClockNotAccepted(1)));
    driver.send(ben, Command::AcceptClock(Pace::per_move(5))).unwrap();
    driver.send(ben, Command::RequestRematch).unwrap();
    assert_eq!(driver.spectate().status, Status::Playing);
}

#[test]
fn a_rematch_waits_through_a_reload() {
    let (mut driver, [ann, ben]) = finished();
    driver.send(ann, Command::RequestRematch).unwrap();
    driver.disconnect(ann);
    driver.send(ben, Command::RequestRematch).unwrap();
    driver.wait(9);
    assert_eq!(driver.spectate().status, Status::Finished);
    driver.connect(ann);
    assert_eq!(driver.spectate().status, Status::Playing);
}

#[test]
fn a_request_for_a_rematch_ends_with_the_visit() {
    let (mut driver, [ann, ben]) = finished();
    driver.send(ann, Command::RequestRematch).unwrap();
    driver.disconnect(ann);
    driver.wait(10);
    driver.connect(ann);
    driver.send(ben, Command::RequestRematch).unwrap();
    assert_eq!(driver.spectate().status, Status::Finished);
}

#[test]
fn a_player_who_has_gone_does_not_hold_up_the_others_rematch() {
    let (mut driver, [ann, ben, cat]) = finished();
    driver.disconnect(ann);
    driver.send(ben, Command::RequestRematch).unwrap();
    driver.send(cat, Command::RequestRematch).unwrap();
    driver.wait(10);
    assert_eq!(
        (driver.spectate().status, driver.names()),
        (Status::Waiting, vec!["Ben", "Cat", "-"])
    );
    driver.send(ben, Command::Start).unwrap();
}

#[test]
fn a_table_is_listed_only_while_somebody_is_there_who_can_start_it() {
    let (mut driver, ann) =
        Driver::open("race", 3, Settings { public: true, ..Settings::default() });
    driver.disconnect(ann);
    driver.wait(9);
    assert!(driver.table.room().is_listed());
    driver.wait(1);
    assert!(!driver.table.room().is_listed());

    let ben = driver.join("Ben").unwrap();
    assert!(driver.table.room().is_listed() && driver.view(ben).own.is_host);
    driver.connect(ann);
    assert_eq!(driver.send(ben, Command::Start), Err(Refusal::NotHost));
    driver.disconnect(ann);
    driver.wait(10);
    driver.send(ben, Command::ClearSeat(0)).unwrap();
    driver.join("Ann").expect("being away is no reason to be kept out");
    driver.send(ben, Command::Start).unwrap();
}

#[test]
fn no_match_starts_by_itself_until_the_site_clears_its_players() {
    for clearance in [Clearance::Blocked, Clearance::Unknown] {
        let (mut driver, _) =
            Driver::open("race", 2, Settings { auto_start: true, ..Settings::default() });
        driver.clearance = clearance;
        driver.join("Ben").unwrap();
        driver.wait(60);
        assert_eq!(
            (driver.spectate().status, driver.names()),
            (Status::Waiting, vec!["Ann", "Ben"])
        );
        assert_eq!(driver.spectate().start_blocked, clearance == Clearance::Blocked);

        driver.clearance = Clearance::Clear;
        driver.wait(10);
        assert_eq!(driver.spectate().status, Status::Playing);
    }
}
