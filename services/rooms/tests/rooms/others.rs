//! What the other services and admins ask of rooms, and rooms of them.

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::friends::BlockPlayerRequest;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::rooms::list_played_matches_response::LeftOut;
use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Service, secret};
use parlour_testsite::TestSite;
use tonic::Code;

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, refusal, stored_match, unguarded};
use crate::statistics::settle;

#[tokio::test]
async fn a_block_keeps_either_player_out_of_the_others_room() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.member("Ann").await, site.guest("Ben").await);
    let block = ann.asks(BlockPlayerRequest { player_id: ben.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(block).await.unwrap();
    for (host, visitor) in [(&ann, &ben), (&ben, &ann)] {
        let room = Seated::host(&site, host, "lawine", 2).await;
        let joined = Seated::join(&site, visitor, &room.code).await.map(drop);
        assert_eq!(refusal(joined), (Code::PermissionDenied, "BLOCKED".into()));
    }
}

#[tokio::test]
async fn while_friends_is_down_nobody_new_joins_but_matches_go_on() {
    let mut site = TestSite::start().await;
    let [ann, ben] = Seated::pair(&site).await;
    let waiting = Seated::host(&site, &ann.person, "lawine", 2).await;
    site.stop(Service::Friends).await;

    let joined = Seated::join(&site, &ben.person, &waiting.code).await.map(drop);
    assert_eq!(joined.unwrap_err().code(), Code::Unavailable);
    Seated::join(&site, &ann.person, &ann.code).await.unwrap().answer(0, "4").await.unwrap();
}

#[tokio::test]
async fn seating_players_twice_makes_one_running_match() {
    let site = TestSite::start().await;
    let people = [site.guest("Ann").await, site.guest("Ben").await];
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    let players = people.iter().map(|person| seat_players_request::Guest {
        player_id: person.id.to_string(),
        name: person.name.clone(),
        bot: false,
    });
    let request = SeatPlayersRequest {
        room_id: secret::random_id().to_string(),
        game: "connectfour".into(),
        variant: String::new(),
        players: players.collect(),
        pace: None,
    };
    let first = internal.seat_players(request.clone()).await.unwrap().into_inner();
    let second = internal.seat_players(request).await.unwrap().into_inner();
    assert_eq!(first.code, second.code);

    let ann = Seated::join(&site, &people[0], &first.code).await.unwrap();
    let ben =
        Seated { person: people[1].clone(), ticket: second.tickets[1].clone(), ..ann.clone() };
    play(&[Seated { ticket: first.tickets[0].clone(), ..ann }, ben], "4 4").await;

    let player_ids = vec![people[0].id.to_string(), secret::random_id().to_string()];
    let playing =
        internal.find_playing(FindPlayingRequest { player_ids }).await.unwrap().into_inner();
    let codes: Vec<_> = playing.rooms.iter().map(|(id, room)| (id.clone(), &room.code)).collect();
    assert_eq!(codes, [(people[0].id.to_string(), &first.code)]);
}

#[tokio::test]
async fn the_lab_gets_only_the_matches_between_people() {
    let site = TestSite::start().await;
    let id = play(&Seated::pair(&site).await, FIRST_SEAT_WINS).await;
    Seated::pair(&site).await[0].resign().await;
    let seats = Seated::pair(&site).await;
    play(&seats, "1 2").await;
    let [ann, _] = seats;
    ann.resign().await;
    let against_bot = Seated::host(&site, &ann.person, "connectfour", 2).await;
    against_bot.start().await;
    against_bot.resign().await;

    settle(&site).await;

    let request = ListPlayedMatchesRequest { game: "connectfour".into(), ..Default::default() };
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    let page = internal.list_played_matches(request).await.unwrap().into_inner();
    let left_out = LeftOut { with_bots: 1, abandoned: 1, ..Default::default() };
    assert_eq!((page.total, page.left_out), (2, Some(left_out)));
    let list = page.matches;
    let outlines: Vec<_> = list.iter().map(|one| (one.moves.len(), &one.scores[..])).collect();
    assert_eq!(outlines, [(2, &[0.0, 1.0][..]), (7, &[1.0, 0.0])]);
    assert_eq!(list[1].seed.to_string(), stored_match(&site, &id).await.seed);
}

#[tokio::test]
async fn an_erased_player_leaves_every_table_and_the_opponent_keeps_the_match() {
    let site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    play(&seats, "1 2").await;
    let [ann, ben] = seats;
    let alone = Seated::host(&site, &ann.person, "lawine", 2).await;
    let player_id = ann.person.id.to_string();
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Rooms));
    let export = data.export_player(ExportPlayerRequest { player_id: player_id.clone() }).await;
    let export = export.unwrap().into_inner().json;
    assert!(export.contains(&alone.code) && export.contains("Ann") && !export.contains("Ben"));

    for _ in 0..2 {
        data.erase_player(ErasePlayerRequest { player_id: player_id.clone() }).await.unwrap();
    }
    let room = ben.look().await;
    assert_eq!((room.seats[0].name.as_str(), room.ending.unwrap().scores), ("", vec![0.0, 1.0]));
    assert!(stored_match(&site, &room.match_id).await.verified);
    assert_eq!(alone.try_look().await.unwrap_err().code(), Code::NotFound);
}

#[tokio::test]
async fn an_admin_closes_a_room_which_abandons_its_match() {
    let site = TestSite::start().await;
    let (admin, [ann, _]) = (site.admin("Root").await, Seated::pair(&site).await);
    let mut views = ann.watch().await;
    let mut client = RoomAdminServiceClient::new(site.channel(Service::Rooms));
    let listed = client
        .list_rooms(admin.asks(ListRoomsRequest::default()))
        .await
        .unwrap()
        .into_inner()
        .rooms;
    client
        .close_room(admin.asks(CloseRoomRequest { room_id: listed[0].id.clone() }))
        .await
        .unwrap();

    let closed = next_where(&mut views, |room| room.status() == RoomStatus::Closed).await;
    let ending = stored_match(&site, &closed.match_id).await.ending.unwrap();
    assert_eq!(ending.reason(), EndReason::Abandoned);
}

#[tokio::test]
async fn a_room_under_newer_rules_is_kept_until_its_player_is_erased() {
    let mut site = TestSite::start().await;
    let [ann, ben] = Seated::pair(&site).await;
    let mut transaction = unguarded(&site).await;
    let outdate = sqlx::query("update rooms.matches set rules_version = 99");
    outdate.execute(&mut *transaction).await.unwrap();
    transaction.commit().await.unwrap();
    site.restart(Service::Rooms).await;
    assert_eq!(refusal(ben.try_look().await), (Code::FailedPrecondition, "BAD_RULES".into()));

    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Rooms));
    data.erase_player(ErasePlayerRequest { player_id: ann.person.id.to_string() }).await.unwrap();
    assert_eq!(ben.try_look().await.unwrap_err().code(), Code::NotFound);
}

#[tokio::test]
async fn a_block_lets_a_running_match_end_and_stops_the_rematch() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.member("Ann").await, site.guest("Ben").await);
    let seats = Seated::playing(&site, "connectfour", [&ann, &ben]).await;
    let block = ann.asks(BlockPlayerRequest { player_id: ben.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(block).await.unwrap();
    play(&seats, FIRST_SEAT_WINS).await;

    let (room_id, ticket) = seats[1].ids();
    let rematch = seats[1]
        .client
        .clone()
        .request_rematch(ben.asks(RequestRematchRequest { room_id, ticket }))
        .await;
    assert_eq!(refusal(rematch), (Code::PermissionDenied, "BLOCKED".into()));
}
