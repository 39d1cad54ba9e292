use std::fs;
use std::net::TcpListener;
use std::path::Path;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_api::rooms::{
    CreateRoomRequest, GetRoomRequest, MakeMoveRequest, Room, StartMatchRequest,
};
use parlour_testsite::{Person, eventually};
use serde_json::json;

use crate::binary::{assert_refused, json, parlour};
use crate::running::{Up, http};

/// One person's seat in a match against bots.
struct Seat {
    room_id: String,
    ticket: String,
}

impl Seat {
    async fn open(up: &Up, person: &Person, game: &str) -> Self {
        let request = CreateRoomRequest { game: game.into(), ..Default::default() };
        let created = up.rooms().create_room(person.asks(request)).await.unwrap().into_inner();
        let room_id = created.room.unwrap().id;
        up.rooms()
            .start_match(person.asks(StartMatchRequest { room_id: room_id.clone() }))
            .await
            .unwrap();
        Self { room_id, ticket: created.ticket }
    }

    /// Waits for the person's turn.
    async fn turn(&self, up: &Up, person: &Person) -> Room {
        eventually("it is the person's turn", async || {
            let request =
                GetRoomRequest { room_id: self.room_id.clone(), ticket: self.ticket.clone() };
            let room = up.rooms().get_room(person.asks(request)).await.unwrap().into_inner().room;
            room.filter(|room| !room.legal_moves.is_empty())
        })
        .await
    }

    async fn play(&self, up: &Up, person: &Person) {
        let room = self.turn(up, person).await;
        let request = MakeMoveRequest {
            seat: None,
            room_id: self.room_id.clone(),
            ticket: self.ticket.clone(),
            position: room.position,
            r#move: room.legal_moves[0].clone(),
            match_id: room.match_id,
        };
        up.rooms().make_move(person.asks(request)).await.unwrap();
    }
}

#[tokio::test]
async fn after_kill_9_every_match_of_every_game_is_resumed() {
    let data = tempfile::tempdir().unwrap();
    let mut up = Up::start(data.path());
    let person = up.guest().await;
    let mut tables = Vec::new();
    for game in up.get("/api/games").await["games"].as_array().unwrap() {
        let seat = Seat::open(&up, &person, game["id"].as_str().unwrap()).await;
        seat.play(&up, &person).await;
        tables.push((seat.turn(&up, &person).await, seat));
    }
    assert!(tables.len() >= 5);
    up.end_with(Signal::SIGKILL);

    let mut up = Up::start(data.path());
    for (before, seat) in &tables {
        let after = seat.turn(&up, &person).await;
        assert_eq!((after.position, &after.view_json), (before.position, &before.view_json));
        assert!(after.version > before.version);
        seat.play(&up, &person).await;

        let stored = up.get(&format!("/api/matches/{}", after.match_id)).await;
        assert_eq!((&stored["status"], &stored["verified"]), (&json!("running"), &json!(true)));
        assert!(stored["moves"].as_array().unwrap().len() > before.position as usize);
    }
    let (data, id) = (data.path().to_str().unwrap(), &tables[0].0.match_id);
    let beside_the_server = json(&["replay", "--match", id, "--json", "--data", data]);
    assert_eq!(
        (&beside_the_server["verified"], &beside_the_server["seed"]),
        (&json!(true), &json!(null))
    );
    assert_eq!(up.end_with(Signal::SIGINT).code(), Some(0));
}

fn kill_postgres(data: &Path) {
    let file = fs::read_to_string(data.join("postgres/data/postmaster.pid")).unwrap();
    kill(Pid::from_raw(file.lines().next().unwrap().parse().unwrap()), Signal::SIGKILL).unwrap();
}

async fn until_ready_says(up: &Up, status: u16) {
    let ready = async || http().get(format!("{}/ready", up.url)).send().await.unwrap().status();
    eventually("/ready changes", async || (ready().await == status).then_some(())).await;
}

#[tokio::test]
async fn a_killed_postgres_is_started_again_and_the_match_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let mut up = Up::start(data.path());
    let person = up.guest().await;
    let seat = Seat::open(&up, &person, "connectfour").await;
    seat.play(&up, &person).await;
    let before = seat.turn(&up, &person).await;

    // A setting that Postgres refuses keeps it down for long enough to look.
    let settings = data.path().join("postgres/data/postgresql.auto.conf");
    fs::write(&settings, "work_mem = 'plenty'").unwrap();
    kill_postgres(data.path());
    until_ready_says(&up, 503).await;
    fs::write(&settings, "").unwrap();
    until_ready_says(&up, 200).await;

    let request = MakeMoveRequest {
        room_id: seat.room_id.clone(),
        ticket: seat.ticket.clone(),
        position: before.position,
        r#move: "1".into(),
        ..Default::default()
    };
    let make = async || up.rooms().make_move(person.asks(request.clone())).await.ok();
    eventually("the move is taken", make).await;
    assert_eq!(seat.turn(&up, &person).await.position, before.position + 2);
    assert_eq!(up.end_with(Signal::SIGINT).code(), Some(0));
}

#[test]
fn a_postgres_that_cannot_come_back_ends_the_program_with_the_cause() {
    let (data, log) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    let mut up = Up::start_logging(data.path(), &[], log.reopen().unwrap().into());
    fs::write(data.path().join("postgres/data/postgresql.auto.conf"), "work_mem = 'plenty'")
        .unwrap();
    kill_postgres(data.path());
    assert_eq!(up.wait().code(), Some(1));
    let log = fs::read_to_string(log.path()).unwrap();
    let (_, error) = log.split_once("error: Postgres could not start").expect(&log);
    assert!(error.contains("plenty"), "{error}");
}

#[tokio::test]
async fn a_postgres_without_fsync_is_for_tests_only() {
    let database = parlour_testkit::Database::start().await;
    for command in [&["migrate"][..], &["up", "--listen=127.0.0.1:0"]] {
        let mut command = parlour(command);
        command.env_remove("PARLOUR_TEST_DATABASE").args(["--database-url", database.url()]);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("has fsync off"), "{output:?}");
    }
}

#[test]
fn a_busy_port_and_a_folder_in_use_are_explained() {
    let failure = |args: &[&str]| {
        let output = parlour(args).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert!(failure(&["up", "--data", data, "--listen", &address]).contains("can't listen on"));

    let mut up = Up::start(folder.path());
    assert!(failure(&["up", "--data", data, "--listen=127.0.0.1:0"]).contains("in use by another"));
    assert_eq!(up.end_with(Signal::SIGTERM).code(), Some(0));
    assert_eq!(parlour_postgres::Server::running_url(&folder.path().join("postgres")), None);
}

#[tokio::test]
async fn during_the_drain_delay_it_is_unready_and_still_serves() {
    let folder = tempfile::tempdir().unwrap();
    let mut up = Up::start_with(folder.path(), &["--drain-delay=2m"]);
    let ready = async || http().get(format!("{}/ready", up.url)).send().await.unwrap().status();
    assert_eq!(ready().await, 200);

    up.signal(Signal::SIGTERM);
    eventually("it is unready", async || (ready().await == 503).then_some(())).await;
    assert!(!up.guest().await.token.is_empty());
    assert_eq!(up.end_with(Signal::SIGTERM).code(), Some(0));
}

#[test]
fn a_service_names_all_that_its_settings_lack() {
    let args = ["serve", "rooms", "--accounts-url=http://127.0.0.1:1"];
    for variable in ["FRIENDS_URL", "SERVICE_SECRET", "DATABASE_URL", "REDIS_URL"] {
        assert_refused(&args, &format!("PARLOUR_{variable} is not set"));
    }
}
