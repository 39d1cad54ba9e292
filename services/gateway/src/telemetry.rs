//! Where the traces of native gRPC and REST begin, and the count of WebSockets.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use parlour_platform::telemetry::Span;
use parlour_platform::telemetry::metrics::{self, Outcomes};

/// Begins a trace for a call of one of the contracts' methods.
pub async fn trace_call(request: Request, next: Next) -> Response {
    let span = Span::root_of_call(request.uri().path());
    let response = span.around(next.run(request)).await;
    span.note_answer(&response);
    response
}

/// Begins a trace for a route of the API. It is named by its pattern, which holds no ids.
pub async fn trace_route(request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let Some(route) = route.filter(|route| route.starts_with("/api/")) else {
        return next.run(request).await;
    };
    let span = Span::root(|| format!("{:.7} {route}", request.method().as_str()));
    span.note("http.route", || route.to_owned());
    let response = span.around(next.run(request)).await;
    span.note("http.response.status_code", || i64::from(response.status().as_u16()));
    if response.status().is_server_error() {
        span.fail();
    }
    response
}

/// How many WebSockets are open, and how the others ended.
pub struct SocketMetrics {
    open: Arc<AtomicUsize>,
    closed: Outcomes,
}

impl SocketMetrics {
    pub fn new(outcomes: &[&'static str]) -> Self {
        let open = Arc::new(AtomicUsize::new(0));
        let read = Arc::clone(&open);
        metrics::gauge("parlour.sockets.open", "Open WebSockets", move || {
            read.load(Ordering::Relaxed)
        });
        Self {
            open,
            closed: Outcomes::new("parlour.sockets.closed", "Closed WebSockets", outcomes),
        }
    }

    pub fn opened(&self) {
        self.open.fetch_add(1, Ordering::Relaxed);
    }

    pub fn closed(&self, outcome: &'static str) {
        self.open.fetch_sub(1, Ordering::Relaxed);
        self.closed.count(outcome);
    }
}
