use std::time::Instant;

use parlour_api::accounts::DeclareBotRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_testsite::refusal;
use tonic::Code;

use super::*;
use crate::fixture::{stored_match, unguarded};

fn ranked() -> StartRunRequest {
    order(RunKind::Ranked, "size=medium")
}

fn board() -> ListBestRunsRequest {
    ListBestRunsRequest { variant: "Size = Medium".into(), ..Default::default() }
}

/// Starts a run, and has it look as if Postgres's clock then jumped `minutes` ahead.
async fn start_and_jump(site: &TestSite, person: &Person, minutes: i32) -> Run {
    let run = Runner::start(site, person, ranked()).await.unwrap().run;
    let mut transaction = unguarded(site).await;
    let backdate = "update rooms.entries set stored_at = stored_at - make_interval(mins => $2)
                    where match_id = $1::uuid";
    sqlx::query(backdate).bind(&run.id).bind(minutes).execute(&mut *transaction).await.unwrap();
    transaction.commit().await.unwrap();
    run
}

/// Wins a run after a restart, so that it is timed by Postgres's clock.
async fn win_in(site: &mut TestSite, person: &Person, minutes: i32) -> Run {
    let run = start_and_jump(site, person, minutes).await;
    site.restart(Service::Rooms).await;
    Runner { site, person, run }.win().await
}

#[tokio::test]
async fn a_ranked_run_needs_an_account_and_gets_no_help_and_no_layout_until_it_ends() {
    let site = TestSite::start().await;
    let (guest, ann) = (site.guest("Guest").await, site.member("Ann").await);
    let start = async |person, request| Runner::start(&site, person, request).await.map(drop);
    assert_eq!(refusal(start(&guest, ranked()).await).1, "ACCOUNT_NEEDED");
    assert_eq!(
        refusal(start(&ann, StartRunRequest { seed: "1".into(), ..ranked() }).await).1,
        "BAD_RUN"
    );
    assert_eq!(refusal(start(&ann, order(RunKind::Ranked, "mines=1")).await).1, "NO_SUCH_CONTEST");

    let runner = Runner::start(&site, &ann, ranked()).await.unwrap();
    for query in ["follows", "hint", "chances"] {
        assert_eq!(refusal(runner.ask(query).await), (Code::FailedPrecondition, "NO_HELP".into()));
    }
    let (running, stored) = (runner.read().await, stored_match(&site, &runner.run.id).await);
    assert_eq!([&running.seed, &stored.seed, &stored.moves[0].hash], [""; 3]);
    assert_eq!((&json(&running.view_json)["end"], running.difficulty), (&Value::Null, None));

    let lost = runner.lose().await;
    assert_eq!((lost.position, lost.seed), (2, runner.seed().await.to_string()));
    assert!(json(&lost.view_json)["end"]["mines"].is_array());
    assert!(runner.ask("hint").await.unwrap()["hint"]["cell"].is_array());
    assert_eq!(names(&best(&site, board()).await), []);
}

#[tokio::test]
async fn a_leaderboard_has_each_persons_best_time_until_they_leave_or_turn_out_a_bot() {
    let mut site = TestSite::start().await;
    let (ann, ben, cat) =
        (site.member("Ann").await, site.member("Ben").await, site.member("Cat").await);
    win_in(&mut site, &ann, 50).await;
    let fastest = win_in(&mut site, &ann, 10).await;
    for (person, minutes) in [(&ann, 40), (&cat, 30), (&ben, 20)] {
        win_in(&mut site, person, minutes).await;
    }

    let request = cat.asks(ListBestRunsRequest { game: GAME.into(), page_size: 2, ..board() });
    let first = runs(&site).list_best_runs(request).await.unwrap().into_inner();
    assert_eq!(names(&first), [(1, "Ann"), (2, "Ben")]);
    assert_eq!(first.own_run.as_ref().unwrap().place, 3);
    let top = &first.runs[0];
    let three_bv = json(&fastest.view_json)["end"]["three_bv"].as_u64().unwrap();
    assert_eq!((&top.match_id, top.elapsed_ms), (&fastest.id, fastest.elapsed_ms));
    assert!((600_000..1_200_000).contains(&top.elapsed_ms));
    assert_eq!(u64::from(top.difficulty), three_bv);
    assert_eq!(top.difficulty_per_second, three_bv as f64 / (top.elapsed_ms as f64 / 1000.0));
    let second =
        best(&site, ListBestRunsRequest { page_token: first.next_page_token, ..board() }).await;
    assert_eq!((names(&second), second.next_page_token.as_str()), (vec![(3, "Cat")], ""));
    assert_eq!(names(&best(&site, ListBestRunsRequest::default()).await), []);

    let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
    accounts.declare_bot(ben.asks(DeclareBotRequest {})).await.unwrap();
    assert_eq!(names(&best(&site, board()).await), [(1, "Ann"), (2, "Cat")]);

    let running = Runner::start(&site, &ann, ranked()).await.unwrap();
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Rooms));
    let player_id = ann.id.to_string();
    let export = ExportPlayerRequest { player_id: player_id.clone() };
    let exported = json(&data.export_player(export.clone()).await.unwrap().into_inner().json);
    assert_eq!(exported["runs"][2]["elapsed_ms"], fastest.elapsed_ms);
    data.erase_player(ErasePlayerRequest { player_id }).await.unwrap();
    let exported = json(&data.export_player(export).await.unwrap().into_inner().json);
    assert_eq!(exported["runs"], json("[]"));
    assert_eq!(names(&best(&site, board()).await), [(1, "Cat")]);
    assert!(stored_match(&site, &running.run.id).await.ending.is_some());
}

#[tokio::test]
async fn a_clock_that_jumps_changes_no_time() {
    let mut site = TestSite::start().await;
    let ann = site.member("Ann").await;
    for minutes in [-60, 60] {
        let began = Instant::now();
        let run = start_and_jump(&site, &ann, minutes).await;
        let won = Runner { site: &site, person: &ann, run }.win().await;
        assert!((1..=began.elapsed().as_millis() as u64).contains(&won.elapsed_ms), "{won:?}");
    }
    let ben = site.member("Ben").await;
    win_in(&mut site, &ben, -60).await;
    assert_eq!(names(&best(&site, board()).await), [(1, "Ann")], "nothing says how long Ben took");
}

#[tokio::test]
async fn equal_times_share_a_place_and_admins_take_times_and_players_off() {
    let site = TestSite::start().await;
    let (ann, ben, cat) =
        (site.admin("Ann").await, site.member("Ben").await, site.member("Cat").await);
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    let account = |who: &Person, suspended| UpdatePlayerRequest {
        player_id: who.id.to_string(),
        name: who.name.clone(),
        registered: true,
        bot: false,
        suspended,
    };
    for (who, elapsed_ms) in [(&ann, 5000), (&ben, 5000), (&cat, 9000), (&cat, 0)] {
        let insert = "insert into rooms.runs (id, player_id, game, variant, kind, opening, ended_at,
                                              elapsed_ms, competes)
                      values (gen_random_uuid(), $1, 'mines', 'size=medium', 'ranked', '', now(), $2, true)";
        sqlx::query(insert).bind(who.id).bind(elapsed_ms).execute(site.database()).await.unwrap();
        internal.update_player(account(who, false)).await.unwrap();
    }
    assert_eq!(names(&best(&site, board()).await), [(1, "Cat"), (2, "Ann"), (2, "Ben")]);
    let page_token =
        best(&site, ListBestRunsRequest { page_size: 2, ..board() }).await.next_page_token;
    let request = ben.asks(ListBestRunsRequest { game: GAME.into(), page_token, ..board() });
    let last = runs(&site).list_best_runs(request).await.unwrap().into_inner();
    assert_eq!((names(&last), last.own_run.as_ref().unwrap().place), (vec![(2, "Ben")], 2));

    let (game, variant, player_id) = (GAME.into(), board().variant, cat.id.to_string());
    let removal = RemoveBestRunRequest { game, variant, player_id, ..Default::default() };
    for _ in 0..2 {
        let mut admin = RoomAdminServiceClient::new(site.channel(Service::Rooms));
        admin.remove_best_run(ann.asks(removal.clone())).await.unwrap();
        assert_eq!(names(&best(&site, board()).await), [(1, "Ann"), (1, "Ben"), (3, "Cat")]);
    }
    internal.update_player(account(&ben, true)).await.unwrap();
    assert_eq!(names(&best(&site, board()).await), [(1, "Ann"), (2, "Cat")]);
    internal.update_player(account(&ben, false)).await.unwrap();
    assert_eq!(best(&site, board()).await.runs.len(), 3);
}
