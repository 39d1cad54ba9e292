use parlour_table::{Command, EndReason, Ending, Mover, Refusal, Settings, Stage, Status, Work};

use crate::harness::Host;

fn ending(reason: EndReason, scores: &[f64], resigned: &[usize]) -> Option<Ending> {
    Some(Ending { reason, scores: scores.to_vec(), resigned: resigned.to_vec() })
}

#[test]
fn the_last_move_ends_the_match() {
    let (mut host, people) = Host::playing::<2>("connectfour", Settings::default());
    host.play_all(&people, "1 2 1 2 1 2 1");
    assert_eq!(host.spectate().ending, ending(EndReason::PlayedOut, &[1.0, 0.0], &[]));
    assert_eq!((host.spectate().to_move, host.table.room().stage), (None, Stage::Finished));
    assert_eq!(host.send(people[1], Command::Resign(None)), Err(Refusal::NotPlaying));
}

#[test]
fn the_move_limit_is_a_draw() {
    let (mut host, people) = Host::playing::<2>("race", Settings::default());
    host.play_all(&people, &["rest"; 200].join(" "));
    assert_eq!(host.spectate().ending, ending(EndReason::MoveLimit, &[0.5, 0.5], &[]));
}

#[test]
fn resigning_or_leaving_loses_a_two_seat_match() {
    for command in [Command::Resign(None), Command::Leave] {
        let (mut host, [_, ben]) = Host::playing("lawine", Settings::default());
        host.send(ben, command).unwrap();
        assert_eq!(host.spectate().ending, ending(EndReason::Resigned, &[1.0, 0.0], &[1]));
        assert_eq!(host.names(), ["Ann", "Ben"]);
    }
}

#[test]
fn leaving_both_seats_of_a_shared_screen_abandons_the_match() {
    let (mut host, ann) = Host::open("lawine", 2, Settings::default());
    host.send(ann, Command::TakeSeat { seat: 1, name: "Gran".into() }).unwrap();
    host.send(ann, Command::Start).unwrap();
    host.send(ann, Command::Leave).unwrap();
    assert_eq!(host.spectate().ending, ending(EndReason::Abandoned, &[], &[0, 1]));
    assert!(host.table.is_closed());
}

#[test]
fn the_only_seat_scores_nothing_by_resigning() {
    let (mut host, [ann]) = Host::playing("race", Settings::default());
    host.send(ann, Command::Resign(None)).unwrap();
    assert_eq!(host.spectate().ending, ending(EndReason::Resigned, &[0.0], &[0]));
}

#[test]
fn a_resignation_that_a_crash_cut_short_is_finished_on_loading() {
    let (mut host, [ann, _]) = Host::playing("lawine", Settings::default());
    host.table.submit(ann.caller, Command::Resign(None), host.now).unwrap();
    let Some(Work::Store(write)) = host.table.poll(host.now) else { panic!("nothing to store") };
    host.store(*write);
    assert_eq!(host.stored_ending(), None);
    host.restart_after(1);
    assert_eq!(host.stored_ending(), Some(EndReason::Resigned));
}

#[test]
fn with_three_seats_a_stand_in_plays_out_the_resigned_one() {
    let (mut host, [ann, ben, cat]) = Host::playing("race", Settings::default());
    host.send(ann, Command::Resign(None)).unwrap();
    assert_eq!(host.play(ann, "step"), Err(Refusal::Resigned));
    assert!(host.view(ann).legal_moves.is_empty());
    host.wait(2);
    assert_eq!((host.spectate().to_move, host.last_mover()), (Some(1), Some(Mover::StandIn)));

    host.send(ben, Command::Leave).unwrap();
    host.send(cat, Command::Resign(None)).unwrap();
    host.disconnect(ann);
    host.disconnect(cat);
    host.wait(200);
    let ending = host.spectate().ending.unwrap();
    assert_eq!((ending.reason, ending.resigned), (EndReason::PlayedOut, vec![0, 1, 2]));
}

#[test]
fn a_rematch_needs_everyone_and_rotates_the_seats() {
    let (mut host, [ann, ben]) = Host::playing("lawine", Settings::default());
    assert_eq!(host.send(ann, Command::RequestRematch), Err(Refusal::NotFinished));
    let first = host.table.room().match_id;
    host.play(ann, "a1").unwrap();
    host.send(ben, Command::Resign(None)).unwrap();
    host.send(ann, Command::RequestRematch).unwrap();
    assert_eq!(host.spectate().status, Status::Finished);

    host.send(ben, Command::RequestRematch).unwrap();
    assert_eq!((host.names(), host.position()), (vec!["Ben", "Ann"], 0));
    assert_ne!(host.table.room().match_id, first);
    assert!(host.view(ann).is_host);
    host.play(ben, "a1").unwrap();
}

#[test]
fn a_rematch_waits_for_a_player_in_place_of_one_who_left() {
    let (mut host, [ann, ben]) = Host::playing("lawine", Settings::default());
    host.send(ben, Command::Resign(None)).unwrap();
    host.send(ann, Command::RequestRematch).unwrap();
    host.send(ben, Command::Leave).unwrap();
    assert_eq!((host.spectate().status, host.names()), (Status::Waiting, vec!["-", "Ann"]));
    assert_eq!(host.spectate().view_json, None);
}
