use parlour_testsite::eventually;
use sqlx::AssertSqlSafe;

use super::process::{Process, Servers};
use crate::binary::parlour;

/// Waits for these statuses of `/health`, `/started` and `/ready`.
async fn expect_probes(process: &Process, statuses: [u16; 3]) {
    eventually(&format!("the probes answer {statuses:?}"), async || {
        let probe = async |path| process.monitor(path).await.0;
        let found = [probe("/health").await, probe("/started").await, probe("/ready").await];
        (found == statuses).then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_probes_follow_a_service_from_its_start_through_an_outage_to_its_end() {
    let servers = Servers::start().await;
    let service = servers.run(&["serve", "friends"], &[("PARLOUR_DRAIN_DELAY", "1h")]);
    expect_probes(&service, [200, 503, 503]).await;
    servers.migrate().await;
    expect_probes(&service, [200, 200, 200]).await;

    let name = sqlx::query_scalar("select current_database()::text");
    let name: String = name.fetch_one(&servers.database.pool().await).await.unwrap();
    let other = parlour_testkit::Database::start().await.pool().await;
    let run = async |sql: String| sqlx::query(AssertSqlSafe(sql)).execute(&other).await.unwrap();
    run(format!("alter database {name} allow_connections false")).await;
    run(format!("select pg_terminate_backend(pid) from pg_stat_activity where datname = '{name}'"))
        .await;
    expect_probes(&service, [200, 200, 503]).await;
    run(format!("alter database {name} allow_connections true")).await;
    expect_probes(&service, [200, 200, 200]).await;

    service.terminate();
    expect_probes(&service, [200, 200, 503]).await;
}

#[test]
fn an_exporter_that_cannot_be_had_is_a_wrong_argument() {
    let data = tempfile::tempdir().unwrap();
    let mut up = parlour(&["up", "--listen=127.0.0.1:0", "--data"]);
    let output = up.arg(data.path()).env("OTEL_TRACES_EXPORTER", "zipkin").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("OTEL_TRACES_EXPORTER must be"));
}
