//! Teams, co-operation and roles.

use parlour_journal::EndReason;
use parlour_table::{CasualReason, Command, Refusal, Settings};

use crate::harness::Driver;

#[test]
fn a_team_plays_on_until_both_partners_have_given_up() {
    let (mut driver, people) = Driver::playing::<4>("partners", Settings::default());
    assert_eq!(driver.spectate().own.teams, [0, 1, 0, 1]);
    driver.play_all(&people, "take take take take");
    driver.send(people[1], Command::Resign(None)).unwrap();
    driver.send(people[2], Command::Resign(None)).unwrap();
    assert_eq!(driver.stored_ending(), None);
    driver.send(people[3], Command::Resign(None)).unwrap();
    assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
    assert_eq!(driver.spectate().shared.ending.unwrap().scores, [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_co_operative_match_is_not_rated_and_nobody_wins_by_being_left_alone() {
    let (mut driver, people) = Driver::started::<2>(&["Mia", "Max"], "climb", Settings::default());
    assert_eq!(driver.spectate().casual_reason, Some(CasualReason::Cooperative));
    driver.play_all(&people, "walk walk");
    driver.send(people[1], Command::Resign(None)).unwrap();
    driver.play(people[0], "walk").unwrap();
    assert_eq!(driver.stored_ending(), None);
    driver.wait(1);
    assert_eq!(driver.stored_ending(), Some(EndReason::PlayedOut));
}

#[test]
fn a_chosen_role_goes_with_its_player_and_survives_a_restart() {
    let (mut driver, ann) = Driver::open("hillrace", 3, Settings::default());
    let ben = driver.join("Ben").unwrap();
    let choose = |seat, role: &str| Command::ChooseRole { seat, role: role.into() };
    driver.send(ben, choose(1, "Hare")).unwrap();
    assert_eq!(driver.send(ann, choose(1, "fox")), Err(Refusal::NotYourSeat(1)));
    assert_eq!(driver.send(ben, choose(2, "fox")), Err(Refusal::NotHost));
    assert!(matches!(driver.send(ann, choose(0, "hare")), Err(Refusal::BadRole(_))));
    driver.send(ann, choose(2, "snail")).unwrap();
    driver.send(ann, Command::ChooseStarter(1)).unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.restart_after(1);
    assert_eq!(driver.spectate().own.roles[..2], ["hare", "snail"]);
    assert_eq!(driver.send(ben, choose(0, "")), Err(Refusal::AlreadyStarted));
}

#[test]
fn secret_roles_are_dealt_and_open_at_the_end() {
    let (mut driver, ann) = Driver::open("traitor", 3, Settings::default());
    let choice = Command::ChooseRole { seat: 0, role: "traitor".into() };
    assert!(matches!(driver.send(ann, choice), Err(Refusal::BadRole(_))));
    driver.send(ann, Command::Start).unwrap();
    let known = |roles: Vec<String>| roles.iter().filter(|role| !role.is_empty()).count();
    assert_eq!((known(driver.view(ann).own.roles), known(driver.spectate().own.roles)), (1, 0));
    assert!(driver.view(ann).own.teams.is_empty());
    driver.play(ann, "accuse2").unwrap();
    driver.wait(1);
    assert_eq!(driver.stored_ending(), Some(EndReason::PlayedOut));
    assert_eq!((known(driver.spectate().own.roles), driver.spectate().own.teams.len()), (3, 3));
}
