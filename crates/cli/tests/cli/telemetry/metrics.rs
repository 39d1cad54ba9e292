use std::collections::HashSet;

use parlour_testsite::eventually;
use serde_json::Value;

use super::collector::Collector;
use super::process::{Process, Servers};
use super::socket::{Guest, MAKE_MOVE};

const DASHBOARD: &str = include_str!("../../../../../deploy/monitoring/dashboard.json");
const ALERTS: &str = include_str!("../../../../../deploy/monitoring/alerts.yaml");
const MANUAL: &str = include_str!("../../../../../docs/reference/telemetry.md");

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

/// The metrics and the labels of calls in some PromQL.
fn names_in(queries: &str) -> impl Iterator<Item = &str> {
    words(queries).filter(|word| word.starts_with("parlour_") || word.starts_with("rpc_"))
}

/// Waits until `/metrics` has all these lines, and gives the page.
async fn page_with(process: &Process, lines: &[&str]) -> String {
    eventually(&format!("the metrics are {lines:?}"), async || {
        let (_, page) = process.monitor("/metrics").await;
        lines.iter().all(|wanted| page.lines().any(|line| line == *wanted)).then_some(page)
    })
    .await
}

#[tokio::test]
async fn a_move_shows_in_every_metric_that_the_dashboard_and_the_alerts_name() {
    let (servers, collector) = (Servers::start().await, Collector::start());
    let mut up = servers.run(&["up"], &[collector.setting(), ("OTEL_TRACES_EXPORTER", "none")]);
    let mut guest = Guest::enter(&up).await;
    let first_move = guest.open_table(&up).await;
    let () = guest.call(MAKE_MOVE, first_move).await;
    drop(Guest::enter(&up).await);

    let calls = format!(
        r#"rpc_server_call_duration_seconds_count{{rpc_method="{MAKE_MOVE}",rpc_response_status_code="OK"}} 1"#
    );
    let page = page_with(
        &up,
        &[
            "parlour_sockets_open 1",
            "parlour_rooms_live 1",
            "parlour_move_duration_seconds_count 1",
            // The guest's move and the bot's answer.
            "parlour_journal_batch_size_sum 2",
            "parlour_journal_commit_duration_seconds_count 2",
            "parlour_journal_queue_depth 0",
            "parlour_mail_queue_depth 0",
            "parlour_lab_queue_depth 0",
            &calls,
        ],
    )
    .await;

    let exposed: HashSet<_> = words(&page).collect();
    let dashboard: Value = serde_json::from_str(DASHBOARD).unwrap();
    let panels = dashboard["panels"].as_array().unwrap();
    let targets = panels.iter().flat_map(|panel| panel["targets"].as_array().unwrap());
    let queries = targets.map(|target| target["expr"].as_str().unwrap());
    for query in queries.chain(ALERTS.split("- alert:").skip(1)) {
        assert!(names_in(query).count() > 0, "{query} names no metric");
        for name in names_in(query) {
            assert!(exposed.contains(name), "there is no {name} in:\n{page}");
        }
    }

    up.stop().await;
    let exported: HashSet<_> =
        collector.metrics().iter().map(|metric| metric.name.replace('.', "_")).collect();
    let families = page.lines().filter_map(|line| line.strip_prefix("# TYPE "));
    for family in families.flat_map(names_in) {
        assert!(exported.iter().any(|name| family.starts_with(name)), "{family} is not exported");
        assert!(MANUAL.contains(family), "{family} is not documented");
    }
    assert_eq!(collector.spans().len(), 0);
}
