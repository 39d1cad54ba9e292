//! A span, a measurement and a line in the log for each call that a service answers.

use std::sync::LazyLock;
use std::time::Instant;

use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use opentelemetry::KeyValue;
use tonic::Code;
use tonic::service::Routes;
use tracing::Level;

use super::labels::{CODE, METHOD, code_name, code_of};
use super::metrics::Timer;
use super::{Span, export};
use crate::contracts::method_name;

static DURATION: LazyLock<Timer> = LazyLock::new(|| {
    Timer::new("rpc.server.call.duration", "Time to answer a call or to open a stream")
});

/// Observes a service's calls. With nobody to tell, it leaves the routes as they are.
pub fn observe_calls(routes: Routes) -> Routes {
    let is_wanted = Span::is_enabled() || export::has_metrics() || tracing::enabled!(Level::DEBUG);
    if is_wanted { routes.into_axum_router().layer(from_fn(observe)).into() } else { routes }
}

async fn observe(request: Request, next: Next) -> Response {
    let Some(method) = method_name(request.uri().path()) else { return next.run(request).await };
    let span = Span::receiving(&request);
    let mut call = Call { method, began: Instant::now(), code: Code::Cancelled, span: &span };
    let answer = async {
        let response = next.run(request).await;
        call.code = code_of(&response);
        tracing::debug!(method, code = code_name(call.code), "answered a call");
        response
    };
    span.around(answer).await
}

/// Reports on being dropped, so that a call whose caller has given up counts too.
struct Call<'a> {
    method: &'static str,
    began: Instant,
    code: Code,
    span: &'a Span,
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        self.span.note_code(self.code);
        let labels =
            [KeyValue::new(METHOD, self.method), KeyValue::new(CODE, code_name(self.code))];
        DURATION.record_with(self.began, &labels);
    }
}
