//! What was stored with any release opens, whole, in this one. `make dump` writes the dumps.
#![allow(clippy::unwrap_used)]

use std::fs;

use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::variant_service_client::VariantServiceClient;
use parlour_api::experiments::{GetExperimentRequest, ListMyExperimentsRequest};
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, Person, TestSite};
use time::OffsetDateTime;

/// The games of the first release, all but one of which are played at a table.
const GAMES: usize = 6;

#[tokio::test]
async fn every_releases_database_opens_and_plays_on() {
    let dumps: Vec<_> = fs::read_dir("../../tests/stored").unwrap().map(Result::unwrap).collect();
    assert!(!dumps.is_empty());
    for file in dumps {
        eprintln!("opening {}", file.path().display());
        let dump = fs::read_to_string(file.path()).unwrap();
        let made = dump.lines().next().unwrap().trim_start_matches("-- made at ").parse().unwrap();
        let site =
            TestSite::start_from(&dump, OffsetDateTime::from_unix_timestamp(made).unwrap()).await;
        let ann = site.log_in("Ann", PASSWORD).await.unwrap();
        let people = [ann, site.log_in("Żaneta", PASSWORD).await.unwrap()];

        let before = verified_matches(&site).await;
        let running = before.iter().filter(|stored| stored.ending.is_none());
        assert!(running.count() >= GAMES && before.len() >= 2 * GAMES);
        check_belongings(&site, &people[0]).await;
        check_that_a_rebuild_keeps_the_verdicts(&site).await;
        move_at_every_table(&site, &people).await;
        move_in_every_run(&site, &people[0], &before).await;
        for (old, new) in before.iter().zip(verified_matches(&site).await) {
            let expected = old.moves.len() + usize::from(old.ending.is_none());
            assert_eq!(new.moves.len(), expected, "in {}", old.game);
        }
    }
}

async fn verified_matches(site: &TestSite) -> Vec<Match> {
    let ids = sqlx::query_scalar("select id::text from rooms.matches order by id");
    let (mut client, mut matches) = (MatchServiceClient::new(site.channel(Service::Rooms)), vec![]);
    for match_id in ids.fetch_all(site.database()).await.unwrap() {
        let answer = client.get_match(GetMatchRequest { match_id }).await;
        let stored = answer.unwrap().into_inner().r#match.unwrap();
        assert!(stored.verified, "{}: {}", stored.game, stored.fault);
        matches.push(stored);
    }
    matches
}

async fn check_belongings(site: &TestSite, ann: &Person) {
    let mut friends = FriendServiceClient::new(site.channel(Service::Friends));
    let friends = friends.list_friends(ann.asks(Default::default())).await.unwrap().into_inner();
    assert_eq!(friends.friends[0].player.as_ref().unwrap().name, "Żaneta");

    let mut messages = MessageServiceClient::new(site.channel(Service::Messaging));
    let inbox = messages.list_inbox(ann.asks(Default::default())).await.unwrap().into_inner();
    assert!(inbox.messages.iter().any(|message| message.text == "Jeszcze raz? <b>'🎲'</b>"));

    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    let records = statistics.get_statistics(ann.asks(Default::default())).await.unwrap();
    let rated = records.into_inner().games.into_iter().filter(|record| record.rating.is_some());
    assert!(rated.count() >= GAMES - 1);

    let mut variants = VariantServiceClient::new(site.channel(Service::Experiments));
    let saved = variants.list_variants(ann.asks(Default::default())).await.unwrap().into_inner();
    assert_eq!(saved.variants[0].name, "Usual");

    let mut lab = ExperimentServiceClient::new(site.channel(Service::Experiments));
    let mine = lab.list_my_experiments(ann.asks(ListMyExperimentsRequest::default())).await;
    let id = mine.unwrap().into_inner().experiments.remove(0).id;
    let experiment = lab.get_experiment(GetExperimentRequest { id }).await.unwrap().into_inner();
    assert!(experiment.experiment.unwrap().result_json.contains(r#""finished": 100"#));
}

async fn check_that_a_rebuild_keeps_the_verdicts(site: &TestSite) {
    let results = async || -> Vec<(String, Option<f64>)> {
        let select =
            "select verdict, rating_change from rooms.results order by match_id, player_id";
        sqlx::query_as(select).fetch_all(site.database()).await.unwrap()
    };
    let before = results().await;
    assert!(before.iter().any(|(_, change)| change.is_some()));
    let request = site.admin("Operator").await.asks(RebuildStatisticsRequest {});
    RoomAdminServiceClient::new(site.channel(Service::Rooms))
        .rebuild_statistics(request)
        .await
        .unwrap();
    let recounted = async || Some(results().await).filter(|after| after.len() == before.len());
    assert_eq!(parlour_testsite::eventually("all are counted", recounted).await, before);
}

async fn move_at_every_table(site: &TestSite, people: &[Person; 2]) {
    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let mine = rooms.list_my_rooms(people[0].asks(Default::default())).await.unwrap().into_inner();
    for RoomSummary { code, .. } in mine.rooms {
        for person in people {
            let join = person.asks(JoinRoomRequest { code: code.clone(), ..Default::default() });
            let JoinRoomResponse { room, ticket } =
                rooms.join_room(join).await.unwrap().into_inner();
            let Room { id: room_id, position, mut legal_moves, .. } = room.unwrap();
            let Some(r#move) = legal_moves.pop() else { continue };
            let request =
                MakeMoveRequest { room_id, ticket, position, r#move, ..Default::default() };
            rooms.make_move(person.asks(request)).await.unwrap();
            break;
        }
    }
}

async fn move_in_every_run(site: &TestSite, ann: &Person, matches: &[Match]) {
    let mut runs = RunServiceClient::new(site.channel(Service::Rooms));
    for run in matches.iter().filter(|stored| stored.seats.len() == 1 && stored.ending.is_none()) {
        let (run_id, position) = (run.id.clone(), run.moves.len() as u32);
        let request = MakeRunMovesRequest { run_id, position, moves: vec!["f8,8".into()] };
        runs.make_run_moves(ann.asks(request)).await.unwrap();
    }
}
