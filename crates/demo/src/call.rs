//! Calls as the bridge's frames carry them.

use std::collections::VecDeque;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use parlour_api::gateway::{End, FieldViolation, ServerFrame, Start};
use parlour_api::{Code, Refused};
use prost::Message;

/// A call's one response, or `None` for a stream that has begun.
pub(crate) type Outcome = Result<Option<Vec<u8>>, Refused>;

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) id: u32,
    /// Without its package, such as `RoomService/MakeMove`.
    pub(crate) method: &'a str,
    request: &'a [u8],
}

impl<'a> Call<'a> {
    pub(crate) fn new(id: u32, start: &'a Start) -> Self {
        let method = start.method.rsplit('.').next().unwrap_or_default();
        Self { id, method, request: &start.request }
    }

    pub(crate) fn request<Request: Message + Default>(self) -> Result<Request, Refused> {
        let unreadable = |error| Refused::new(Code::InvalidArgument, "BAD_REQUEST", error);
        Request::decode(self.request).map_err(unreadable)
    }

    pub(crate) fn answer<Request: Message + Default, Response: Message>(
        self,
        handle: impl FnOnce(Request) -> Result<Response, Refused>,
    ) -> Outcome {
        Ok(Some(handle(self.request()?)?.encode_to_vec()))
    }

    pub(crate) fn answer_async<Request: Message + Default, Response: Message>(
        self,
        handle: impl AsyncFnOnce(Request) -> Result<Response, Refused>,
    ) -> Outcome {
        self.answer(|request| at_once(handle(request)))
    }

    pub(crate) fn unknown(self) -> Outcome {
        Err(needs_a_server(self.method))
    }
}

/// Runs the core's futures, which have nothing to wait for here.
pub(crate) fn at_once<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output,
        Poll::Pending => unreachable!("the demo's storage answers at once"),
    }
}

pub(crate) fn needs_a_server(what: &str) -> Refused {
    Refused::new(Code::Unimplemented, "UNKNOWN_METHOD", format!("{what} needs a server"))
}

/// The frames that the page has yet to get.
#[derive(Default)]
pub(crate) struct Frames(VecDeque<ServerFrame>);

impl Frames {
    pub(crate) fn settle(&mut self, call_id: u32, outcome: Outcome) {
        match outcome {
            Ok(None) => {}
            Ok(response) => self.push(call_id, response, Some(End::default())),
            Err(refused) => self.push(call_id, None, Some(failure(refused))),
        }
    }

    /// Sends one message of a stream, which may be its last.
    pub(crate) fn stream(&mut self, call_id: u32, message: &impl Message, is_last: bool) {
        self.stream_encoded(call_id, message.encode_to_vec(), is_last);
    }

    /// As [`Self::stream`], for a message that is encoded already.
    pub(crate) fn stream_encoded(&mut self, call_id: u32, message: Vec<u8>, is_last: bool) {
        self.push(call_id, Some(message), is_last.then(End::default));
    }

    pub(crate) fn take(&mut self) -> Option<ServerFrame> {
        self.0.pop_front()
    }

    fn push(&mut self, call_id: u32, response: Option<Vec<u8>>, end: Option<End>) {
        self.0.push_back(ServerFrame {
            call_id,
            response: response.map(Into::into),
            end,
            pong: None,
        });
    }
}

fn failure(Refused { code, reason, message, field, retry_after }: Refused) -> End {
    let violation = field.map(|field| FieldViolation { field, description: message.clone() });
    End {
        code: code as u32,
        message,
        reason: reason.into(),
        field_violations: violation.into_iter().collect(),
        retry_after_ms: retry_after.map(|delay| delay.as_millis() as u32),
    }
}
