//! Traces. Only the gateway begins one, and every other span continues the trace that it is in.

use futures_util::FutureExt as _;
use futures_util::future::Either;
use http::{HeaderMap, HeaderName};
use opentelemetry::context::FutureExt;
use opentelemetry::propagation::{Extractor, Injector, TextMapPropagator};
use opentelemetry::trace::{SpanKind, Status, TraceContextExt, Tracer};
use opentelemetry::{Context, KeyValue, Value};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use parlour_api::rpc::Answer;
use tonic::Code;

use super::{export, labels};
use crate::contracts;

/// A span, or nothing where no trace is being made. It ends when its last clone is dropped.
#[derive(Clone, Debug, Default)]
pub struct Span(Option<Context>);

impl Span {
    /// Whether this process makes spans at all.
    pub fn is_enabled() -> bool {
        export::tracer().is_some()
    }

    /// Begins a trace for a stranger's request. It takes no parent, so that the operator's sampler
    /// alone decides what is recorded.
    pub fn root(name: impl FnOnce() -> String) -> Self {
        Self::start(name, SpanKind::Server, Some(&Context::new()))
    }

    /// Begins a trace for a stranger's call of a method, unless the contracts have none at `path`.
    pub fn root_of_call(path: &str) -> Self {
        Self::of_call(path, SpanKind::Server, Some(&Context::new()))
    }

    /// The span that this code runs in, for work that another task will do.
    pub fn current() -> Self {
        Self(Context::map_current(|current| current.has_active_span().then(|| current.clone())))
    }

    /// Begins a step of this span's work.
    pub fn child(&self, name: &'static str) -> Self {
        Self::start(|| name.to_owned(), SpanKind::Internal, self.0.as_ref())
    }

    /// Begins a call to another service, and names it in the request's headers.
    pub(crate) fn sending(path: &str, headers: &mut HeaderMap) -> Self {
        let span = Self::of_call(path, SpanKind::Client, Self::current().0.as_ref());
        if let Some(context) = &span.0 {
            TraceContextPropagator::new().inject_context(context, &mut Headers(headers));
        }
        span
    }

    /// Continues the trace that another service has named in a request's headers.
    pub(super) fn receiving(path: &str, headers: &HeaderMap) -> Self {
        let parent = Self::is_enabled().then(|| {
            TraceContextPropagator::new().extract_with_context(&Context::new(), &Headers(headers))
        });
        let parent = parent.filter(TraceContextExt::has_active_span);
        Self::of_call(path, SpanKind::Server, parent.as_ref())
    }

    /// Makes this the current span while `work` runs.
    pub fn around<F: Future>(&self, work: F) -> impl Future<Output = F::Output> + use<F> {
        match &self.0 {
            Some(context) => Either::Left(work.with_context(context.clone())),
            None => Either::Right(work),
        }
    }

    /// Makes a call within this span, which ends with the answer. A stream's later messages are no
    /// part of it.
    pub fn until_answered(self, call: impl FnOnce() -> Answer) -> Answer {
        let Some(context) = &self.0 else { return call() };
        let _current = context.clone().attach();
        let answer = self.around(call());
        answer.inspect(move |answer| self.note_code(labels::code_in(answer))).boxed()
    }

    /// Sets an attribute. Its value must be no secret, and nothing that a person wrote.
    pub fn note<V: Into<Value>>(&self, key: &'static str, value: impl FnOnce() -> V) {
        if let Some(context) = self.0.as_ref().filter(|context| context.span().is_recording()) {
            context.span().set_attribute(KeyValue::new(key, value()));
        }
    }

    /// Notes how a call has ended. A refusal is no failure, unless the fault is the server's.
    pub fn note_code(&self, code: Code) {
        use Code::*;
        self.note(labels::CODE, || labels::code_name(code));
        if let Unknown | DeadlineExceeded | Internal | Unavailable | DataLoss = code {
            self.fail();
        }
    }

    /// Notes the code that an answer's headers carry.
    pub fn note_answer<B>(&self, response: &http::Response<B>) {
        if self.0.is_some() {
            self.note_code(labels::code_of(response));
        }
    }

    /// Marks the work as failed. The cause belongs in the log.
    pub fn fail(&self) {
        if let Some(context) = &self.0 {
            context.span().set_status(Status::error(""));
        }
    }

    fn of_call(path: &str, kind: SpanKind, parent: Option<&Context>) -> Self {
        let method = (Self::is_enabled() && parent.is_some()).then(|| contracts::method_name(path));
        let Some(method) = method.flatten() else { return Self::default() };
        let span = Self::start(|| method.to_owned(), kind, parent);
        span.note("rpc.system.name", || "grpc");
        span.note(labels::METHOD, || method);
        span
    }

    fn start(name: impl FnOnce() -> String, kind: SpanKind, parent: Option<&Context>) -> Self {
        Self(export::tracer().zip(parent).map(|(tracer, parent)| {
            let builder = tracer.span_builder(name()).with_kind(kind);
            parent.with_span(builder.start_with_context(tracer, parent))
        }))
    }
}

struct Headers<Map>(Map);

impl Injector for Headers<&mut HeaderMap> {
    fn set(&mut self, key: &str, value: String) {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(key), value.try_into()) {
            self.0.insert(name, value);
        }
    }
}

impl Extractor for Headers<&HeaderMap> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.to_str().ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn without_an_exporter_a_move_makes_no_span_and_carries_no_header() {
        let path = "/parlour.rooms.v1.RoomService/MakeMove";
        assert!(contracts::method_name(path).is_some());
        let root = Span::root_of_call(path);
        let mut headers = HeaderMap::new();
        let sending = root.around(async { Span::sending(path, &mut headers) }).await;
        assert!(headers.is_empty());

        let sampled = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
        headers.insert("traceparent", sampled.parse().unwrap());
        for span in [root.child("step"), root, sending, Span::receiving(path, &headers)] {
            assert!(span.0.is_none());
        }
    }
}
