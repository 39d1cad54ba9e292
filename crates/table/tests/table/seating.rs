use parlour_table::{Caller, Command, Refusal, Settings, Status};

use crate::harness::{Client, Driver, POLICY, clocked};

fn add_bot(seat: usize, bot: &str) -> Command {
    Command::AddBot { seat, bot: bot.into() }
}

#[test]
fn starting_fills_the_empty_seats_with_bots_and_is_safe_to_repeat() {
    let (mut driver, ann) = Driver::open("race", 4, Settings::default());
    driver.join("Ben").unwrap();
    driver.send(ann, add_bot(3, " Easy ")).unwrap();
    driver.send(ann, Command::Start).unwrap();
    assert_eq!(driver.names(), ["Ann", "Ben", "medium", "easy"]);

    let first = driver.table.room().match_id;
    driver.send(ann, Command::Start).unwrap();
    assert_eq!((driver.spectate().status, driver.table.room().match_id), (Status::Playing, first));
    assert_eq!(driver.join("Cat").unwrap_err(), Refusal::AlreadyStarted);
}

#[test]
fn a_full_room_starts_by_itself_only_if_the_host_chose_that() {
    for (auto_start, status) in [(true, Status::Playing), (false, Status::Waiting)] {
        let (mut driver, _) =
            Driver::open("lawine", 2, Settings { auto_start, ..Settings::default() });
        driver.join("Ben").unwrap();
        assert_eq!(driver.spectate().status, status);
    }
    let (driver, _) = Driver::open("race", 1, Settings { auto_start: true, ..Settings::default() });
    assert_eq!(driver.spectate().status, Status::Playing);
}

#[test]
fn only_the_host_arranges_the_room() {
    let (mut driver, _) = Driver::open("race", 3, Settings::default());
    let ben = driver.join("Ben").unwrap();
    for command in [
        add_bot(2, "easy"),
        Command::ClearSeat(0),
        Command::ChooseStarter(1),
        Command::UpdateSettings(clocked(30)),
        Command::Start,
    ] {
        assert_eq!(driver.send(ben, command), Err(Refusal::NotHost));
    }
}

#[test]
fn the_host_may_let_someone_start_who_has_not_arrived() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings { auto_start: true, ..clocked(30) });
    driver.send(ann, Command::ChooseStarter(1)).unwrap();
    let ben = driver.join("Ben").unwrap();
    assert_eq!(driver.names(), ["Ben", "Ann"]);
    assert!(driver.view(ann).own.is_host && !driver.view(ben).own.legal_moves.is_empty());
}

#[test]
fn a_removed_player_becomes_a_spectator_and_stays_out() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    let ben = driver.join("Ben").unwrap();
    assert_eq!(driver.join("Cat").unwrap_err(), Refusal::RoomFull);
    driver.send(ann, Command::ClearSeat(1)).unwrap();

    assert_eq!(driver.view(ben), driver.spectate());
    assert_eq!(driver.spectate().spectators, 1);
    assert_eq!(driver.send(ben, Command::Leave), Err(Refusal::BadTicket));
    assert_eq!(driver.join("Ben").unwrap_err(), Refusal::Removed);
    driver.join("Cat").unwrap();
    assert_eq!(driver.send(ann, Command::ClearSeat(0)), Err(Refusal::HostsLastSeat(0)));
}

#[test]
fn bad_seats_bots_and_settings_are_refused_with_the_cause() {
    let (mut driver, ann) = Driver::open("connectfour", 2, Settings::default());
    let mut refusal = |command| driver.send(ann, command).unwrap_err().to_string();
    assert_eq!(refusal(add_bot(2, "easy")), "there is no seat 2; this room has seats 0 to 1");
    assert_eq!(refusal(add_bot(0, "easy")), "seat 0 is taken");
    assert!(refusal(add_bot(1, "wizard")).contains("wizard"));
    assert!(refusal(add_bot(1, "mcts:5000000")).contains("too long"));
    assert_eq!(
        refusal(Command::UpdateSettings(clocked(4))),
        "the time for each move can't be 4 seconds; it must be from 5 to 3600"
    );
    driver.send(ann, Command::Start).unwrap();
    assert_eq!(driver.send(ann, Command::UpdateSettings(clocked(30))), Err(Refusal::ClockIsFixed));
}

#[test]
fn a_player_gets_the_seat_back_and_the_old_ticket_stays_good() {
    let (mut driver, [ann, ben]) = Driver::playing("connectfour", Settings::default());
    let ann_again = driver.join("Ann").unwrap();
    assert_eq!(ann_again.viewer, ann.viewer);
    driver.play(ann_again, "4").unwrap();
    driver.play(ben, "4").unwrap();
    driver.play(ann, "4").unwrap();

    driver.disconnect(ann);
    assert!(driver.spectate().seats[0].connected, "the newer stream keeps the seat connected");
}

#[test]
fn a_second_tab_is_a_second_player_and_a_reopened_tab_gets_the_free_seat() {
    let (mut driver, ann) = Driver::open("connectfour", 2, Settings::default());
    let second_tab = driver.join_with("Ann", true).unwrap();
    driver.send(ann, Command::Start).unwrap();
    assert_eq!(driver.play(second_tab, "4"), Err(Refusal::NotYourTurn(0)));

    driver.disconnect(second_tab);
    assert_eq!(driver.join("Ann").unwrap().viewer, second_tab.viewer);
}

#[test]
fn a_ticket_is_good_only_for_its_own_player() {
    let (mut driver, [ann, ben]) = Driver::playing("connectfour", Settings::default());
    let thief = Client { caller: Caller { ticket: ann.caller.ticket, ..ben.caller }, ..ben };
    assert_eq!(driver.play(thief, "4"), Err(Refusal::BadTicket));
}

#[test]
fn people_on_one_screen_name_and_play_their_seats() {
    let (mut driver, ann) = Driver::open("connectfour", 2, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Gran".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.send(ann, Command::RenameSeat { seat: 0, name: "Annie".into() }).unwrap();
    driver.play_all(&[ann], "4 4 3");
    assert_eq!((driver.names(), driver.position()), (vec!["Annie", "Gran"], 3));
}

#[test]
fn nobody_renames_another_seat() {
    let (mut driver, [ann, _]) = Driver::playing("connectfour", Settings::default());
    let rename = Command::RenameSeat { seat: 1, name: "Loser".into() };
    assert_eq!(driver.send(ann, rename), Err(Refusal::NotYourSeat(1)));
}

#[test]
fn the_next_to_arrive_becomes_host_and_the_last_to_leave_closes_the_room() {
    let (mut driver, ann) = Driver::open("race", 3, Settings::default());
    let ben = driver.join("Ben").unwrap();
    driver.send(ann, Command::Leave).unwrap();
    assert!(driver.view(ben).own.is_host);
    assert_eq!(driver.names(), ["-", "Ben", "-"]);

    driver.send(ben, Command::Leave).unwrap();
    assert_eq!(driver.spectate().status, Status::Closed);
    assert_eq!(driver.join("Cat").unwrap_err(), Refusal::Closed);
}

#[test]
fn a_room_expires_only_after_it_has_been_left_idle() {
    let (mut driver, ann) =
        Driver::open("lawine", 2, Settings { public: true, ..Settings::default() });
    let idle = POLICY.idle_after.as_secs();
    driver.wait(2 * idle);
    driver.disconnect(ann);
    driver.wait(idle - 1);
    assert!(!driver.table.is_closed());
    driver.wait(1);
    assert!(driver.table.is_closed() && !driver.table.room().is_listed());
}

#[test]
fn a_ninth_ticket_for_a_seat_retires_the_first() {
    let (mut driver, _) = Driver::open("connectfour", 2, Settings::default());
    let tabs: Vec<Client> = (0..9).map(|_| driver.join("Ben").unwrap()).collect();
    assert_eq!(driver.send(tabs[0], Command::Leave), Err(Refusal::BadTicket));
    driver.send(tabs[1], Command::Leave).unwrap();
}
