//! What group commit tells OpenTelemetry. Without a provider, all of it does nothing.

use opentelemetry::global::{self, BoxedSpan};
use opentelemetry::metrics::{Counter, Histogram};
use opentelemetry::trace::{Span, SpanKind, Status, TraceContextExt, Tracer};
use opentelemetry::{Context, KeyValue};
use tokio::time::Instant;

const SCOPE: &str = "parlour";

pub(super) struct Instruments {
    size: Histogram<u64>,
    duration: Histogram<f64>,
    failures: Counter<u64>,
}

/// A commit under way.
pub(super) struct Commit {
    spans: Vec<BoxedSpan>,
    began: Instant,
}

impl Instruments {
    pub fn new(queue_depth: impl Fn() -> Option<usize> + Send + Sync + 'static) -> Self {
        let meter = global::meter(SCOPE);
        meter
            .u64_observable_gauge("parlour.journal.queue.depth")
            .with_description("Appends that wait for a commit")
            .with_callback(move |gauge| {
                if let Some(depth) = queue_depth() {
                    gauge.observe(depth as u64, &[]);
                }
            })
            .build();
        let size = meter
            .u64_histogram("parlour.journal.batch.size")
            .with_description("Appends that share one commit")
            .with_boundaries(doubling(1.0, 10))
            .build();
        let duration = meter
            .f64_histogram("parlour.journal.commit.duration")
            .with_description("Time for one commit")
            .with_unit("s")
            .with_boundaries(doubling(0.000_25, 15))
            .build();
        let failures = meter
            .u64_counter("parlour.journal.commit.failures")
            .with_description("Commits that failed or were refused")
            .build();
        failures.add(0, &[]);
        Self { size, duration, failures }
    }

    /// Begins a commit, as a span in the trace of each of its `callers`.
    pub fn begin<'a>(&self, callers: impl ExactSizeIterator<Item = &'a Context>) -> Commit {
        let size = callers.len();
        self.size.record(size as u64, &[]);
        let traced = callers.filter(|caller| caller.span().is_recording());
        Commit { spans: traced.map(|caller| span(caller, size)).collect(), began: Instant::now() }
    }

    pub fn end(&self, mut commit: Commit, succeeded: bool) {
        self.duration.record(commit.began.elapsed().as_secs_f64(), &[]);
        if !succeeded {
            self.failures.add(1, &[]);
            commit.spans.iter_mut().for_each(|span| span.set_status(Status::error("")));
        }
    }
}

fn span(caller: &Context, batch_size: usize) -> BoxedSpan {
    let tracer = global::tracer(SCOPE);
    let attributes = [
        KeyValue::new("db.system.name", "postgresql"),
        KeyValue::new("db.operation.batch.size", batch_size as i64),
    ];
    let builder = tracer.span_builder("journal commit").with_kind(SpanKind::Client);
    builder.with_attributes(attributes).start_with_context(&tracer, caller)
}

fn doubling(first: f64, count: u32) -> Vec<f64> {
    (0..count).map(|step| first * f64::from(1 << step)).collect()
}
