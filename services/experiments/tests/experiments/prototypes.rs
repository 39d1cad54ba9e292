//! A designer's own game, whose rules change from day to day and whose code may panic.

use parlour_api::experiments::{ExperimentStatus, Spec};
use parlour_api::rooms::game_service_client::GameServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_api::rooms::*;
use parlour_catalog::Catalog;
use parlour_engine::Game;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite, eventually};
use serde_json::{Value, json};
use tonic::Status;

use crate::fixture::{end, order, reason, spec};
use crate::pile::Pile;

fn catalog<G: Game>() -> Catalog {
    Catalog::new().with::<G>()
}

/// Two people at one screen.
struct SharedScreen {
    rooms: RoomServiceClient<Channel>,
    person: Person,
    room: Room,
    ticket: String,
}

impl SharedScreen {
    async fn after(moves: u32, site: &TestSite, person: &Person, variant: &str) -> Self {
        let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
        let settings = Some(RoomSettings { auto_start: true, ..Default::default() });
        let (game, variant) = ("pile".into(), variant.into());
        let request = CreateRoomRequest { game, seats: 2, variant, settings, ..Default::default() };
        let CreateRoomResponse { room, ticket } =
            rooms.create_room(person.asks(request)).await.unwrap().into_inner();
        let (room_id, name) = (room.unwrap().id, String::new());
        let seat = TakeSeatRequest { room_id, ticket: ticket.clone(), seat: 1, name };
        let room = rooms.take_seat(person.asks(seat)).await.unwrap().into_inner().room.unwrap();
        let mut table = Self { rooms, person: person.clone(), room, ticket };
        for position in 0..moves {
            table.answer(position).await.unwrap();
        }
        table
    }

    async fn answer(&mut self, position: u32) -> Result<(), Status> {
        let (room_id, ticket, r#move) = (self.room.id.clone(), self.ticket.clone(), "add".into());
        let request = MakeMoveRequest { room_id, ticket, position, r#move, ..Default::default() };
        self.rooms.make_move(self.person.asks(request)).await.map(drop)
    }

    async fn ended_match(&self, site: &TestSite) -> Match {
        let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
        eventually("the match has ended", async || {
            let request = GetMatchRequest { match_id: self.room.match_id.clone() };
            let stored = matches.get_match(request).await.unwrap().into_inner().r#match;
            stored.filter(|stored| stored.ending.is_some())
        })
        .await
    }
}

fn tournament(variant: &str) -> Spec {
    Spec { variant: variant.into(), ..spec("pile", "tournament", "random random", 2) }
}

/// How many count, and how many are left out for each cause.
async fn peoples_matches(site: &TestSite, person: &Person, variant: &str) -> (u64, Value) {
    let id = order(site, person, Spec { people: true, ..tournament(variant) }).await.unwrap();
    let mut report: Value = serde_json::from_str(&end(site, &id).await.people_json).unwrap();
    (report["finished"].as_u64().unwrap(), report["left_out_by_cause"].take())
}

async fn history(site: &TestSite, person: &Person, length: usize) -> Vec<PastMatch> {
    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    eventually("the matches are counted", async || {
        let past = statistics.list_past_matches(person.asks(Default::default())).await;
        Some(past.unwrap().into_inner().matches).filter(|past| past.len() == length)
    })
    .await
}

#[tokio::test]
async fn a_change_of_the_rules_outdates_earlier_matches_and_holds_nothing_up() {
    let mut site = TestSite::start_with(catalog::<Pile<3>>(), &[]).await;
    let ann = site.guest("Ann").await;
    let finished = SharedScreen::after(3, &site, &ann, "").await;
    let mut running = SharedScreen::after(1, &site, &ann, "").await;
    history(&site, &ann, 1).await;
    site.restart_with(catalog::<Pile<3>>()).await;
    assert!(finished.ended_match(&site).await.verified);
    assert_eq!(peoples_matches(&site, &ann, "").await, (1, json!({})));

    site.restart_with(catalog::<Pile<4>>()).await;
    let old = finished.ended_match(&site).await;
    assert_eq!((old.outdated, old.verified, old.moves.len()), (true, false, 3));
    assert_eq!(running.ended_match(&site).await.ending.unwrap().reason(), EndReason::Abandoned);
    assert!(history(&site, &ann, 2).await.iter().all(|past| past.outdated));
    assert_eq!(reason(running.answer(1).await), "ROOM_NOT_FOUND");
    assert_eq!(peoples_matches(&site, &ann, "").await, (0, json!({"other_version": 2})));

    SharedScreen::after(4, &site, &ann, "").await;
    assert!(!history(&site, &ann, 3).await[0].outdated);
    assert_eq!(peoples_matches(&site, &ann, "").await, (1, json!({"other_version": 2})));
}

#[tokio::test]
async fn a_change_that_only_a_variant_shows_outdates_only_its_matches() {
    let mut site = TestSite::start_with(catalog::<Pile<4, 2>>(), &[]).await;
    let ann = site.guest("Ann").await;
    let standard = SharedScreen::after(4, &site, &ann, "").await;
    let changed = SharedScreen::after(2, &site, &ann, "step=two").await;
    history(&site, &ann, 2).await;
    assert_eq!(peoples_matches(&site, &ann, "step=two").await, (1, json!({})));

    site.restart_with(catalog::<Pile<4, 3>>()).await;
    assert!(standard.ended_match(&site).await.verified);
    assert!(changed.ended_match(&site).await.outdated);
    assert_eq!(peoples_matches(&site, &ann, "step=two").await, (0, json!({"unreadable": 1})));
}

#[tokio::test]
async fn a_panic_at_a_table_ends_that_match_and_no_other() {
    let site = TestSite::start_with(catalog::<Pile<3>>(), &[]).await;
    let ann = site.guest("Ann").await;
    let mut sound = SharedScreen::after(2, &site, &ann, "").await;
    for (variant, moves_stored) in [("fault=play", 1), ("fault=hash", 1), ("fault=view", 2)] {
        let mut table = SharedScreen::after(1, &site, &ann, variant).await;
        let watch = WatchRoomRequest { room_id: table.room.id.clone(), ..Default::default() };
        let mut views = table.rooms.watch_room(watch).await.unwrap().into_inner();
        views.message().await.unwrap();

        assert_eq!(reason(table.answer(1).await), "GAME_FAILED", "{variant}");
        assert_eq!(reason(views.message().await), "GAME_FAILED", "{variant}");
        let stored = table.ended_match(&site).await;
        assert_eq!((stored.verified, stored.moves.len()), (true, moves_stored), "{variant}");
        assert_eq!(stored.ending.unwrap().reason(), EndReason::Abandoned);
    }
    sound.answer(2).await.unwrap();
    assert_eq!(sound.ended_match(&site).await.ending.unwrap().reason(), EndReason::PlayedOut);
}

#[tokio::test]
async fn a_panic_in_a_rehearsal_is_no_internal_error() {
    let site = TestSite::start_with(catalog::<Pile<3>>(), &[]).await;
    let (game, variant, moves) = ("pile".into(), "fault=play".into(), vec!["add".into(); 2]);
    let request = RehearseRequest { game, variant, moves, ..Default::default() };
    let answer = GameServiceClient::new(site.channel(Service::Rooms)).rehearse(request).await;
    assert_eq!(reason(answer), "GAME_FAILED");
}

#[tokio::test]
async fn a_run_with_an_illegal_opening_leaves_no_room() {
    let site = TestSite::start_with(catalog::<Pile<3>>(), &[]).await;
    let request =
        StartRunRequest { game: "pile".into(), opening: "take".into(), ..Default::default() };
    let request = site.guest("Ann").await.asks(request);
    let answer = RunServiceClient::new(site.channel(Service::Rooms)).start_run(request).await;
    assert_eq!(reason(answer), "ILLEGAL_MOVE");
    let rooms = || sqlx::query("select from rooms.rooms").fetch_all(site.database());
    eventually("its room is gone", async || rooms().await.unwrap().is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_panic_in_the_lab_ends_that_experiment_and_no_other() {
    let site = TestSite::start_with(catalog::<Pile<3>>(), &["--lab-threads=1"]).await;
    let ann = site.guest("Ann").await;
    let failed = end(&site, &order(&site, &ann, tournament("fault=play")).await.unwrap()).await;
    assert_eq!(failed.status(), ExperimentStatus::Failed);
    let refusal = order(&site, &ann, tournament("fault=items")).await.unwrap_err();
    for cause in [&failed.failure, refusal.message()] {
        assert!(cause.contains("panicked: the pile fell over"), "{cause}");
    }
    let sound = order(&site, &ann, tournament("")).await.unwrap();
    assert_eq!(end(&site, &sound).await.status(), ExperimentStatus::Finished);
}

#[tokio::test]
async fn a_match_goes_on_under_former_rules_and_a_new_one_gets_the_current() {
    type First = Pile<4, 2, 1>;
    let mut site = TestSite::start_with(catalog::<First>(), &[]).await;
    let ann = site.guest("Ann").await;
    let mut old = SharedScreen::after(1, &site, &ann, "step=two").await;

    site.restart_with(catalog::<Pile<4, 9, 2>>().with_former::<First>()).await;
    let look = GetRoomRequest { room_id: old.room.id.clone(), ticket: String::new() };
    let room = old.rooms.get_room(look).await.unwrap().into_inner().room.unwrap();
    assert_eq!((room.former_rules_version, room.view_json.as_str()), (1, "2"));
    old.answer(1).await.unwrap();
    let new = SharedScreen::after(1, &site, &ann, "step=two").await;
    for (table, version, moves) in [(old, 1, 2), (new, 2, 1)] {
        let stored = table.ended_match(&site).await;
        assert_eq!(
            (stored.verified, stored.rules_version, stored.moves.len()),
            (true, version, moves)
        );
    }
}
