use parlour_api::rooms::game_service_client::GameServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;
use tonic::Code;

use crate::fixture::{Seated, play, refusal, stored_match, unguarded};

#[tokio::test]
async fn the_seed_and_the_hashes_are_secret_until_the_end() {
    let site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    let id = play(&seats, "4 4 3").await;
    let running = stored_match(&site, &id).await;
    assert!(running.verified && running.ending.is_none());
    assert_eq!((running.seed.as_str(), running.moves[0].hash.as_str()), ("", ""));

    seats[1].resign().await;
    let ended = stored_match(&site, &id).await;
    assert!(ended.verified && ended.seed.parse::<u64>().is_ok() && ended.moves[0].hash.len() == 16);
    let ending = ended.ending.unwrap();
    assert_eq!((ending.reason(), ending.resigned_seats), (EndReason::Resigned, vec![1]));
}

#[tokio::test]
async fn a_frame_is_the_spectators_view_with_the_move_that_led_to_it() {
    let site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    let id = play(&seats, "4 4").await;
    let frame = async |position| {
        let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
        let answer =
            matches.get_frame(GetFrameRequest { match_id: id.clone(), position, seat: None }).await;
        answer.map(|answer| answer.into_inner())
    };
    let (last, live) = (frame(2).await.unwrap(), seats[0].as_spectator().look().await);
    assert_eq!((last.view_json, last.last_move), (live.view_json, live.last_move));
    assert_eq!(frame(0).await.unwrap().last_move, None);
    for position in [3, u32::MAX] {
        assert_eq!(refusal(frame(position).await), (Code::NotFound, "MATCH_NOT_FOUND".into()));
    }
}

#[tokio::test]
async fn a_match_that_was_tampered_with_is_shown_as_not_verified() {
    let site = TestSite::start().await;
    let id = play(&Seated::pair(&site).await, "4 4 3").await;
    let mut transaction = unguarded(&site).await;
    let tamper = sqlx::query("update rooms.entries set move = '5' where number = 2");
    tamper.execute(&mut *transaction).await.unwrap();
    transaction.commit().await.unwrap();
    let stored = stored_match(&site, &id).await;
    assert!(!stored.verified && stored.fault.starts_with("move 2:"), "{}", stored.fault);
}

#[tokio::test]
async fn a_rehearsal_gives_one_seats_side_of_each_position() {
    let site = TestSite::start().await;
    let rehearse = async |moves: &str| {
        let moves = moves.split(' ').map(str::to_owned).collect();
        let request =
            RehearseRequest { game: "connectfour".into(), moves, seat: 1, ..Default::default() };
        GameServiceClient::new(site.channel(Service::Rooms)).rehearse(request).await
    };
    let positions = rehearse("1 2 1 2 1 2 1").await.unwrap().into_inner().positions;
    let offered: Vec<_> = positions.iter().map(|position| position.legal_moves.len()).collect();
    assert_eq!((offered, &positions[7].scores), (vec![0, 7, 0, 7, 0, 7, 0, 0], &vec![1.0, 0.0]));
    assert!(rehearse("1 9").await.unwrap_err().message().starts_with("move 2:"));
    assert!(rehearse(&["1"; 501].join(" ")).await.unwrap_err().message().contains("500 moves"));
}

#[tokio::test]
async fn a_rehearsal_lists_only_so_many_legal_moves() {
    let site = TestSite::start().await;
    let (game, variant) = ("mines".into(), "width=100;height=100".into());
    let request =
        RehearseRequest { game, variant, moves: vec!["f0,0".into(); 30], ..Default::default() };
    let refused = GameServiceClient::new(site.channel(Service::Rooms)).rehearse(request).await;
    let message = refused.unwrap_err().message().to_owned();
    assert!(message.contains("over 200000 legal moves"), "{message}");
}
