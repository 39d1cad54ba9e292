//! Calls over the WebSocket bridge.

use futures_util::SinkExt;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{Cancel, End};
use parlour_api::rooms::{GetRoomResponse, MakeMoveRequest, MakeMoveResponse};
use tonic::Code;

use crate::services::*;
use crate::site::Site;
use crate::socket::{Socket, message, response, start, watch};

fn make_move(position: u32, text: &str) -> Kind {
    start(MAKE_MOVE, MakeMoveRequest { position, r#move: text.into(), ..Default::default() })
}

#[tokio::test]
async fn a_unary_call_is_answered_in_one_frame_wherever_its_service_runs() {
    for site in [Site::start(&[]).await, Site::with_remote_rooms().await.0] {
        let mut socket = Socket::open(&site).await;
        socket.send(7, make_move(4, "a1")).await;
        let frame = socket.frame().await;
        assert_eq!((frame.call_id, &frame.end), (7, &Some(End::default())));
        assert_eq!(response::<MakeMoveResponse>(&frame).position, 5);

        socket.send(7, make_move(5, "illegal")).await;
        let refusal = End {
            code: 3,
            message: "that column is full".into(),
            reason: "ILLEGAL_MOVE".into(),
            ..End::default()
        };
        assert_eq!(socket.frame().await.end, Some(refusal));
    }
}

#[tokio::test]
async fn internal_and_unknown_methods_are_refused_alike() {
    let mut socket = Socket::open(&Site::start(&[]).await).await;
    for method in [LIST_SIGNING_KEYS, "/parlour.rooms.v1.RoomService/Cheat", "", "é \n"] {
        socket.send(1, start(method, ())).await;
        assert_eq!(socket.end().await, (Code::Unimplemented, "UNKNOWN_METHOD".into()));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn calls_start_in_the_order_of_their_frames() {
    let mut socket = Socket::open(&Site::start(&[]).await).await;
    for id in 1..=90 {
        socket.0.feed(message(id, make_move(id, "a1"))).await.unwrap();
    }
    socket.0.flush().await.unwrap();
    for id in 1..=90 {
        assert_eq!(socket.frame().await.call_id, id);
    }
}

#[tokio::test]
async fn a_token_holds_for_the_calls_that_start_after_it() {
    let mut socket = Socket::open(&Site::start(&[]).await).await;
    for (id, token) in [(1, "one"), (2, "two"), (3, "")] {
        socket.send(0, Kind::Authorize(token.into())).await;
        socket.send(id, start(GET_ROOM, ())).await;
    }
    for expected in [Some("Bearer one"), Some("Bearer two"), None] {
        let seen = response::<GetRoomResponse>(&socket.frame().await).room.unwrap().legal_moves;
        assert_eq!(seen.iter().find_map(|line| line.strip_prefix("authorization: ")), expected);
    }
}

#[tokio::test]
async fn a_stream_sends_only_what_it_has_credit_for_and_ends_without_any() {
    let mut site = Site::start(&[]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(2)).await;
    let feed = site.feed().await;
    for position in 0..4 {
        feed.send(Ok(update(position, 0))).await.unwrap();
    }
    drop(feed);
    assert_eq!([socket.position().await, socket.position().await], [0, 1]);
    socket.assert_quiet().await;

    socket.send(1, Kind::Credit(2)).await;
    assert_eq!([socket.position().await, socket.position().await], [2, 3]);
    assert_eq!(socket.end().await.0, Code::Ok);
}

#[tokio::test]
async fn cancelling_ends_the_call_at_the_service_and_frees_its_id() {
    let (mut site, _rooms) = Site::with_remote_rooms().await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    let feed = site.feed().await;
    socket.send(1, Kind::Cancel(Cancel {})).await;
    feed.closed().await;

    socket.send(1, Kind::Cancel(Cancel {})).await;
    socket.send(1, Kind::Credit(1)).await;
    socket.assert_quiet().await;
    socket.send(1, make_move(0, "a1")).await;
    assert_eq!(socket.end().await.0, Code::Ok);
}

#[tokio::test]
async fn closing_the_socket_ends_all_its_calls() {
    let mut site = Site::start(&[]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    socket.send(2, watch(0)).await;
    let feeds = [site.feed().await, site.feed().await];
    socket.0.close(None).await.unwrap();
    for feed in feeds {
        feed.closed().await;
    }
}

#[tokio::test]
async fn the_socket_outlives_a_service() {
    let (mut site, rooms) = Site::with_remote_rooms().await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    let _feed = site.feed().await;
    rooms.begin();
    assert_eq!(socket.end().await.0, Code::Unavailable);
    socket.assert_quiet().await;
}

#[tokio::test]
async fn shutdown_ends_calls_then_closes_the_socket_then_returns() {
    let mut site = Site::start(&[]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    let feed = site.feed().await;
    site.context.shutdown.begin();
    assert_eq!(socket.end().await, (Code::Unavailable, "STOPPING".into()));
    assert!(!site.serving.is_finished());
    assert_eq!(socket.close_frame().await.0, 1001);
    site.serving.await.unwrap().unwrap();
    assert!(feed.is_closed());
}
