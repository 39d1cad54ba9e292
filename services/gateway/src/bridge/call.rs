//! One call, as a stream of frames whose last has an `end`.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt};
use parlour_api::gateway::{End, FieldViolation, ServerFrame};
use parlour_api::rpc::{Answer, Reply};
use parlour_platform::status::{Details, reason};
use tokio::sync::Semaphore;
use tonic::Status;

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

/// A unary call's one frame, which holds both the response and the end.
pub fn unary(id: u32, answer: Answer, timeout: Duration) -> BoxStream<'static, ServerFrame> {
    let response = upstream::within(timeout, answer.and_then(Reply::into_message));
    let frame = response.map(move |response| match response.and_then(within_limit) {
        Ok(response) => frame(id, Some(response), Some(End::default())),
        Err(status) => failure(id, &status),
    });
    frame.into_stream().boxed()
}

/// A streaming call's frames. It sends a response only when it has credit.
pub fn stream(
    id: u32,
    answer: Answer,
    timeout: Duration,
    credit: Credit,
) -> BoxStream<'static, ServerFrame> {
    // Boxed, so that the state of opening is freed while the stream lives on.
    let opened = Box::pin(upstream::within(timeout, answer));
    let responses = opened.map_ok(Reply::into_stream).try_flatten_stream();
    let frames = stream::unfold(Some((responses, credit)), move |open| async move {
        let (mut responses, credit) = open?;
        // Reading comes before paying, so that the end needs no credit.
        let response = match responses.next().await.map(|it| it.and_then(within_limit)) {
            Some(Ok(response)) => response,
            Some(Err(status)) => return Some((failure(id, &status), None)),
            None => return Some((frame(id, None, Some(End::default())), None)),
        };
        credit.spend().await;
        Some((frame(id, Some(response), None), Some((responses, credit))))
    });
    frames.boxed()
}

fn within_limit(response: Bytes) -> Result<Bytes, Status> {
    let (size, most) = (response.len(), limits::RESPONSE_BYTES);
    if size > most {
        let message = format!("the answer has {size} bytes, and a socket carries {most} at most");
        return Err(Status::out_of_range(message));
    }
    Ok(response)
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
