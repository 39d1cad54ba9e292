use parlour_journal::{EndReason, Header, Occupant};
use parlour_table::{
    Caller, Command, MoveRequest, Player, Refusal, Room, RoomCode, RunKind, RunRefusal, RunRequest,
    Settings, Viewer,
};
use uuid::Uuid;

use crate::harness::{Client, Driver, POLICY, account};

const CASUAL: RunRequest =
    RunRequest { kind: RunKind::Casual, variant: "size=expert", seed: None, opening: "O4,4" };
const DAILY: RunRequest = RunRequest { kind: RunKind::Daily, variant: "", seed: None, opening: "" };

fn client(player: u128) -> Client {
    let caller = Caller { player: Uuid::from_u128(player), ticket: None };
    Client { caller, viewer: Viewer::Spectator }
}

fn run(request: RunRequest) -> (Driver, Client) {
    let catalog = parlour_catalog::standard();
    let (rules, run) = request.checked(&catalog.game("mines").unwrap()).unwrap();
    let (id, mut ann) = (Uuid::nil(), client(1));
    let code = RoomCode::from_random(0, 4);
    let room =
        Room::for_run(id, code, &rules, run, &Player { id: ann.caller.player, ..account("Ann") })
            .unwrap();
    ann.viewer = Viewer::Party(room.seats[0].person().unwrap().party.unwrap());
    let header = Header::new(id, &rules, 7, vec![Occupant::Person(ann.caller.player)]);
    (Driver::load(room, Some(header)), ann)
}

#[test]
fn a_run_that_counts_chooses_neither_its_seed_nor_an_unranked_variant() {
    let catalog = parlour_catalog::standard();
    let check = |game, request: RunRequest| request.checked(&catalog.game(game).unwrap()).map(drop);
    let ranked = RunRequest { kind: RunKind::Ranked, ..CASUAL };
    assert!(check("mines", ranked).is_ok());
    assert!(check("mines", RunRequest { seed: Some(1), ..CASUAL }).is_ok());
    for counting in [ranked, DAILY] {
        let seeded = RunRequest { seed: Some(1), ..counting };
        assert!(matches!(check("mines", seeded), Err(RunRefusal::SeedChosen)));
    }
    let easier = RunRequest { variant: "size=expert;mines=10", ..ranked };
    assert!(matches!(check("mines", easier), Err(RunRefusal::NotRanked { .. })));
    let own_opening = RunRequest { opening: "o0,0", ..DAILY };
    assert!(matches!(check("mines", own_opening), Err(RunRefusal::DailyIsFixed("opening"))));
    assert!(matches!(check("lawine", CASUAL), Err(RunRefusal::NotForOne(_))));
}

#[test]
fn only_its_player_moves_in_a_run_and_first_with_its_opening() {
    let (mut driver, ann) = run(CASUAL);
    assert_eq!(driver.play(client(2), "o4,4"), Err(Refusal::BadTicket));
    assert_eq!(
        driver.play(ann, "o0,0"),
        Err(Refusal::IllegalMove("this run opens with o4,4".into()))
    );
    driver.play(ann, "o4,4").unwrap();
    assert_eq!(driver.position(), 1);
    assert_eq!(driver.join("Ben").unwrap_err(), Refusal::AlreadyStarted);
    for command in [Command::RequestStandIn(0), Command::UpdateSettings(Settings::default())] {
        assert_eq!(driver.send(ann, command), Err(Refusal::AlreadyStarted));
    }
}

#[test]
fn a_run_that_is_left_alone_is_abandoned_with_no_move_made_for_it() {
    let (mut driver, ann) = run(CASUAL);
    driver.play(ann, "o4,4").unwrap();
    driver.restart_after(1);
    assert_eq!(driver.table.room().awaited().count(), 0);
    driver.wait(POLICY.abandon_after.as_secs());
    assert_eq!((driver.stored_moves(), driver.stored_ending()), (1, Some(EndReason::Abandoned)));
    assert!(driver.table.is_closed());
}

#[test]
fn a_daily_run_shows_only_to_its_player_and_closes_with_its_difficulty() {
    let (mut driver, ann) = run(DAILY);
    driver.play(ann, "o8,8").unwrap();
    assert!(driver.view(ann).own.view_json.is_some());
    assert_eq!((driver.spectate().own.view_json, driver.last_move()), (None, None));
    assert!(driver.table.connect(Viewer::Spectator, driver.now).is_err());

    let mut cells = (0..256).map(|cell| format!("o{},{}", cell / 16, cell % 16));
    while !driver.table.is_closed() {
        driver.play(ann, &cells.next().unwrap()).unwrap();
    }
    assert_eq!(driver.view(ann).own.view_json, None);
    assert!(driver.table.room().run.as_ref().unwrap().difficulty.unwrap() > 1);
}

#[test]
fn a_computed_move_serves_its_own_move_only() {
    let flag = |position| {
        Command::Move(MoveRequest {
            match_id: None,
            position,
            seat: None,
            text: format!("f0,{position}"),
        })
    };
    let (mut driver, ann) = run(CASUAL);
    driver.play(ann, "o4,4").unwrap();
    assert!(driver.table.costly_move(client(2).caller, &flag(1)).is_none());
    assert!(driver.table.costly_move(ann.caller, &flag(2)).is_none());

    let computed = driver.table.costly_move(ann.caller, &flag(1)).unwrap().run().unwrap();
    driver.table.move_computed(computed);
    driver.play(ann, "f15,29").unwrap();
    assert_eq!(driver.last_move().unwrap().played.text, "f15,29");
}

#[test]
fn a_run_is_timed_by_the_table_and_closes_once() {
    let (mut driver, ann) = run(CASUAL);
    driver.wait(5);
    driver.play(ann, "o4,4").unwrap();
    driver.wait(7);
    driver.table.submit(ann.caller, Command::Resign(None), driver.now).unwrap();
    // The resignation, the ending and the closed record, each of which takes a second.
    for _ in 0..3 {
        let Some(parlour_table::Work::Store(write)) = driver.table.poll(driver.now) else {
            panic!()
        };
        driver.now += std::time::Duration::from_secs(1);
        driver.store(write);
    }
    assert!(driver.table.is_closed() && driver.table.poll(driver.now).is_none());
    assert_eq!(driver.table.room().run.as_ref().unwrap().elapsed_ms, Some(9000));
}
