use parlour_table::{Command, Refusal, Settings, Viewer};

use crate::harness::Driver;

#[test]
fn each_viewer_gets_their_own_secret_and_only_the_mover_gets_moves() {
    let (driver, [ann, ben]) = Driver::playing("race", Settings::default());
    let (anns, bens, spectators) = (driver.view(ann), driver.view(ben), driver.spectate());
    assert_eq!(
        (anns.own.view_seat, bens.own.view_seat, spectators.own.view_seat),
        (Some(0), Some(1), None)
    );
    assert_ne!(anns.own.view_json, bens.own.view_json);
    assert_eq!(spectators.own.view_json.as_deref(), Some("null"));
    assert_eq!(anns.own.legal_moves, ["step", "rest"]);
    assert!(bens.own.legal_moves.is_empty() && spectators.own.legal_moves.is_empty());
}

#[test]
fn a_shared_screen_shows_the_hand_of_the_seat_to_move_and_none_in_between() {
    let (mut driver, ann) = Driver::open("race", 3, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Gran".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    let mut shown = vec![driver.view(ann).own.view_seat];
    for _ in 0..2 {
        driver.play(ann, "rest").unwrap();
        shown.push(driver.view(ann).own.view_seat);
    }
    assert_eq!(shown, [Some(0), Some(1), None]);
    assert_eq!(driver.view(ann).own.view_json.as_deref(), Some("null"));
}

#[test]
fn spectators_are_counted_and_bounded() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    for _ in 0..200 {
        driver.table.connect(Viewer::Spectator, driver.now).unwrap();
    }
    assert_eq!(
        driver.table.connect(Viewer::Spectator, driver.now),
        Err(Refusal::TooMany("spectators"))
    );
    driver.connect(ann);
    driver.table.disconnect(Viewer::Spectator, driver.now);
    assert_eq!(driver.spectate().spectators, 199);
}

#[test]
fn a_seat_has_sixteen_streams_at_most() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    (1..16).for_each(|_| driver.connect(ann));
    assert!(matches!(driver.table.connect(ann.viewer, driver.now), Err(Refusal::TooMany(_))));
}

#[test]
fn joining_and_leaving_does_not_pile_spectators_up() {
    let (mut driver, _) = Driver::open("lawine", 2, Settings::default());
    for _ in 0..264 {
        let ben = driver.join("Ben").unwrap();
        driver.send(ben, Command::Leave).unwrap();
    }
    assert_eq!(driver.spectate().spectators, 264);
    assert_eq!(driver.join("Ben").unwrap_err(), Refusal::TooMany("spectators"));
}
