//! Rooms that play on from a position of a finished match.

use parlour_catalog::Match;
use parlour_journal::{EndReason, Origin};
use parlour_table::{
    Caller, CasualReason, Command, Refusal, Room, RoomCode, RoomOrigin, Settings, Status,
    TicketHash, Viewer,
};
use uuid::Uuid;

use crate::harness::{Client, Driver, account, catalog};

/// A room with Mia as its host, and Max.
fn playing_on(position: &Match, rules_version: u32) -> (Driver, [Client; 2]) {
    let code = RoomCode::from_random(0, 4);
    let mut room = Room::new(Uuid::nil(), code, position.rules(), Settings::default()).unwrap();
    let position = Origin::of(Uuid::max(), position).unwrap();
    room.origin = Some(RoomOrigin { position, rules_version }.into());
    let (host, ticket) = (account("Mia"), TicketHash::of("host"));
    let viewer = Viewer::Party(room.admit(&host, ticket).unwrap());
    let mia = Client { caller: Caller { player: host.id, ticket: Some(ticket) }, viewer };
    let mut driver = Driver::load(room, None);
    driver.connect(mia);
    let max = driver.join("Max").unwrap();
    (driver, [mia, max])
}

fn start(game: &str) -> Match {
    catalog().game(game).unwrap().rules(2, "").unwrap().start(7)
}

#[test]
fn members_play_on_unrated_and_a_rematch_starts_there_again() {
    let mut position = start("connectfour");
    "1 2 1 2 1".split(' ').for_each(|text| drop(position.play(text).unwrap()));
    let (mut driver, people) = playing_on(&position, position.rules().info().rules_version);
    driver.send(people[0], Command::Start).unwrap();
    for _ in 0..2 {
        let view = driver.spectate();
        assert_eq!(
            (view.position, view.own.view_json.clone()),
            (0, Some(position.view_json(None)))
        );
        assert_eq!((view.rated, view.casual_reason), (false, Some(CasualReason::PlayedOn)));
        driver.restart_after(1);
        driver.play_all(&people, "2 1");
        assert_eq!(driver.stored_ending(), Some(EndReason::PlayedOut));
        people.iter().for_each(|&person| driver.send(person, Command::RequestRematch).unwrap());
    }
}

#[test]
fn what_was_hidden_is_dealt_afresh() {
    let position = start("klejnoty");
    let (mut driver, [mia, _]) = playing_on(&position, position.rules().info().rules_version);
    driver.send(mia, Command::Start).unwrap();
    let dealt = driver.stored_match().frame(&catalog(), 0).unwrap().position;
    assert_eq!(dealt.view_json(None), position.view_json(None));
    assert_ne!(dealt.snapshot_json(), position.snapshot_json());
}

#[test]
fn no_match_starts_once_the_rules_have_changed() {
    let (mut driver, [mia, _]) = playing_on(&start("connectfour"), 99);
    driver.send(mia, Command::Start).unwrap();
    assert_eq!(driver.table.refused_start(), Some(&Refusal::OutdatedOrigin));
    assert_eq!(driver.spectate().status, Status::Waiting);
}

#[test]
fn only_a_record_with_an_origin_lacks_a_field_that_the_first_release_needs() {
    let (driver, _) = playing_on(&start("connectfour"), 1);
    let mut room = driver.table.room().clone();
    for is_readable in [false, true] {
        let stored = serde_json::json!(room);
        assert_eq!(stored.get("closing").is_some(), is_readable);
        assert_eq!(serde_json::from_value::<Room>(stored).unwrap(), room);
        room.origin = None;
    }
}
