//! Native gRPC on the public port.

use std::time::Duration;

use parlour_api::accounts::ListSigningKeysRequest;
use parlour_api::accounts::account_internal_service_client::AccountInternalServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{GetRoomRequest, ListMyRoomsRequest, MakeMoveRequest, WatchRoomRequest};
use parlour_platform::status::reason;
use tonic::{Code, Request};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::services::update;
use crate::site::Site;

#[tokio::test]
async fn answers_and_refusals_pass_through_wherever_the_service_runs() {
    for site in [Site::start(&[]).await, Site::with_remote_rooms().await.0] {
        let mut rooms = RoomServiceClient::new(site.channel().await);
        let play = |text: &str| MakeMoveRequest { r#move: text.into(), ..Default::default() };
        assert_eq!(rooms.make_move(play("a1")).await.unwrap().get_ref().position, 1);

        let refusal = rooms.make_move(play("illegal")).await.unwrap_err();
        assert_eq!(refusal.code(), Code::InvalidArgument);
        assert_eq!(reason(&refusal).unwrap(), "ILLEGAL_MOVE");

        let refusal = rooms.make_move(play(&"a".repeat(65_536))).await.unwrap_err();
        assert_eq!(reason(&refusal).unwrap(), "REQUEST_TOO_LARGE");
    }
}

#[tokio::test]
async fn only_listed_metadata_reaches_a_service() {
    let site = Site::start(&[]).await;
    let mut request = Request::new(GetRoomRequest::default());
    request.set_timeout(Duration::from_secs(60));
    for name in [
        "authorization",
        "cookie",
        "parlour-service-credential",
        "x-forwarded-for",
        "parlour-client-address",
    ] {
        request.metadata_mut().insert(name, "value".parse().unwrap());
    }
    let answer = RoomServiceClient::new(site.channel().await).get_room(request).await.unwrap();
    let seen = answer.into_inner().room.unwrap().legal_moves;
    let mut names: Vec<_> = seen.iter().map(|line| line.split(':').next().unwrap()).collect();
    names.sort_unstable();
    assert_eq!(names, ["authorization", "grpc-timeout", "parlour-client-address"]);
    assert!(seen.iter().any(|line| line.ends_with("127.0.0.1")), "{seen:?}");
}

#[tokio::test]
async fn an_internal_service_is_not_routed() {
    let mut internal = AccountInternalServiceClient::new(Site::start(&[]).await.channel().await);
    let refusal = internal.list_signing_keys(ListSigningKeysRequest {}).await.unwrap_err();
    assert_eq!(refusal.code(), Code::Unimplemented);
}

#[tokio::test]
async fn a_call_that_gets_no_answer_times_out() {
    let site = Site::start(&["--call-timeout", "50ms"]).await;
    let mut rooms = RoomServiceClient::new(site.channel().await);
    let refusal = rooms.list_my_rooms(ListMyRoomsRequest::default()).await.unwrap_err();
    assert_eq!(refusal.code(), Code::DeadlineExceeded);
}

#[tokio::test]
async fn a_stream_flows_until_shutdown_and_then_says_to_try_again() {
    let (mut site, _rooms) = Site::with_remote_rooms().await;
    let mut rooms = RoomServiceClient::new(site.channel().await);
    let mut updates = rooms.watch_room(WatchRoomRequest::default()).await.unwrap().into_inner();
    let feed = site.feed().await;
    feed.send(Ok(update(3, 10))).await.unwrap();
    assert_eq!(updates.message().await.unwrap(), Some(update(3, 10)));

    site.context.shutdown.begin();
    assert_eq!(updates.message().await.unwrap_err().code(), Code::Unavailable);
    site.serving.await.unwrap().unwrap();
    feed.closed().await;
}

#[tokio::test]
async fn health_follows_the_services() {
    let (site, rooms) = Site::with_remote_rooms().await;
    let mut health = HealthClient::new(site.channel().await);
    let about = |name: &str| HealthCheckRequest { service: name.into() };
    let whole_site = health.check(about("")).await.unwrap().into_inner();
    assert_eq!(whole_site.status(), ServingStatus::NotServing);
    let internal = health.check(about("parlour.accounts.v1.AccountInternalService")).await;
    assert_eq!(internal.unwrap_err().code(), Code::NotFound);

    let watch = health.watch(about("parlour.rooms.v1.RoomService"));
    let mut changes = watch.await.unwrap().into_inner();
    assert_eq!(changes.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
    rooms.begin();
    assert_eq!(changes.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
}

macro_rules! reflection_test {
    ($name:ident, $version:ident) => {
        #[tokio::test]
        async fn $name() {
            use tonic_reflection::pb::$version::ServerReflectionRequest;
            use tonic_reflection::pb::$version::server_reflection_client::ServerReflectionClient;
            use tonic_reflection::pb::$version::server_reflection_request::MessageRequest;
            use tonic_reflection::pb::$version::server_reflection_response::MessageResponse;

            let mut client = ServerReflectionClient::new(Site::start(&[]).await.channel().await);
            let mut ask = async |question| {
                let question = ServerReflectionRequest {
                    message_request: Some(question),
                    host: String::new(),
                };
                let answers = client.server_reflection_info(tokio_stream::once(question)).await?;
                answers.into_inner().message().await.map(|answer| answer?.message_response)
            };
            let symbol = |name: &str| MessageRequest::FileContainingSymbol(name.into());
            ask(symbol("google.rpc.BadRequest")).await.unwrap();
            let internal = ask(symbol("parlour.accounts.v1.ExchangeApiTokenRequest")).await;
            assert_eq!(internal.unwrap_err().code(), Code::NotFound);

            let answer = ask(MessageRequest::ListServices(String::new())).await.unwrap();
            let Some(MessageResponse::ListServicesResponse(list)) = answer else {
                panic!("{answer:?}");
            };
            let names: Vec<_> = list.service.iter().map(|service| &*service.name).collect();
            assert!(names.contains(&"parlour.accounts.v1.AccountService"), "{names:?}");
            assert!(names.contains(&"grpc.health.v1.Health"), "{names:?}");
            assert!(!names.iter().any(|name| name.contains("Internal")), "{names:?}");
        }
    };
}

reflection_test!(reflection_v1_lists_only_public_services, v1);
reflection_test!(reflection_v1alpha_lists_only_public_services, v1alpha);
