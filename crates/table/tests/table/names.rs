//! The names at a table.

use parlour_table::{AdminCommand, Command, Player, Settings};

use crate::harness::{Client, Driver, account};

fn administer(driver: &mut Driver, command: AdminCommand) {
    driver.table.administer(command, driver.now).unwrap();
    driver.work();
}

#[test]
fn a_name_that_looks_like_another_at_the_table_gets_a_number() {
    let (mut driver, ann) = Driver::open("race", 4, Settings::default());
    let ben = driver.join("Ben").unwrap();
    driver.send(ben, Command::RenameSeat { seat: 1, name: "\u{410}nn".into() }).unwrap();
    driver.join("ANN").unwrap();
    driver.send(ann, Command::TakeSeat { seat: 3, name: "Ann".into() }).unwrap();
    assert_eq!(driver.names(), ["Ann", "\u{410}nn (2)", "ANN (3)", "Ann (4)"]);
}

#[test]
fn a_new_name_reaches_the_players_own_seat_wherever_it_has_turned_to() {
    let (mut driver, ann) = Driver::open("race", 2, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Gran".into() }).unwrap();
    driver.send(ann, Command::ChooseStarter(1)).unwrap();
    let player = Player { name: "Anna".into(), is_guest: false, ..account("Ann") };
    administer(&mut driver, AdminCommand::Update { player, rename: true });
    assert_eq!(driver.names(), ["Gran", "Anna"]);
    assert!(!driver.spectate().seats[1].occupant.person().unwrap().guest);
}

#[test]
fn a_guest_who_logs_in_plays_on_with_the_same_ticket() {
    let (mut driver, [ann, _]) = Driver::playing("race", Settings::default());
    let (guest, account) = (ann.caller.player, account("Mia").id);
    administer(&mut driver, AdminCommand::Merge { guest, account });
    assert!(driver.play(ann, "rest").is_err());
    let caller = parlour_table::Caller { player: account, ..ann.caller };
    driver.play(Client { caller, ..ann }, "rest").unwrap();
}
