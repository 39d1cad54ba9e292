//! How the bridge treats clients that are foreign, faulty, slow or gone.

use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::Cancel;
use parlour_api::gateway::client_frame::Kind;
use tokio_tungstenite::tungstenite::{Error, Message};
use tonic::Code;

use crate::services::*;
use crate::site::Site;
use crate::socket::{Socket, message, start, watch};

#[tokio::test]
async fn only_this_sites_pages_may_connect() {
    let site = Site::start(&["--public-url", "https://play.example.org/"]).await;
    for origin in [&site.url(""), "https://play.example.org"] {
        Socket::open_from(&site, Some(origin)).await.unwrap().assert_quiet().await;
    }
    for origin in ["https://example.org", "http://play.example.org", "http://127.0.0.1", "null"] {
        let Err(Error::Http(refusal)) = Socket::open_from(&site, Some(origin)).await else {
            panic!("{origin} was let in");
        };
        assert_eq!(refusal.status(), 403);
    }
}

#[tokio::test]
async fn a_malformed_frame_closes_the_socket_and_names_the_fault() {
    let site = Site::start(&[]).await;
    for (frame, code, reason) in [
        (Message::text("hello"), 1003, "frames must be binary"),
        (Message::binary(vec![0xff; 3]), 1002, "that is not a ClientFrame"),
        (Message::binary(vec![]), 1002, "the frame has no kind that this server knows"),
        (message(0, watch(0)), 1002, "a call's id must be above 0"),
        (message(1, watch(0)), 1002, "a call with that id is still open"),
        (
            message(0, Kind::Authorize("a\r\nb".into())),
            1002,
            "a token is printable ASCII with no spaces",
        ),
        (Message::binary(vec![0; 65_537]), 1009, "a frame may have at most 65536 bytes"),
    ] {
        let mut socket = Socket::open(&site).await;
        socket.send(1, start(LIST_MY_ROOMS, ())).await;
        socket.0.send(frame).await.unwrap();
        assert_eq!(socket.close_frame().await, (code, reason.into()));
    }
}

#[tokio::test]
async fn a_call_past_the_limit_is_refused_until_another_ends() {
    let mut socket = Socket::open(&Site::start(&[]).await).await;
    for id in 1..=100 {
        socket.send(id, start(LIST_MY_ROOMS, ())).await;
    }
    socket.send(101, start(GET_ROOM, ())).await;
    assert_eq!(socket.end().await, (Code::ResourceExhausted, "TOO_MANY_CALLS".into()));

    socket.send(1, Kind::Cancel(Cancel {})).await;
    socket.send(101, start(GET_ROOM, ())).await;
    assert_eq!(socket.end().await.0, Code::Ok);
}

#[tokio::test]
async fn the_deadline_ends_a_unary_call_but_not_a_stream() {
    let mut site = Site::start(&["--call-timeout", "50ms"]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    socket.send(2, start(LIST_MY_ROOMS, ())).await;
    assert_eq!(socket.end().await, (Code::DeadlineExceeded, "TIMED_OUT".into()));

    site.feed().await.send(Ok(update(9, 0))).await.unwrap();
    assert_eq!(socket.position().await, 9);
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_others_are_served() {
    let mut site = Site::start(&["--ping-interval", "1h"]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(u32::MAX)).await;
    socket.send(1, Kind::Credit(u32::MAX)).await;
    let feed = site.feed().await;
    let mut sent = 0;
    while feed.send(Ok(update(sent, 64 * 1024))).await.is_ok() {
        sent += 1;
        assert!(sent < 2048, "the gateway has taken 128 MiB for one client");
    }
    Socket::open(&site).await.assert_quiet().await;
}

#[tokio::test]
async fn an_answer_larger_than_the_backlog_still_arrives() {
    let mut site = Site::start(&[]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    let feed = site.feed().await;
    feed.send(Ok(update(1, 3 * 1024 * 1024))).await.unwrap();
    drop(feed);
    assert_eq!(socket.position().await, 1);
    assert_eq!(socket.end().await.0, Code::Ok);
}

#[tokio::test]
async fn an_answer_over_four_mebibytes_ends_its_call() {
    let mut site = Site::start(&[]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    site.feed().await.send(Ok(update(1, 4 * 1024 * 1024))).await.unwrap();
    assert_eq!(socket.end().await.0, Code::OutOfRange);
}

#[tokio::test]
async fn a_client_is_kept_while_it_answers_pings_and_dropped_when_it_stops() {
    let mut site = Site::start(&["--ping-interval", "200ms"]).await;
    let mut socket = Socket::open(&site).await;
    socket.send(1, watch(0)).await;
    let feed = site.feed().await;
    // Reading is what makes this client answer.
    for _ in 0..3 {
        assert!(socket.0.next().await.unwrap().unwrap().is_ping());
    }
    feed.closed().await;
    assert_eq!(socket.close_frame().await, (1008, "the client did not answer a ping".into()));
}
