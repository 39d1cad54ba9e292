use parlour_journal::{EndReason, Ending, Mover};
use parlour_table::{Command, Refusal, Settings, Stage, Status, Work};

use crate::harness::Driver;

fn ending(reason: EndReason, scores: &[f64], resigned: &[usize]) -> Option<Ending> {
    Some(Ending { reason, scores: scores.to_vec(), ..Ending::abandoned(resigned.to_vec()) })
}

#[test]
fn the_last_move_ends_the_match() {
    let (mut driver, people) = Driver::playing::<2>("connectfour", Settings::default());
    driver.play_all(&people, "1 2 1 2 1 2 1");
    assert_eq!(driver.spectate().ending, ending(EndReason::PlayedOut, &[1.0, 0.0], &[]));
    assert_eq!((driver.spectate().to_move, driver.table.room().stage), (None, Stage::Finished));
    assert_eq!(driver.send(people[1], Command::Resign(None)), Err(Refusal::NotPlaying));
}

#[test]
fn the_move_limit_is_a_draw() {
    let (mut driver, people) = Driver::playing::<2>("race", Settings::default());
    driver.play_all(&people, &["rest"; 200].join(" "));
    assert_eq!(driver.spectate().ending, ending(EndReason::MoveLimit, &[0.5, 0.5], &[]));
}

#[test]
fn resigning_or_leaving_loses_a_two_seat_match() {
    for command in [Command::Resign(None), Command::Leave] {
        let (mut driver, [ann, ben]) = Driver::playing("race", Settings::default());
        driver.play_all(&[ann, ben], "rest rest");
        driver.send(ben, command).unwrap();
        assert_eq!(driver.spectate().ending, ending(EndReason::Resigned, &[1.0, 0.0], &[1]));
        assert_eq!(driver.names(), ["Ann", "Ben"]);
    }
}

#[test]
fn leaving_both_seats_of_a_shared_screen_abandons_the_match() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Gran".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.play_all(&[ann], "a1 d4");
    driver.send(ann, Command::Leave).unwrap();
    assert_eq!(driver.spectate().ending, ending(EndReason::Abandoned, &[], &[0, 1]));
    assert!(driver.table.is_closed());
}

#[test]
fn the_only_seat_scores_nothing_by_resigning() {
    let (mut driver, [ann]) = Driver::playing("race", Settings::default());
    driver.send(ann, Command::Resign(None)).unwrap();
    assert_eq!(driver.spectate().ending, ending(EndReason::Resigned, &[0.0], &[0]));
}

#[test]
fn a_resignation_that_a_crash_cut_short_is_finished_on_loading() {
    let (mut driver, [ann, ben]) = Driver::playing("race", Settings::default());
    driver.play_all(&[ann, ben], "rest rest");
    driver.table.submit(ann.caller, Command::Resign(None), driver.now).unwrap();
    let Some(Work::Store(write)) = driver.table.poll(driver.now) else {
        panic!("nothing to store")
    };
    driver.store(write);
    assert_eq!(driver.stored_ending(), None);
    driver.restart_after(1);
    assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
}

#[test]
fn with_three_seats_a_stand_in_plays_the_resigned_one_until_one_is_left() {
    let (mut driver, [ann, ben, cat]) = Driver::playing("race", Settings::default());
    driver.play_all(&[ann, ben, cat], "rest rest rest");
    driver.send(ann, Command::Resign(None)).unwrap();
    assert_eq!(driver.play(ann, "step"), Err(Refusal::Resigned));
    assert!(driver.view(ann).own.legal_moves.is_empty());
    driver.wait(2);
    assert_eq!((driver.spectate().to_move, driver.last_mover()), (Some(1), Some(Mover::StandIn)));

    driver.send(ben, Command::Leave).unwrap();
    assert_eq!(driver.spectate().ending, ending(EndReason::Resigned, &[0.0, 0.0, 1.0], &[0, 1]));
    assert_eq!(driver.stored_ending(), Some(EndReason::Resigned));
}

#[test]
fn a_stand_in_that_wins_earns_its_seat_nothing() {
    let (mut driver, people) = Driver::playing::<3>("race", Settings::default());
    driver.play_all(&people, "step step rest rest step step rest rest step rest rest rest");
    driver.send(people[0], Command::Resign(None)).unwrap();
    while driver.spectate().ending.is_none() {
        match driver.spectate().to_move {
            Some(0) => driver.wait(1),
            _ => driver.play_all(&people, "rest"),
        }
    }
    assert_eq!(driver.spectate().ending, ending(EndReason::PlayedOut, &[0.0, 0.5, 0.5], &[0]));
    assert_eq!(driver.stored_ending(), Some(EndReason::PlayedOut));
}

#[test]
fn until_every_seat_has_moved_giving_up_calls_the_match_off() {
    for (moves, leaver) in [("step", 0), ("rest", 1), ("rest rest", 0), ("rest rest", 2)] {
        let (mut driver, people) = Driver::playing::<3>("race", Settings::default());
        driver.play_all(&people, moves);
        driver.restart_after(1);
        driver.send(people[leaver], Command::Resign(None)).unwrap();
        let called_off = Ending { called_off: true, ..Ending::abandoned(vec![leaver]) };
        assert_eq!(driver.spectate().ending, Some(called_off), "{moves}");
        assert_eq!(driver.stored_ending(), Some(EndReason::Abandoned));
    }
}

#[test]
fn a_rematch_needs_everyone_and_rotates_the_seats() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", Settings::default());
    assert_eq!(driver.send(ann, Command::RequestRematch), Err(Refusal::NotFinished));
    let first = driver.table.room().match_id;
    driver.play(ann, "a1").unwrap();
    driver.send(ben, Command::Resign(None)).unwrap();
    driver.send(ann, Command::RequestRematch).unwrap();
    assert_eq!(driver.spectate().status, Status::Finished);

    driver.send(ben, Command::RequestRematch).unwrap();
    assert_eq!((driver.names(), driver.position()), (vec!["Ben", "Ann"], 0));
    assert_ne!(driver.table.room().match_id, first);
    assert!(driver.view(ann).own.is_host);
    driver.play(ben, "a1").unwrap();
}

#[test]
fn a_rematch_waits_for_a_player_in_place_of_one_who_left() {
    let (mut driver, [ann, ben]) = Driver::playing("lawine", Settings::default());
    driver.send(ben, Command::Resign(None)).unwrap();
    driver.send(ann, Command::RequestRematch).unwrap();
    driver.send(ben, Command::Leave).unwrap();
    assert_eq!((driver.spectate().status, driver.names()), (Status::Waiting, vec!["-", "Ann"]));
    assert_eq!(driver.spectate().own.view_json, None);
}
