//! The kinds of instrument that services use. A label's values are written in the code, so their
//! number is bounded.

use std::time::{Duration, Instant};

use opentelemetry::metrics::{Counter, Histogram};
use opentelemetry::{KeyValue, global};
use sqlx::PgPool;

use super::{SCOPE, export};
use crate::{Schedule, Shutdown};

const BUCKETS_IN_SECONDS: [f64; 13] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
const COUNT_INTERVAL: Duration = Duration::from_secs(10);

/// A histogram of how long something took.
pub struct Timer(Histogram<f64>);

impl Timer {
    /// Makes the instrument.
    pub fn new(name: &'static str, description: &'static str) -> Self {
        let meter = global::meter(SCOPE);
        let histogram = meter.f64_histogram(name).with_description(description).with_unit("s");
        Self(histogram.with_boundaries(BUCKETS_IN_SECONDS.into()).build())
    }

    /// Records the time since `began`.
    pub fn record(&self, began: Instant) {
        self.record_with(began, &[]);
    }

    pub(super) fn record_with(&self, began: Instant, labels: &[KeyValue]) {
        self.0.record(began.elapsed().as_secs_f64(), labels);
    }
}

/// A count of events by their `outcome`.
pub struct Outcomes(Counter<u64>);

impl Outcomes {
    /// Starts each of the `outcomes` at 0, without which a rate would miss its first event.
    pub fn new(name: &'static str, description: &'static str, outcomes: &[&'static str]) -> Self {
        let counter =
            Self(global::meter(SCOPE).u64_counter(name).with_description(description).build());
        outcomes.iter().for_each(|outcome| counter.add(0, outcome));
        counter
    }

    /// Counts one event.
    pub fn count(&self, outcome: &'static str) {
        self.add(1, outcome);
    }

    fn add(&self, events: u64, outcome: &'static str) {
        self.0.add(events, &[KeyValue::new("outcome", outcome)]);
    }
}

/// A gauge that calls `read` only when metrics are collected, and so costs nothing in between.
pub fn gauge(
    name: &'static str,
    description: &'static str,
    read: impl Fn() -> usize + Send + Sync + 'static,
) {
    let meter = global::meter(SCOPE);
    let gauge = meter.u64_observable_gauge(name).with_description(description);
    gauge.with_callback(move |gauge| gauge.observe(read() as u64, &[])).build();
}

/// A gauge of the one `bigint` that `query` selects. Every replica reports the same number.
pub fn database_gauge(
    name: &'static str,
    description: &'static str,
    query: &'static str,
    database: PgPool,
    shutdown: &Shutdown,
) {
    if !export::has_metrics() {
        return;
    }
    let gauge = global::meter(SCOPE).i64_gauge(name).with_description(description).build();
    let schedule = Schedule::every(COUNT_INTERVAL, "measure a gauge");
    schedule.spawn(shutdown, (database, gauge), move |(database, gauge)| async move {
        let count = sqlx::query_scalar(query).fetch_one(&database).await;
        count.map(|count| gauge.record(count, &[]))
    });
}
