use futures_util::future::join_all;
use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_platform::secret;
use parlour_testsite::{eventually, refusal};
use tonic::Code;

use super::*;
use crate::fixture::{FIRST_SEAT_WINS, Seated, play, rooms, stored_match};

fn seeded(seed: &str) -> StartRunRequest {
    StartRunRequest { seed: seed.into(), ..order(RunKind::Casual, "size=expert") }
}

#[tokio::test]
async fn a_seed_and_an_opening_give_anyone_the_same_board_with_help() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let first = Runner::start(&site, &ann, seeded("")).await.unwrap();
    let shared = Runner::start(&site, &ben, seeded(&first.run.seed)).await.unwrap();
    let other = Runner::start(&site, &ben, seeded("")).await.unwrap();
    assert_eq!(shared.run.view_json, first.run.view_json);
    assert_ne!(other.run.seed, first.run.seed);

    assert!(shared.ask("hint").await.unwrap()["hint"]["cell"].is_array());
    assert_eq!(refusal(shared.ask("layout").await), (Code::InvalidArgument, "BAD_RUN".into()));
    let won = shared.win().await;
    assert_eq!(won.ending.unwrap().scores, [1.0]);
    assert!(stored_match(&site, &won.id).await.verified);
    let request = ListBestRunsRequest { variant: "size=expert".into(), ..Default::default() };
    assert_eq!(names(&best(&site, request).await), []);
}

#[tokio::test]
async fn overlapping_calls_make_each_move_once_in_any_order_and_across_a_restart() {
    let mut site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    let request = StartRunRequest { request_id: secret::random_id().to_string(), ..seeded("1") };
    let clicks: Vec<String> = (0..30).map(|column| format!("f15,{}", column % 20)).collect();
    let clicks: Vec<&str> = clicks.iter().map(String::as_str).collect();

    let runner = Runner::start(&site, &ann, request.clone()).await.unwrap();
    for answer in join_all([3, 20, 1, 11, 19].map(|count| runner.send(1, &clicks[..count]))).await {
        answer.unwrap();
    }
    let id = runner.run.id;
    site.restart(Service::Rooms).await;
    let runner = Runner::start(&site, &ann, request).await.unwrap();
    assert_eq!((&runner.run.id, runner.run.position), (&id, 21));
    assert_eq!(runner.send(1, &clicks).await.unwrap().position, 31);
    assert_eq!(refusal(runner.send(5, &["o0,0"]).await).0, Code::Aborted);

    let stored = stored_match(&site, &id).await.moves;
    assert_eq!(stored[1..].iter().map(|made| &made.r#move).collect::<Vec<_>>(), clicks);
}

#[tokio::test]
async fn a_keen_players_runs_fill_neither_their_rooms_nor_the_statistics() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.admin("Ben").await);
    let first = Runner::start(&site, &ann, seeded("1")).await.unwrap();
    Runner::start(&site, &ann, seeded("1")).await.unwrap().lose().await;
    for _ in 0..101 {
        Runner::start(&site, &ann, seeded("1")).await.unwrap();
    }
    assert_eq!(first.read().await.ending.unwrap().reason(), EndReason::Abandoned);
    let open = sqlx::query_scalar::<_, i64>("select count(*) from rooms.rooms");
    assert_eq!(open.fetch_one(site.database()).await.unwrap(), 4);
    let mine = rooms(&site).list_my_rooms(ann.asks(ListMyRoomsRequest::default())).await;
    assert_eq!(mine.unwrap().into_inner().rooms, []);

    play(&Seated::playing(&site, "connectfour", [&ann, &ben]).await, FIRST_SEAT_WINS).await;
    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    let counted = eventually("the match is counted", async || {
        let answer = statistics.get_statistics(ann.asks(GetStatisticsRequest {})).await;
        Some(answer.unwrap().into_inner().games).filter(|games| !games.is_empty())
    });
    assert_eq!(counted.await.iter().map(|one| &one.game).collect::<Vec<_>>(), ["connectfour"]);
    let mut admin = RoomAdminServiceClient::new(site.channel(Service::Rooms));
    let rebuilt = admin.rebuild_statistics(ben.asks(RebuildStatisticsRequest {})).await;
    assert_eq!(rebuilt.unwrap().into_inner().matches, 1);
}

#[tokio::test]
async fn a_games_tool_reports_on_the_seed_that_it_is_given() {
    let site = TestSite::start().await;
    let request = RunToolRequest { game: GAME.into(), tool: "check".into(), seed: "5".into() };
    let report = runs(&site).run_tool(site.guest("Ann").await.asks(request)).await;
    let report = json(&report.unwrap().into_inner().report_json);
    assert_eq!((&report["seed"], &report["passed"]), (&"5".into(), &true.into()));
}
