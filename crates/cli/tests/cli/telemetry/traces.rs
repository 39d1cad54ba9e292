use super::collector::{Collector, Received, hex};
use super::process::{Process, Servers};
use super::socket::{Guest, MAKE_MOVE, TRACEPARENT};
use crate::running::http;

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
