//! API tokens at the gateway, with the real services.

use std::time::Duration;

use http::Method;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::api_token_service_client::ApiTokenServiceClient;
use parlour_api::accounts::{ListApiTokensRequest, RenameRequest, RevokeApiTokenRequest};
use parlour_api::common::Scope;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, refusal};
use serde_json::{Value, json};
use tonic::{Code, Status, Streaming};

use crate::services::LIST_MY_ROOMS;
use crate::site::Site;
use crate::socket::{Socket, start};

async fn open_room(site: &Site, who: &Person) -> Result<Room, Status> {
    let request = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
    let created =
        RoomServiceClient::new(site.channel().await).create_room(who.asks(request)).await?;
    Ok(created.into_inner().room.unwrap())
}

async fn watch(site: &Site, who: &Person, room: &Room) -> Streaming<WatchRoomResponse> {
    let request = who.asks(WatchRoomRequest { room_id: room.id.clone(), ..Default::default() });
    RoomServiceClient::new(site.channel().await).watch_room(request).await.unwrap().into_inner()
}

async fn ending(mut stream: Streaming<WatchRoomResponse>) -> Result<(), Status> {
    while stream.message().await?.is_some() {}
    Ok(())
}

#[tokio::test]
async fn a_stream_outlives_its_tokens_expiry_but_not_its_revocation() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let ada = services.member("Ada").await;
    let program = services.program(&ada, &[Scope::Play]).await;
    let room = open_room(&site, &program).await.unwrap();
    let mut stream = watch(&site, &program, &room).await;
    let mut socket = Socket::open(&site).await;
    socket.send(0, Kind::Authorize(program.token.clone())).await;
    socket.send(1, start(LIST_MY_ROOMS, ListMyRoomsRequest::default())).await;
    assert_eq!(socket.end().await.0, Code::Ok);

    services.clock().advance(Duration::from_hours(31 * 24));
    let bad_token = (Code::Unauthenticated, "BAD_TOKEN".to_owned());
    assert_eq!(refusal(open_room(&site, &program).await), bad_token);
    let begin = ada.asks(StartMatchRequest { room_id: room.id });
    RoomServiceClient::new(site.channel().await).start_match(begin).await.unwrap();
    while stream.message().await.unwrap().unwrap().room.unwrap().match_id.is_empty() {}

    let mut tokens = ApiTokenServiceClient::new(site.channel().await);
    let listed = tokens.list_api_tokens(ada.asks(ListApiTokensRequest::default())).await.unwrap();
    let id = listed.into_inner().tokens.remove(0).id;
    tokens.revoke_api_token(ada.asks(RevokeApiTokenRequest { id })).await.unwrap();
    assert_eq!(refusal(ending(stream).await), bad_token);
    assert_eq!(socket.close_frame().await.0, 4401);
}

#[tokio::test]
async fn a_token_follows_its_account_and_keeps_working_while_accounts_is_down() {
    let mut services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let ada = services.member("Ada").await;
    let program = services.program(&ada, &[Scope::Play]).await;
    let stream = watch(&site, &program, &open_room(&site, &program).await.unwrap()).await;

    let rename = ada.asks(RenameRequest { name: "Grace".into() });
    AccountServiceClient::new(site.channel().await).rename(rename).await.unwrap();
    assert_eq!(refusal(ending(stream).await), (Code::Unavailable, "ACCOUNT_CHANGED".into()));
    assert_eq!(open_room(&site, &program).await.unwrap().seats[0].name, "Grace");

    services.stop(Service::Accounts).await;
    open_room(&site, &program).await.unwrap();
    let unseen = Person { token: "parlour_unseen".into(), ..program };
    assert_eq!(open_room(&site, &unseen).await.unwrap_err().code(), Code::Unavailable);
}

#[tokio::test]
async fn rest_takes_a_token_with_its_scope_and_a_request_id() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let ada = services.member("Ada").await;
    let order = json!({
        "game": "connectfour", "kind": "league", "bots": ["random", "greedy"], "games": 2,
        "request_id": parlour_platform::secret::random_id(),
    });
    let post = async |token: &str| {
        let request = site.request(Method::POST, "/api/experiments").bearer_auth(token);
        let answer = request.json(&order).send().await.unwrap();
        (answer.status().as_u16(), answer.json::<Value>().await.unwrap())
    };
    let (status, body) = post(&services.program(&ada, &[Scope::Play]).await.token).await;
    assert_eq!((status, &body["error"]["reason"]), (403, &json!("SCOPE_NEEDED")));
    assert_eq!(post("parlour_unknown").await.0, 401);

    let program = services.program(&ada, &[Scope::Lab]).await;
    let (first, repeat) = (post(&program.token).await, post(&program.token).await);
    assert_eq!((first.0, &first.1["id"]), (200, &repeat.1["id"]));
}
