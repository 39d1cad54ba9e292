//! Plays a little of everything on a new site, and writes its database to the file that is named.
//! `crates/testsite/tests/stored.rs` knows what is in it.
#![allow(clippy::unwrap_used, reason = "a failure here is the tool's failure")]

use std::process::Command;
use std::{env, fs};

use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::variant_service_client::VariantServiceClient;
use parlour_api::experiments::*;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::friends::{AcceptFriendRequest, RequestFriendRequest};
use parlour_api::messaging::SendMessageRequest;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::*;
use parlour_catalog::Listing;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, eventually};

/// Past the first snapshot, in a game that lasts so long.
const MOVES_OF_A_RUNNING_MATCH: u32 = 23;

#[tokio::main]
async fn main() {
    let file = env::args().nth(1).expect("name the file to write");
    let site = TestSite::start().await;
    let people = [site.member("Ann").await, site.member("Żaneta").await];
    site.admin("Keeper").await;
    socialise(&site, &people).await;
    let catalog = parlour_catalog::standard();
    for game in catalog.games() {
        for is_finished in [true, false] {
            if *game.info().seats.end() == 1 {
                run(&site, &people[0], &game, is_finished).await;
            } else {
                play(&site, &people, &game, is_finished).await;
            }
        }
    }
    experiment(&site, &people[0], catalog.games().next().unwrap().info().id).await;
    let is_counted = "select not exists (select from rooms.uncounted)";
    let is_counted = async || sqlx::query_scalar(is_counted).fetch_one(site.database()).await;
    eventually("all is counted", async || is_counted().await.ok().filter(|&done: &bool| done))
        .await;

    let flags = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", site.database_url()];
    let dump = Command::new("pg_dump").args(flags).output().expect("pg_dump is on the PATH");
    assert!(dump.status.success(), "{}", String::from_utf8_lossy(&dump.stderr));
    let dump = String::from_utf8(dump.stdout).unwrap();
    // Only psql knows its own commands, which begin with a backslash.
    let sql = dump.lines().filter(|line| !line.is_empty() && !line.starts_with(['\\', '-']));
    let made = site.clock().now().unix_timestamp();
    fs::write(file, format!("-- made at {made}\n{}\n", sql.collect::<Vec<_>>().join("\n")))
        .unwrap();
}

async fn socialise(site: &TestSite, [ann, other]: &[Person; 2]) {
    let mut friends = FriendServiceClient::new(site.channel(Service::Friends));
    let (her_id, anns_id) = (other.id.to_string(), ann.id.to_string());
    friends.request_friend(ann.asks(RequestFriendRequest { player_id: her_id })).await.unwrap();
    let accept = AcceptFriendRequest { player_id: anns_id.clone() };
    friends.accept_friend(other.asks(accept)).await.unwrap();
    let text = "Jeszcze raz? <b>'🎲'</b>".to_owned();
    let message = SendMessageRequest { player_id: anns_id, text, ..Default::default() };
    let mut messages = MessageServiceClient::new(site.channel(Service::Messaging));
    messages.send_message(other.asks(message)).await.unwrap();
}

/// Each of them plays what a bot suggests. A running match stops well before its end.
async fn play(site: &TestSite, people: &[Person; 2], game: &Listing, is_finished: bool) {
    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let settings = Some(RoomSettings { auto_start: true, ..Default::default() });
    let create = CreateRoomRequest { game: game.info().id.into(), settings, ..Default::default() };
    let created = rooms.create_room(people[0].asks(create)).await.unwrap().into_inner();
    let join = JoinRoomRequest { code: created.room.unwrap().code, ..Default::default() };
    let joined = rooms.join_room(people[1].asks(join)).await.unwrap().into_inner();
    let (room, tickets) = (joined.room.unwrap(), [created.ticket, joined.ticket]);

    let rules = game.rules(2, "").unwrap();
    let (mut state, mut moves) = (rules.start(seed_of(site, &room.match_id).await), Vec::new());
    while state.to_move().is_some() {
        let bot = rules.bot("medium").unwrap();
        let choice = state.decide(&bot, state.position().into(), None).unwrap().best;
        moves.push(state.play(&choice).unwrap());
    }
    if !is_finished {
        moves.truncate((moves.len() / 2).min(MOVES_OF_A_RUNNING_MATCH as usize));
    }
    for (position, played) in (0..).zip(moves) {
        let (room_id, ticket) = (room.id.clone(), tickets[played.seat].clone());
        let request = MakeMoveRequest {
            room_id,
            ticket,
            position,
            r#move: played.text,
            ..Default::default()
        };
        rooms.make_move(people[played.seat].asks(request)).await.unwrap();
    }
}

async fn run(site: &TestSite, person: &Person, game: &Listing, is_finished: bool) {
    let mut runs = RunServiceClient::new(site.channel(Service::Rooms));
    let mut state = game.rules(1, "").unwrap().start(1);
    let opening = state.play(&state.legal_moves()[0]).unwrap().text;
    let start = StartRunRequest {
        game: game.info().id.into(),
        seed: "1".into(),
        opening,
        ..Default::default()
    };
    let run_id = runs.start_run(person.asks(start)).await.unwrap().into_inner().run.unwrap().id;
    while is_finished && state.to_move().is_some() {
        let position = state.position();
        let choice = state.decide(&state.rules().bot("random").unwrap(), position.into(), None);
        let moves = vec![state.play(&choice.unwrap().best).unwrap().text];
        let request = MakeRunMovesRequest { run_id: run_id.clone(), position, moves };
        runs.make_run_moves(person.asks(request)).await.unwrap();
    }
}

async fn seed_of(site: &TestSite, match_id: &str) -> u64 {
    let select = sqlx::query_scalar("select seed from rooms.matches where id = $1::uuid");
    select.bind(match_id).fetch_one(site.database()).await.map(i64::cast_unsigned).unwrap()
}

async fn experiment(site: &TestSite, person: &Person, game: &str) {
    let variant =
        Some(SavedVariant { game: game.into(), name: "Usual".into(), variant: String::new() });
    let mut variants = VariantServiceClient::new(site.channel(Service::Experiments));
    variants.save_variant(person.asks(SaveVariantRequest { variant })).await.unwrap();

    let mut lab = ExperimentServiceClient::new(site.channel(Service::Experiments));
    let (game, kind, bots) = (game.into(), "tournament".into(), vec!["random".into(); 2]);
    let spec = Some(Spec { game, kind, bots, games: 100, ..Default::default() });
    let order = person.asks(CreateExperimentRequest { spec, ..Default::default() });
    let id = lab.create_experiment(order).await.unwrap().into_inner().experiment.unwrap().id;
    let mut news = lab.watch_experiment(WatchExperimentRequest { id }).await.unwrap().into_inner();
    while news.message().await.unwrap().is_some() {}
}
