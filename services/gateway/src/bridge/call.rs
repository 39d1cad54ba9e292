//! One gRPC call, as a stream of frames whose last has an `end`.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use http::uri::PathAndQuery;
use parlour_api::gateway::{End, FieldViolation, ServerFrame};
use parlour_platform::status::{Details, reason};
use parlour_platform::telemetry::Span;
use tokio::sync::Semaphore;
use tonic::client::Grpc;
use tonic::{Code, Request, Status, Streaming};

use super::codec::RawCodec;
use crate::public_channel::PublicChannel;
use crate::{limits, upstream};

/// How many more messages the client will take from a stream.
#[derive(Clone)]
pub struct Credit(Arc<Semaphore>);

impl Credit {
    pub fn new(messages: u32) -> Self {
        let credit = Self(Arc::new(Semaphore::new(0)));
        credit.grant(messages);
        credit
    }

    pub fn grant(&self, messages: u32) {
        // Well below the number at which a semaphore panics, and more than any stream will use.
        let room = (Semaphore::MAX_PERMITS / 2).saturating_sub(self.0.available_permits());
        self.0.add_permits(room.min(messages as usize));
    }

    async fn spend(&self) {
        if let Ok(permit) = self.0.acquire().await {
            permit.forget();
        }
    }
}

/// A call that has yet to be made.
pub struct Call {
    pub id: u32,
    pub channel: PublicChannel,
    pub path: PathAndQuery,
    pub request: Request<Bytes>,
    pub timeout: Duration,
}

impl Call {
    /// Makes a unary call, whose one frame holds both the response and the end.
    pub fn unary(self) -> BoxStream<'static, ServerFrame> {
        let Self { id, channel, path, request, timeout } = self;
        let span = span(&path);
        let answer = async move { client(channel).await.unary(request, path, RawCodec).await };
        let frame =
            traced(span, upstream::within(timeout, answer)).map(move |answer| match answer {
                Ok(response) => frame(id, Some(response.into_inner()), Some(End::default())),
                Err(status) => failure(id, &status),
            });
        frame.into_stream().boxed()
    }

    /// Makes a streaming call, which sends a response only when it has credit.
    pub fn stream(self, credit: Credit) -> BoxStream<'static, ServerFrame> {
        let Self { id, channel, path, request, timeout } = self;
        let span = span(&path);
        let opening =
            async move { client(channel).await.server_streaming(request, path, RawCodec).await };
        // Boxed, so that the large state of opening is freed while the stream lives on.
        let opened = Box::pin(traced(span, upstream::within(timeout, opening)));
        let frames = opened.map(move |opened| match opened {
            Ok(response) => relay(id, response.into_inner(), credit),
            Err(status) => stream::iter([failure(id, &status)]).boxed(),
        });
        frames.flatten_stream().boxed()
    }
}

/// Begins the trace of a `Start` frame.
fn span(path: &PathAndQuery) -> Span {
    let span = Span::root_of_call(path.path());
    span.note("network.protocol.name", || "websocket");
    span
}

/// The span ends with the answer. A stream's later messages are no part of it.
fn traced<T>(
    span: Span,
    answer: impl Future<Output = Result<T, Status>>,
) -> impl Future<Output = Result<T, Status>> {
    span.around(answer).inspect(move |answer| {
        span.note_code(answer.as_ref().map_or_else(Status::code, |_| Code::Ok))
    })
}

async fn client(channel: PublicChannel) -> Grpc<PublicChannel> {
    let mut client = Grpc::new(channel).max_decoding_message_size(limits::RESPONSE_BYTES);
    let Ok(()) = client.ready().await;
    client
}

fn relay(id: u32, responses: Streaming<Bytes>, credit: Credit) -> BoxStream<'static, ServerFrame> {
    let frames = stream::unfold(Some(Box::new((responses, credit))), move |open| async move {
        let mut open = open?;
        let (responses, credit) = &mut *open;
        // Reading comes before paying, so that the end needs no credit.
        let response = match responses.message().await {
            Ok(Some(response)) => response,
            Ok(None) => return Some((frame(id, None, Some(End::default())), None)),
            Err(status) => return Some((failure(id, &status), None)),
        };
        credit.spend().await;
        Some((frame(id, Some(response), None), Some(open)))
    });
    frames.boxed()
}

/// The last frame of a call that failed.
pub fn failure(id: u32, status: &Status) -> ServerFrame {
    let end = End {
        code: status.code() as u32,
        message: status.message().to_owned(),
        reason: reason(status).unwrap_or_default(),
        field_violations: (status.violations().into_iter())
            .map(|it| FieldViolation { field: it.field, description: it.description })
            .collect(),
        retry_after_ms: upstream::retry_after_ms(status),
    };
    frame(id, None, Some(end))
}

fn frame(call_id: u32, response: Option<Bytes>, end: Option<End>) -> ServerFrame {
    ServerFrame { call_id, response, end, pong: None }
}
