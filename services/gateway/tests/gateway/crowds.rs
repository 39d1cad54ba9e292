//! How many connections, sockets and streams one address or player may hold open.

use parlour_api::common::Scope;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{WatchOpenRoomsRequest, WatchRoomRequest};
use parlour_testsite::{Person, TestSite, eventually, refusal};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;
use tonic::{Code, Request};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use crate::callers::{FORWARDED_FOR, Protocol, TRUST_LOOPBACK, WAYS};
use crate::services::{GET_ROOM, LIST_MY_ROOMS, WATCH_ROOM};
use crate::site::Site;
use crate::socket::{Socket, start, watch};

const CROWDED: &str = "TOO_MANY_SOCKETS";

fn forwarded<T>(from: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert(FORWARDED_FOR, from.parse().unwrap());
    request
}

#[tokio::test]
async fn an_address_has_only_so_many_sockets() {
    let site = Site::start(&[TRUST_LOOPBACK, "--sockets-per-address=1"]).await;
    let open = async |from| Socket::open_with(&site, &[(FORWARDED_FOR, from)]).await;
    let first = open("192.0.2.1").await.unwrap();
    let Err(Error::Http(refused)) = open("192.0.2.1").await else { panic!("a second was let in") };
    assert_eq!(refused.status(), 429);
    open("192.0.2.2").await.unwrap().assert_quiet().await;

    drop(first);
    eventually("the place is free", async || open("192.0.2.1").await.ok()).await;
}

#[tokio::test]
async fn streams_of_every_protocol_share_the_places_of_their_address() {
    let mut site = Site::start(&[TRUST_LOOPBACK, "--streams-per-address=3"]).await;
    let (from, channel) = ("192.0.2.1", site.channel().await);
    let watch_room = async |from| {
        let mut rooms = RoomServiceClient::new(channel.clone());
        rooms.watch_room(forwarded(from, WatchRoomRequest::default())).await
    };
    let watch_health = async || {
        let mut health = HealthClient::new(channel.clone());
        health.watch(forwarded(from, HealthCheckRequest::default())).await
    };
    let mut socket = Socket::open_with(&site, &[(FORWARDED_FOR, from)]).await.unwrap();
    socket.send(1, watch(0)).await;
    let _feed = site.feed().await;
    let streams = (watch_room(from).await.unwrap(), watch_health().await.unwrap());

    assert_eq!(refusal(watch_room(from).await), (Code::ResourceExhausted, CROWDED.into()));
    assert_eq!(refusal(watch_health().await).1, CROWDED);
    for way in WAYS {
        assert_eq!(way.call(&site, from, WATCH_ROOM, ()).await, CROWDED, "{way:?}");
        assert_eq!(way.call(&site, from, GET_ROOM, ()).await, "", "{way:?}");
    }
    watch_room("192.0.2.2").await.unwrap();

    drop((socket, streams));
    let mut held = Vec::new();
    for _ in 0..3 {
        held.push(eventually("a place is free", async || watch_room(from).await.ok()).await);
    }
}

#[tokio::test]
async fn a_connection_too_many_is_told_so_and_a_flood_is_just_closed() {
    let site = Site::start(&["--sockets-per-address=1"]).await;
    let connect = async || TcpStream::connect(site.address).await.unwrap();
    let first = connect().await;
    let (status, body) = site.get("/api/games").await;
    let message = "127.0.0.1 may have 1 connections open; close one first";
    assert_eq!((status, body["error"]["message"].as_str()), (429, Some(message)));
    for way in [Protocol::Grpc, Protocol::GrpcWeb] {
        assert_eq!(way.call(&site, "192.0.2.1", GET_ROOM, ()).await, CROWDED);
    }

    let mut flood = Vec::new();
    for _ in 0..100 {
        flood.push(connect().await);
    }
    for mut surplus in flood {
        assert_eq!(surplus.read(&mut [0]).await.unwrap(), 0);
    }
    drop(first);
    let is_served = async || (site.get("/api/games").await.0 == 200).then_some(());
    eventually("the place is free", is_served).await;
}

#[tokio::test]
async fn a_players_places_are_shared_by_all_of_their_tokens() {
    let services = TestSite::start().await;
    let site = Site::before(&services, &["--sockets-per-account=1"], None).await;
    let (ada, bob) = (services.member("Ada").await, services.guest("Bob").await);
    let program = services.program(&ada, &[Scope::Read]).await;
    let watch = async |person: &Person| {
        let mut rooms = RoomServiceClient::new(site.channel().await);
        rooms.watch_open_rooms(person.asks(WatchOpenRoomsRequest::default())).await
    };
    let authorized = async |person: &Person| {
        let mut socket = Socket::open(&site).await;
        socket.send(0, Kind::Authorize(person.token.clone())).await;
        socket
    };

    let stream = watch(&ada).await.unwrap();
    for person in [&ada, &program] {
        assert_eq!(refusal(watch(person).await), (Code::ResourceExhausted, CROWDED.into()));
        let close_frame = (4429, "the token's player has too many sockets open".into());
        assert_eq!(authorized(person).await.close_frame().await, close_frame);
    }
    drop(stream);
    eventually("the place is free", async || watch(&program).await.ok()).await;

    let mut socket = authorized(&bob).await;
    for _ in 0..2 {
        socket.send(1, start(LIST_MY_ROOMS, ())).await;
        assert_eq!(socket.end().await.0, Code::Ok, "a fresh token keeps the socket's place");
        socket.send(0, Kind::Authorize(bob.token.clone())).await;
    }
    socket.assert_quiet().await;
    assert_eq!(refusal(watch(&bob).await).1, CROWDED);
}
