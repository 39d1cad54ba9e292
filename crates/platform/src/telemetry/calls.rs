//! A span, a measurement and a line in the log for each call that a service answers.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Instant;

use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use opentelemetry::KeyValue;
use prost::Message;
use prost_types::FileDescriptorSet;
use tonic::Code;
use tonic::service::Routes;
use tracing::Level;

use super::metrics::Timer;
use super::{Span, export};

pub(super) const METHOD: &str = "rpc.method";
pub(super) const CODE: &str = "rpc.response.status_code";

/// Only these become names and labels, so that no caller can invent more.
static METHODS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let contracts = FileDescriptorSet::decode(parlour_api::DESCRIPTORS).unwrap_or_default();
    let mut methods = HashSet::new();
    for file in &contracts.file {
        for service in &file.service {
            let service_name = format!("{}.{}", file.package(), service.name());
            methods
                .extend(service.method.iter().map(|rpc| format!("{service_name}/{}", rpc.name())));
        }
    }
    methods
});

static DURATION: LazyLock<Timer> = LazyLock::new(|| {
    Timer::new("rpc.server.call.duration", "Time to answer a call or to open a stream")
});

/// Observes a service's calls. With nobody to tell, it leaves the routes as they are.
pub fn observe_calls(routes: Routes) -> Routes {
    let is_wanted = Span::is_enabled() || export::has_metrics() || tracing::enabled!(Level::DEBUG);
    if is_wanted { routes.into_axum_router().layer(from_fn(observe)).into() } else { routes }
}

async fn observe(request: Request, next: Next) -> Response {
    let Some(method) = method(request.uri().path()) else { return next.run(request).await };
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

/// The full name of the contracts' method at `path`.
pub(super) fn method(path: &str) -> Option<&'static str> {
    METHODS.get(path.strip_prefix('/')?).map(String::as_str)
}

/// A refusal has its code in the headers. An answer that has begun has it only in the trailers.
pub(super) fn code_of<B>(response: &http::Response<B>) -> Code {
    response.headers().get("grpc-status").map_or(Code::Ok, |code| Code::from_bytes(code.as_bytes()))
}

pub(super) fn code_name(code: Code) -> &'static str {
    match code {
        Code::Ok => "OK",
        Code::Cancelled => "CANCELLED",
        Code::Unknown => "UNKNOWN",
        Code::InvalidArgument => "INVALID_ARGUMENT",
        Code::DeadlineExceeded => "DEADLINE_EXCEEDED",
        Code::NotFound => "NOT_FOUND",
        Code::AlreadyExists => "ALREADY_EXISTS",
        Code::PermissionDenied => "PERMISSION_DENIED",
        Code::ResourceExhausted => "RESOURCE_EXHAUSTED",
        Code::FailedPrecondition => "FAILED_PRECONDITION",
        Code::Aborted => "ABORTED",
        Code::OutOfRange => "OUT_OF_RANGE",
        Code::Unimplemented => "UNIMPLEMENTED",
        Code::Internal => "INTERNAL",
        Code::Unavailable => "UNAVAILABLE",
        Code::DataLoss => "DATA_LOSS",
        Code::Unauthenticated => "UNAUTHENTICATED",
    }
}
