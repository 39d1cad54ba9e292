//! Who may have a hint, and what it depends on.

use parlour_table::{BotJob, Command, Settings};
use uuid::Uuid;

use crate::harness::{Driver, catalog};

#[test]
fn a_hint_is_for_ones_own_move_against_bots() {
    let (mut driver, ann) = Driver::open("race", 2, Settings::default());
    assert!(!driver.view(ann).own.may_hint);
    driver.send(ann, Command::Start).unwrap();
    assert!(driver.view(ann).own.may_hint && !driver.spectate().own.may_hint);
    driver.play(ann, "rest").unwrap();
    assert!(!driver.view(ann).own.may_hint);

    let (mut driver, ann) = Driver::open("race", 3, Settings::default());
    driver.join("Ben").unwrap();
    driver.send(ann, Command::Start).unwrap();
    assert!(!driver.view(ann).own.may_hint, "another person plays");

    let (driver, [mia, _]) = Driver::rated(Settings::default());
    assert!(!driver.view(mia).own.may_hint);
}

#[test]
fn a_hint_does_not_depend_on_what_its_seat_cannot_see() {
    let start = catalog().game("draft").unwrap().rules(3, "").unwrap().start(7);
    let hint = |position| BotJob::hint(Uuid::nil(), position, 1).unwrap().choose().unwrap();
    let expected = hint(start.clone());
    assert!(start.legal_moves_for(1).contains(&expected));
    for choice in start.legal_moves_for(0) {
        let (mut one, mut other) = (start.clone(), start.clone());
        one.play_for(0, &choice).unwrap();
        other.play_for(0, &start.legal_moves_for(0)[0]).unwrap();
        assert_eq!(hint(one), hint(other));
    }
}

#[test]
fn there_is_no_hint_without_a_bot_at_the_table() {
    let (driver, [ann]) = Driver::playing("mines", Settings::default());
    assert!(!driver.view(ann).own.may_hint);
}
