//! A span, a measurement and a line in the log for each call that a service answers.

use std::sync::LazyLock;
use std::time::Instant;

use futures_util::FutureExt;
use opentelemetry::KeyValue;
use parlour_api::rpc::{Answer, Routes};
use tonic::Code;
use tracing::Level;

use super::labels::{CODE, METHOD, code_in, code_name};
use super::metrics::Timer;
use super::{Span, export};
use crate::contracts::method_name;

static DURATION: LazyLock<Timer> = LazyLock::new(|| {
    Timer::new("rpc.server.call.duration", "Time to answer a call or to open a stream")
});

/// Observes a service's calls. With nobody to tell, it leaves the routes as they are.
pub fn observe_calls(routes: Routes) -> Routes {
    let is_wanted = Span::is_enabled() || export::has_metrics() || tracing::enabled!(Level::DEBUG);
    if !is_wanted {
        return routes;
    }
    routes.wrap(|path, route| {
        let method = method_name(path);
        move |request| match method {
            Some(method) => {
                observe(method, Span::receiving(path, request.metadata().as_ref()), route(request))
            }
            None => route(request),
        }
    })
}

fn observe(method: &'static str, span: Span, answer: Answer) -> Answer {
    let mut call =
        Call { method, began: Instant::now(), code: Code::Cancelled, span: span.clone() };
    span.around(answer.inspect(move |answer| call.answered(code_in(answer)))).boxed()
}

/// Reports on being dropped, so that a call whose caller has given up counts too.
struct Call {
    method: &'static str,
    began: Instant,
    code: Code,
    span: Span,
}

impl Call {
    fn answered(&mut self, code: Code) {
        self.code = code;
        tracing::debug!(method = self.method, code = code_name(code), "answered a call");
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.span.note_code(self.code);
        let labels =
            [KeyValue::new(METHOD, self.method), KeyValue::new(CODE, code_name(self.code))];
        DURATION.record_with(self.began, &labels);
    }
}
