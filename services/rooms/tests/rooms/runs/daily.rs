use std::time::Duration;

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_platform::Shutdown;
use parlour_testsite::refusal;
use tonic::Code;

use super::*;
use crate::fixture::{Seated, rooms, stored_match};

const DAY: Duration = Duration::from_secs(86_400);

fn daily() -> StartRunRequest {
    order(RunKind::Daily, "")
}

async fn board_of(site: &TestSite, day: &str) -> ListBestRunsResponse {
    best(site, ListBestRunsRequest { day: day.into(), ..Default::default() }).await
}

/// A site whose day lasts, however close to midnight the test runs.
async fn site_of_tomorrow() -> TestSite {
    let site = TestSite::start().await;
    site.clock().advance(DAY);
    site
}

async fn assert_sealed(site: &TestSite, id: &str) {
    let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
    let sealed = (Code::FailedPrecondition, "SEALED".to_owned());
    assert_eq!(refusal(matches.get_match(GetMatchRequest { match_id: id.into() }).await), sealed);
    let frame = GetFrameRequest { match_id: id.into(), position: 1, seat: None };
    assert_eq!(refusal(matches.get_frame(frame).await), sealed);
}

#[tokio::test]
async fn everyone_gets_one_attempt_at_the_same_board_on_any_replica() {
    let site = site_of_tomorrow().await;
    let (ann, ben, guest) =
        (site.member("Ann").await, site.member("Ben").await, site.guest("G").await);
    let shutdown = Shutdown::new();
    let mut other = RunServiceClient::new(site.replica(Service::Rooms, &shutdown).await);
    let (anns, bens) =
        tokio::join!(Runner::start(&site, &ann, daily()), other.start_run(ben.asks(daily())));
    let anns = anns.unwrap();
    let bens = Runner { site: &site, person: &ben, run: bens.unwrap().into_inner().run.unwrap() };
    assert_eq!((anns.seed().await, &anns.run.view_json), (bens.seed().await, &bens.run.view_json));
    assert_eq!(refusal(Runner::start(&site, &guest, daily()).await.map(drop)).1, "ACCOUNT_NEEDED");

    anns.win().await;
    let lost = bens.lose().await;
    assert_eq!(Runner::start(&site, &ben, daily()).await.unwrap().run, lost);
    assert_eq!(names(&board_of(&site, &lost.day).await), [(1, "Ann")]);
    let size = ListBestRunsRequest { variant: lost.variant, ..Default::default() };
    assert_eq!(names(&best(&site, size).await), []);
    let contests =
        runs(&site).get_contests(ben.asks(GetContestsRequest { game: GAME.into() })).await;
    let today = contests.unwrap().into_inner().daily.unwrap();
    assert_eq!((today.day, today.own_run_id), (lost.day, lost.id));

    site.clock().advance(DAY);
    let next = Runner::start(&site, &ben, daily()).await.unwrap();
    assert_ne!(next.seed().await, bens.seed().await);
}

#[tokio::test]
async fn a_daily_run_is_sealed_on_every_route_until_its_day_ends() {
    let site = site_of_tomorrow().await;
    let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
    let winner = Runner::start(&site, &ann, daily()).await.unwrap();
    let loser = Runner::start(&site, &ben, daily()).await.unwrap();
    let (id, seed) = (winner.run.id.clone(), winner.seed().await.to_string());

    assert_sealed(&site, &id).await;
    assert_eq!(refusal(winner.ask("hint").await).1, "NO_HELP");
    let look = GetRoomRequest { room_id: id.clone(), ticket: String::new() };
    let room = rooms(&site).get_room(look).await.unwrap().into_inner().room.unwrap();
    assert_eq!((room.view_json.as_str(), room.last_move), ("", None));
    let watch =
        WatchRoomRequest { room_id: id.clone(), after_position: Some(0), ..Default::default() };
    assert_eq!(refusal(rooms(&site).watch_room(watch).await).0, Code::PermissionDenied);
    assert_eq!(refusal(Seated::join(&site, &ann, &room.code).await.map(drop)).1, "ALREADY_STARTED");

    let (won, lost) = (winner.win().await, loser.lose().await);
    assert_eq!((won.sealed, won.seed.as_str(), lost.seed.as_str()), (true, "", ""));
    assert_eq!((&lost.view_json, lost.difficulty), (&loser.run.view_json, None));
    assert_eq!(loser.send(2, &["f0,0"]).await.unwrap().view_json, loser.run.view_json);
    assert_sealed(&site, &id).await;
    assert_eq!(board_of(&site, &won.day).await.runs[0].match_id, "");
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Rooms));
    let export = data.export_player(ExportPlayerRequest { player_id: ann.id.to_string() }).await;
    let export = export.unwrap().into_inner().json;
    assert!(export.contains(&id) && !export.contains(&seed) && !export.contains(&won.last_move));
    let mut lab = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    let (game, variant) = (GAME.into(), won.variant.clone());
    let played =
        lab.list_played_matches(ListPlayedMatchesRequest { game, variant, ..Default::default() });
    assert_eq!(played.await.unwrap().into_inner().matches, []);

    site.clock().advance(DAY);
    assert_eq!([stored_match(&site, &id).await.seed, loser.read().await.seed], [seed.as_str(); 2]);
    assert!(json(&loser.read().await.view_json)["end"]["mines"].is_array());
    assert_eq!(board_of(&site, &won.day).await.runs[0].match_id, id);

    site.clock().set(site.clock().now() - DAY);
    data.erase_player(ErasePlayerRequest { player_id: ann.id.to_string() }).await.unwrap();
    assert_sealed(&site, &id).await;
}

#[tokio::test]
async fn a_win_after_the_days_end_does_not_count() {
    let site = TestSite::start().await;
    let ann = site.member("Ann").await;
    site.clock().set(site.clock().now() - DAY);
    let won = Runner::start(&site, &ann, daily()).await.unwrap().win().await;
    assert_eq!(won.ending.unwrap().scores, [1.0]);
    assert_eq!(names(&board_of(&site, &won.day).await), []);
}

#[tokio::test]
async fn a_daily_run_that_is_stored_while_its_match_is_being_read_is_sealed() {
    let site = TestSite::start().await;
    let ann = site.member("Ann").await;
    let id = Runner::start(&site, &ann, order(RunKind::Daily, "")).await.unwrap().run.id;
    let hide = "create table aside as select * from rooms.runs; delete from rooms.runs";
    sqlx::raw_sql(hide).execute(site.database()).await.unwrap();
    let store = "begin; lock table rooms.matches; insert into rooms.runs select * from aside";
    let storing = site.database().begin_with(store).await.unwrap();

    tokio::join!(assert_sealed(&site, &id), async {
        site.until_a_query_waits().await;
        storing.commit().await.unwrap();
    });
}
