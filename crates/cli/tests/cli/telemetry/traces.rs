use std::iter::successors;

use opentelemetry_proto::tonic::trace::v1::span::SpanKind;

use super::collector::{Collector, Received, hex, text};
use super::process::{Process, Servers};
use super::socket::{Guest, MAKE_MOVE, TRACEPARENT};
use crate::running::http;

const OBEY: &str = "parlour.rooms.v1.RoomOwnerInternalService/Obey";

#[tokio::test]
async fn one_trace_leads_from_the_frame_through_two_replicas_to_the_commit() {
    let (servers, collector) = (Servers::start().await, Collector::start());
    servers.migrate().await;
    let export = collector.setting();
    let accounts = servers.run(&["serve", "accounts"], &[]);
    let accounts_url = accounts.url().await;
    let to_accounts = ("PARLOUR_ACCOUNTS_URL", accounts_url.as_str());
    let mut owner = servers.run(&["serve", "rooms"], &[export, to_accounts]);
    // The gateway knows only a replica that does not own the room, which passes the move on.
    let mut other = servers.run(&["serve", "rooms"], &[export, to_accounts]);
    let to_rooms = ("PARLOUR_ROOMS_URL", &*other.url().await);
    let mut gateway = servers.run(&["serve", "gateway"], &[export, to_accounts, to_rooms]);

    let mut guest = Guest::enter(&gateway).await;
    let first_move = guest.open_table(&owner).await;
    let () = guest.call(MAKE_MOVE, first_move).await;
    for process in [&mut gateway, &mut other, &mut owner] {
        process.stop().await;
    }

    let spans = collector.spans();
    let commits: Vec<_> = spans.iter().filter(|one| one.span.name == "journal commit").collect();
    let [commit] = commits[..] else { panic!("the bot's moves are in no trace: {commits:#?}") };
    let parent =
        |child: &&Received| spans.iter().find(|one| one.span.span_id == child.span.parent_span_id);
    let way: Vec<_> = successors(Some(commit), parent).collect();
    let steps = way.iter().rev().map(|one| (&*one.service, one.span.kind(), &*one.span.name));
    assert_eq!(
        steps.collect::<Vec<_>>(),
        [
            ("parlour-gateway", SpanKind::Server, MAKE_MOVE),
            ("parlour-gateway", SpanKind::Client, MAKE_MOVE),
            ("parlour-rooms", SpanKind::Server, MAKE_MOVE),
            ("parlour-rooms", SpanKind::Client, OBEY),
            ("parlour-rooms", SpanKind::Server, OBEY),
            ("parlour-rooms", SpanKind::Internal, "room"),
            ("parlour-rooms", SpanKind::Client, "journal commit"),
        ]
    );
    let frame = &way.last().unwrap().span;
    assert!(frame.parent_span_id.is_empty());
    assert!(way.iter().all(|one| one.span.trace_id == frame.trace_id));
    assert_eq!(text(&frame.attributes, "network.protocol.name"), Some("websocket"));
    assert_eq!(text(&frame.attributes, "rpc.response.status_code"), Some("OK"));
}

/// Asks to be traced over the bridge, native gRPC and REST.
async fn visit_as_a_stranger(mut up: Process) {
    let mut guest = Guest::enter(&up).await;
    let first_move = guest.open_table(&up).await;
    let () = guest.call(MAKE_MOVE, first_move).await;
    let rules = http().get(up.url().await + "/api/games/lawine/rules");
    rules.header("traceparent", TRACEPARENT).send().await.unwrap().error_for_status().unwrap();
    up.stop().await;
}

#[tokio::test]
async fn only_the_operator_decides_what_is_sampled() {
    let (servers, collector) = (Servers::start().await, Collector::start());
    let never = ("OTEL_TRACES_SAMPLER", "parentbased_always_off");
    visit_as_a_stranger(servers.run(&["up"], &[collector.setting(), never])).await;
    assert!(!collector.metrics().is_empty(), "the process reaches the collector");
    assert_eq!(collector.spans().len(), 0);

    let name = ("OTEL_SERVICE_NAME", "club");
    visit_as_a_stranger(servers.run(&["up"], &[collector.setting(), name])).await;
    let spans = collector.spans();
    for name in [MAKE_MOVE, "parlour.rooms.v1.RoomService/CreateRoom", "GET /api/games/{id}/rules"]
    {
        let is_root = |one: &Received| one.span.name == name && one.span.parent_span_id.is_empty();
        assert!(spans.iter().any(is_root), "{name}");
    }
    for Received { service, span } in spans {
        assert_eq!(service, "club");
        assert!(!TRACEPARENT.contains(&hex(&span.trace_id)), "{span:?}");
    }
}
