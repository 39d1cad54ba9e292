//! The open calls of one socket.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::{AbortHandle, Abortable, BoxStream, SelectAll, abortable};
use parlour_api::gateway::{ServerFrame, Start};
use parlour_api::rpc::{Call, Handler};
use parlour_platform::auth::Bearer;
use parlour_platform::status::{Details, SHORT_DELAY, refusal};
use parlour_platform::telemetry::Span;
use tonic::{Code, Request, Status};

use super::call::{self, Credit};
use super::socket::CloseReason;
use crate::Gateway;
use crate::address::Address;
use crate::slots::{Slot, SlotKind};

/// What a `Start` with no credit stands for.
const DEFAULT_CREDIT: u32 = 32;

/// The client's hold on a call.
struct Handle {
    abort: AbortHandle,
    /// Only a stream has these.
    stream: Option<(Credit, Slot)>,
}

/// Dropping this ends every call.
pub struct Calls {
    gateway: Arc<Gateway>,
    address: Address,
    bearer: Option<Bearer>,
    open: HashMap<u32, Handle>,
    frames: SelectAll<Abortable<BoxStream<'static, ServerFrame>>>,
}

impl Calls {
    pub fn new(gateway: Arc<Gateway>, address: Address) -> Self {
        Self { gateway, address, bearer: None, open: HashMap::new(), frames: SelectAll::new() }
    }

    /// Sets the token of calls that start from now on.
    pub fn authorize(&mut self, bearer: Option<Bearer>) {
        self.bearer = bearer;
    }

    /// Starts a call, or gives the frame that refuses it.
    pub fn start(&mut self, id: u32, start: Start) -> Result<Option<ServerFrame>, CloseReason> {
        if id == 0 {
            return Err(CloseReason::Malformed("a call's id must be above 0"));
        }
        if self.open.contains_key(&id) {
            return Err(CloseReason::Malformed("a call with that id is still open"));
        }
        Ok(self.admit(id, start).err().map(|status| call::failure(id, &status)))
    }

    fn admit(&mut self, id: u32, start: Start) -> Result<(), Status> {
        let method = self.gateway.contracts.method(&start.method)?;
        let most = self.gateway.settings.calls_per_socket;
        if self.open.len() >= most as usize {
            let message = format!("a socket may have {most} open calls");
            let refused = refusal(Code::ResourceExhausted, "TOO_MANY_CALLS", message);
            return Err(refused.retry_after(SHORT_DELAY));
        }
        let stream = if method.streams {
            let credit = Credit::new(if start.credit == 0 { DEFAULT_CREDIT } else { start.credit });
            Some((credit, self.gateway.slots.take(SlotKind::Stream(self.address))?))
        } else {
            None
        };
        let mut call = Call { path: method.path.clone(), request: Request::new(start.request) };
        if let Some(bearer) = &self.bearer {
            bearer.add_to(&mut call.request);
        }
        let span = Span::root_of_call(method.path.path());
        span.note("network.protocol.name", || "websocket");
        let channel = self.gateway.public_channel(self.address, method.owner);
        let answer = span.until_answered(|| channel.answer(call));
        let timeout = self.gateway.settings.call_timeout;
        let (frames, abort) = abortable(match &stream {
            Some((credit, _)) => call::stream(id, answer, timeout, credit.clone()),
            None => call::unary(id, answer, timeout),
        });
        self.frames.push(frames);
        self.open.insert(id, Handle { abort, stream });
        Ok(())
    }

    /// Ends a call. One that has just ended by itself is no fault of the client's.
    pub fn cancel(&mut self, id: u32) {
        if let Some(handle) = self.open.remove(&id) {
            handle.abort.abort();
        }
    }

    /// Lets a stream send more messages, if it is still open.
    pub fn grant(&self, id: u32, messages: u32) {
        if let Some(Handle { stream: Some((credit, _)), .. }) = self.open.get(&id) {
            credit.grant(messages);
        }
    }

    /// Drives the calls until one has a frame. `None` when no call is open. Safe to cancel.
    pub async fn next(&mut self) -> Option<ServerFrame> {
        let frame = self.frames.next().await?;
        if frame.end.is_some() {
            self.open.remove(&frame.call_id);
        }
        Some(frame)
    }

    /// Ends every call with this status, and gives their last frames.
    pub fn interrupt(self, status: Status) -> impl Iterator<Item = ServerFrame> {
        self.open.into_keys().map(move |id| call::failure(id, &status))
    }
}
