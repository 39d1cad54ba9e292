//! The rates of one address: on every way in, at one gateway and at two that share a Redis.

use std::time::Duration;

use futures_util::future::join_all;
use http::Method;
use parlour_api::accounts::StartGuestRequest;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, FindRoomRequest, JoinRoomRequest, MakeMoveRequest};
use parlour_testkit::Redis;
use parlour_testsite::{TestSite, eventually};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::callers::{FORWARDED_FOR, Protocol, TRUST_LOOPBACK, WAYS};
use crate::services::{GET_ROOM, LIST_MY_ROOMS, MAKE_MOVE};
use crate::site::Site;
use crate::socket::{Socket, start};

const ACCOUNTS: &str = "/parlour.accounts.v1.AccountService";
const ROOMS: &str = "/parlour.rooms.v1.RoomService";
const START_GUEST: &str = "/parlour.accounts.v1.AccountService/StartGuest";
const FIND_ROOM: &str = "/parlour.rooms.v1.RoomService/FindRoom";
const JOIN_ROOM: &str = "/parlour.rooms.v1.RoomService/JoinRoom";
const LIMITED: &str = "RATE_LIMITED";

const STRICT: [&str; 8] = [
    TRUST_LOOPBACK,
    "--rest-rate=10/1h",
    "--login-rate=4/1h",
    "--registration-rate=3/1h",
    "--guest-rate=4/1h",
    "--mail-rate=3/1h",
    "--room-rate=3/1h",
    "--room-code-rate=5/1h",
];

#[tokio::test]
async fn one_gateway_keeps_the_contract_without_redis() {
    let services = TestSite::start().await;
    let gateway = Site::before(&services, &STRICT, None).await;
    keeps_the_contract(&services, [&gateway, &gateway]).await;
}

#[tokio::test]
async fn two_gateways_keep_the_contract_through_redis() {
    let (services, redis) = tokio::join!(TestSite::start(), Redis::start());
    let gateway = || Site::before(&services, &STRICT, Some(redis.url()));
    keeps_the_contract(&services, [&gateway().await, &gateway().await]).await;
}

async fn keeps_the_contract(services: &TestSite, gateways: [&Site; 2]) {
    every_way_in_draws_on_one_allowance(gateways).await;
    rest_is_limited_but_not_the_probes(gateways).await;
    only_wrong_room_codes_count(services, gateways).await;
    calls_at_once_gain_nothing(gateways).await;
}

async fn every_way_in_draws_on_one_allowance(gateways: [&Site; 2]) {
    let from = "192.0.2.1";
    assert_eq!(post(gateways[1], from, "/api/session", json!({})).await, "");
    let credentials = json!({"login": "nobody", "password": "a guess"});
    let log_in = || post(gateways[1], from, "/api/session/login", credentials.clone());
    assert_eq!(log_in().await, "WRONG_LOGIN");
    for (service, methods) in [
        (ACCOUNTS, ["StartGuest"; 3]),
        (ACCOUNTS, ["Login"; 3]),
        (ACCOUNTS, ["Register"; 3]),
        (ACCOUNTS, ["RequestPasswordReset", "ResendVerification", "ChangeEmail"]),
        (ROOMS, ["CreateRoom"; 3]),
    ] {
        for is_spent in [false, true] {
            for (turn, (way, method)) in WAYS.into_iter().zip(methods).enumerate() {
                let path = format!("{service}/{method}");
                let reason = way.call(gateways[turn % 2], from, &path, ()).await;
                assert_eq!(reason == LIMITED, is_spent, "{method} by {way:?}: {reason}");
            }
        }
    }
    assert_eq!(post(gateways[1], from, "/api/session", json!({})).await, LIMITED);
    assert_eq!(log_in().await, LIMITED);
    assert_eq!(new_guest(gateways[0], "192.0.2.2").await, "", "a neighbour is not held up");
}

async fn rest_is_limited_but_not_the_probes(gateways: [&Site; 2]) {
    let get = async |turn: usize, path| {
        let request = gateways[turn % 2].request(Method::GET, path);
        // All of one /64.
        request.header(FORWARDED_FOR, format!("2001:db8::{turn}")).send().await.unwrap()
    };
    for turn in 0..10 {
        assert_eq!(get(turn, "/api/rooms").await.status(), 200);
    }
    let refused = get(10, "/api/games").await;
    assert_eq!(refused.status(), 429);
    let wait: u32 = refused.headers()["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((300..=360).contains(&wait), "{wait}");
    let message = format!(
        "too many REST requests from 2001:db8::, which may have 10 in 1h; try again in {wait} s"
    );
    assert_eq!(refused.json::<Value>().await.unwrap()["error"]["message"], message);
    assert_eq!(get(11, "/ready").await.status(), 200);
}

async fn only_wrong_room_codes_count(services: &TestSite, gateways: [&Site; 2]) {
    let (from, host) = ("192.0.2.3", services.guest("Host").await);
    let request = host.asks(CreateRoomRequest { game: "lawine".into(), ..Default::default() });
    let created = RoomServiceClient::new(gateways[0].channel().await).create_room(request).await;
    let code = created.unwrap().into_inner().room.unwrap().code;
    let wrong = if code == "AAAA" { "BBBB" } else { "AAAA" };
    let find = async |turn: usize, code: &str| {
        let request = FindRoomRequest { code: code.into() };
        WAYS[turn % 3].call(gateways[turn % 2], from, FIND_ROOM, request).await
    };
    for turn in 0..4 {
        assert_eq!(find(turn, wrong).await, "ROOM_NOT_FOUND");
        assert_eq!([find(turn, &code).await, find(turn + 1, &code).await], ["", ""]);
    }
    let mut socket = Socket::open_with(gateways[1], &[(FORWARDED_FOR, from)]).await.unwrap();
    socket.send(0, Kind::Authorize(host.token.clone())).await;
    for expected in ["ROOM_NOT_FOUND", LIMITED] {
        let request = JoinRoomRequest { code: wrong.into(), ..Default::default() };
        socket.send(1, start(JOIN_ROOM, request)).await;
        assert_eq!(socket.end().await.1, expected);
    }
    assert_eq!(find(0, &code).await, LIMITED, "or a right guess would still show");
}

async fn calls_at_once_gain_nothing(gateways: [&Site; 2]) {
    let guess = |turn: usize| Protocol::Grpc.call(gateways[turn % 2], "192.0.2.4", FIND_ROOM, ());
    let reasons = join_all((0..40).map(guess)).await;
    assert_eq!(reasons.iter().filter(|reason| *reason != LIMITED).count(), 5, "{reasons:?}");
}

#[tokio::test]
async fn a_refused_caller_gets_in_after_the_wait_that_it_is_told() {
    let redis = Redis::start().await;
    let gateway = || Site::sharing(&["--guest-rate=1/2s"], Some(redis.url()));
    let (one, other) = (gateway().await, gateway().await);
    let (mut one, mut other) = (Socket::open(&one).await, Socket::open(&other).await);
    let ask = async |socket: &mut Socket| {
        socket.send(1, start(START_GUEST, ())).await;
        socket.frame().await.end.unwrap().retry_after_ms
    };
    assert_eq!(ask(&mut one).await, None);
    let wait = ask(&mut other).await.unwrap();
    tokio::time::sleep(Duration::from_millis(wait.into())).await;
    assert_eq!(ask(&mut other).await, None);
}

#[tokio::test]
async fn without_redis_each_gateway_counts_alone_until_it_is_back() {
    let mut redis = Redis::start().await;
    let gateway = || Site::sharing(&[TRUST_LOOPBACK, "--guest-rate=1/1h"], Some(redis.url()));
    let (one, other) = (gateway().await, gateway().await);
    assert_eq!(new_guest(&one, "192.0.2.1").await, "");

    redis.stop();
    assert_eq!(new_guest(&one, "192.0.2.1").await, LIMITED);
    for gateway in [&one, &other] {
        assert_eq!(new_guest(gateway, "192.0.2.2").await, "");
        assert_eq!(new_guest(gateway, "192.0.2.2").await, LIMITED);
    }
    assert_eq!(
        Protocol::Bridge.call(&one, "192.0.2.2", MAKE_MOVE, MakeMoveRequest::default()).await,
        ""
    );

    redis.restart().await;
    let mut network = 0;
    eventually("the gateways count together again", async || {
        network += 1;
        let from = format!("2001:db8:{network}::");
        new_guest(&one, &from).await;
        (new_guest(&other, &from).await == LIMITED).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_redis_that_never_answers_holds_up_neither_the_start_nor_the_calls() {
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("redis://{}", silent.local_addr().unwrap());
    let gateway = Site::sharing(&["--guest-rate=40/1h"], Some(&url)).await;
    let calls = async {
        for _ in 0..40 {
            assert_eq!(new_guest(&gateway, "").await, "");
        }
    };
    tokio::time::timeout(Duration::from_secs(15), calls).await.unwrap();
    assert_eq!(new_guest(&gateway, "").await, LIMITED);
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    let direct = Site::start(&["--guest-rate=1/1h", "--trusted-proxies=10.0.0.0/8"]).await;
    assert_eq!(new_guest(&direct, "192.0.2.1").await, "");
    assert_eq!(new_guest(&direct, "192.0.2.2").await, LIMITED);

    let proxied = Site::start(&["--guest-rate=1/1h", TRUST_LOOPBACK]).await;
    assert_eq!(new_guest(&proxied, "192.0.2.1").await, "");
    assert_eq!(new_guest(&proxied, "192.0.2.2, ::ffff:192.0.2.1").await, LIMITED);
    assert_eq!(new_guest(&proxied, "192.0.2.1, 192.0.2.2").await, "");
}

#[tokio::test]
async fn a_class_of_thirty_with_four_tabs_each_is_well_within_the_defaults() {
    let services = TestSite::start().await;
    let gateway = Site::in_front_of(&services).await;
    let pupil = async |_| {
        let session = gateway.request(Method::POST, "/api/session").json(&json!({})).send().await;
        let session: Value = session.unwrap().json().await.unwrap();
        let mut tabs = Vec::new();
        for _ in 0..4 {
            let mut tab = Socket::open(&gateway).await;
            tab.send(0, Kind::Authorize(session["access_token"].as_str().unwrap().into())).await;
            tab.send(1, start(FIND_ROOM, FindRoomRequest { code: "TYP0".into() })).await;
            assert_eq!(tab.end().await.1, "ROOM_NOT_FOUND");
            tabs.push(tab);
        }
        tabs
    };
    for tab in join_all((0..30).map(pupil)).await.iter_mut().flatten() {
        tab.assert_quiet().await;
    }
}

async fn new_guest(site: &Site, from: &str) -> String {
    Protocol::Bridge.call(site, from, START_GUEST, StartGuestRequest::default()).await
}

/// The reason of the refusal, or nothing.
async fn post(site: &Site, from: &str, path: &str, body: Value) -> String {
    let request = site.request(Method::POST, path).header(FORWARDED_FOR, from).json(&body);
    let answer: Value = request.send().await.unwrap().json().await.unwrap();
    answer["error"]["reason"].as_str().unwrap_or_default().to_owned()
}

#[tokio::test]
async fn every_call_has_a_rate_and_moves_have_their_own() {
    let site = Site::start(&[TRUST_LOOPBACK, "--call-rate=2/1h", "--move-rate=1/1h"]).await;
    for (host, way) in (1..).zip(WAYS) {
        let from = format!("192.0.2.{host}");
        let is_limited = async |method| way.call(&site, &from, method, ()).await == LIMITED;
        let methods = [GET_ROOM, LIST_MY_ROOMS, GET_ROOM, MAKE_MOVE, MAKE_MOVE];
        for (method, expected) in methods.into_iter().zip([false, false, true, false, true]) {
            assert_eq!(is_limited(method).await, expected, "{way:?} {method}");
        }
    }
}
